"""The little race with a riddle at each turn."""

import re

import pytest

from engine.bunnies.farm_course import ANIMALS
from tests.support.by_ear import quoted
from tests.support.evenings import farm_score, play_on, played
from tests.support.in_process import playbyear
from tests.support.lines import keys, says
from tests.support.sitting import Sitting
from tests.voice.games.test_little_ones import UNTAUGHT


def on_the_farm(people="red", **options):
    return Sitting("bunnies", people, little=True, newest=True, **options)


def test_people_get_the_farm_and_a_script_the_course_that_it_knew():
    assert on_the_farm().of("start")[0]["course"] == "farm"
    assert Sitting("bunnies", "red", little=True).of("start")[0]["course"] == "short"


@pytest.mark.parametrize("seed", [1, 2])
def test_a_child_who_listens_finds_every_coin_and_no_habit_comes_near(seed):
    habits = [lambda choices, place=place: choices[place] for place in range(3)]
    habits.append(lambda choices: "cow" if "cow" in choices else choices[0])
    assert farm_score(seed) == 3 + 9
    assert max(farm_score(seed, habit) for habit in habits) < 0.8 * 12


def test_a_miss_costs_nothing_and_gets_a_treat_and_the_answer():
    sitting = on_the_farm()
    riddle = sitting.game.riddle
    other = next(animal for animal in riddle.animals if animal != riddle.answer)
    told = sitting.type(other)
    assert says(told, f"farm.hello_{other}") and says(told, "farm.was_with", animal=riddle.answer)
    visit = sitting.of("visit")[0]
    assert (visit["animal"], visit["holder"], visit["coins"]["red"]) == (other, riddle.answer, 3)


def test_an_animal_that_is_not_there_costs_no_turn():
    sitting = on_the_farm()
    absent = next(animal for animal in ANIMALS if animal not in sitting.game.riddle.animals)
    assert says(sitting.type(absent), "farm.not_here", animal=absent)
    assert not sitting.of("visit")


@pytest.mark.parametrize(
    ("words", "visited"),
    [
        ("it's the piggy", ["pig"]),
        ("I think it was the pig", ["pig"]),
        ("um, it was a pig", ["pig"]),
        ("the pig has it", ["pig"]),
        ("not the cat, the pig", ["pig"]),
        ("it's not the pig", []),
        ("oink", []),
    ],
)
def test_a_pet_name_or_a_sentence_names_the_animal(words, visited):
    sitting = on_the_farm()
    assert "pig" in quoted(sitting.lines[-1])
    sitting.type(words)
    assert [visit["animal"] for visit in sitting.of("visit")][:1] == visited


@pytest.mark.parametrize("words", ["repeat", "what was that sound", "hint"])
def test_asking_again_plays_the_cry_again(words):
    sitting = on_the_farm()
    cry, mark = sitting.lines[-2], len(sitting.lines)
    sitting.type(words)
    assert cry in sitting.lines[mark:] and "farm.caller" in keys(sitting.lines[-1])
    assert not sitting.of("visit")


def test_a_hint_in_the_last_race_tells_again_who_has_what():
    sitting = on_the_farm()
    play_on(sitting, lambda: sitting.game.stage == 3 and sitting.host.expects())
    told = sitting.type("hint")
    assert all(says(told, "farm.keeps", animal=a, thing=t) for a, t in sitting.game.kept.items())


@pytest.mark.parametrize("people", ["red", "red blue green", "red blue green yellow"])
def test_everyone_has_as_many_turns_in_taught_words_and_nobody_is_told_off(people):
    sitting = played("bunnies", people, {"skill": "easy"}, little=True, slow=True)
    turns = [sum(v["player"] == p for v in sitting.of("visit")) for p in sitting.game.players]
    told = " ".join(sitting.lines).lower()
    assert len(set(turns)) == 1 and sitting.now < 360
    assert not re.findall(UNTAUGHT, told) + re.findall(r"\b(wrong|no|lose|lost|sorry)\b", told)


def test_it_is_saved_resumed_and_retold(home):
    first = on_the_farm(home=home)
    play_on(first, lambda: first.game.stage == 2 and first.host.expects())
    first.autosave.close()
    second = Sitting(home=home, resume=True)
    assert (second.game.riddle, second.game.scores) == (first.game.riddle, first.game.scores)
    play_on(second).autosave.close()
    retold = playbyear("replay", "--json")
    assert len(retold.events("visit")) == 18
    assert retold.events("end")[0]["scores"] == second.game.scores
