"""Play for children of three and four."""

import re

import pytest

from tests.support.by_ear import Newcomer, quoted
from tests.support.lines import keys, says
from tests.support.sitting import Sitting

UNTAUGHT = (
    r"\b(stage|turbo|lane|banana|replay|stockpile|flag|power|cards?|tiles?|soggy|ramp|half)\b"
)


def played(game, people, seed):
    sitting, child = Sitting(game, people, seed=seed, little=True, slow=True), Newcomer()
    while not sitting.of("end"):
        sitting.wait(3)  # to think
        sitting.type(child.reply(sitting.lines))
    return sitting


@pytest.mark.parametrize("people", ["red", "red blue", "red blue green", "red blue green yellow"])
def test_the_little_race_has_three_real_choices_a_turn_and_lasts_about_four_minutes(people):
    sitting = played("bunnies", people, seed=len(people))
    prompts = [line for line in sitting.lines if "little_race.choose" in keys(line)]
    assert min(len(set(quoted(prompt))) for prompt in prompts) >= 2
    assert 150 < sitting.now < 300  # on a pretend clock


@pytest.mark.parametrize("game", ["bunnies", "cruise"])
def test_no_word_is_used_that_has_not_been_taught(game):
    told = " ".join(line for seed in range(3) for line in played(game, "red", seed).lines)
    assert not re.findall(UNTAUGHT, told.lower())


def test_saying_penguin_drives_into_the_penguin():
    sittings = (Sitting("bunnies", "red", seed=seed, little=True) for seed in range(99))
    sitting = next(one for one in sittings if "penguin" in quoted(one.lines[-1]))
    assert says(sitting.type("penguin"), "little_race.bump_penguin")


def test_an_animal_answers_to_its_name_and_that_costs_no_turn():
    sitting = Sitting("cruise", "red", little=True)
    animal = sitting.game.line[-1]
    assert says(sitting.type(f"the {animal}"), "cruise.noise", animal=animal)
    assert not sitting.game.history and not sitting.game.has_moved


@pytest.mark.parametrize("first", [[], ["hint"]])
def test_the_lesson_takes_the_pigs_suitcase_with_or_without_a_hint(first):
    sitting = Sitting()
    for phrase in ("cruise", "one", "yes", "yes", "star", "rainbow", *first):
        sitting.type(phrase)
    told = sitting.type("star")
    assert says(told, "lessons.end") and not says(told, "lessons.try_again")


def test_an_easier_game_is_easier_even_for_little_ones():
    sitting = Sitting("cruise", "red", little=True)
    before = len(sitting.game.line)
    sitting.type("easier game")
    assert len(sitting.game.line) < before
