"""Descriptions, complaints and feelings, and the thread of the conversation."""

import ast
import re
from pathlib import Path

import pytest

from engine.cruise.rules import ANIMALS
from grammars.narration import script
from tests.support.by_ear import quoted
from tests.support.lines import keys, says
from tests.support.players import say
from tests.support.sitting import Sitting, practised
from voice.host.context import QUIETEST_SPEECH
from voice.host.hosted_game import GAMES
from voice.settings import FASTEST, SLOWEST, Settings

ROOT = Path(__file__).parents[3]


def cruise(people="red blue", **options):
    return Sitting("cruise", people, **options)


def opened(sitting):
    return [event["number"] for event in sitting.of("opened")]


def settings(sitting):
    return sitting.host.context.settings


@pytest.mark.parametrize(
    ("said", "number"),
    [
        ("the cold one with a carrot nose", 11),
        ("the one what breathes fire", 6),
        ("what the farmer drives", 13),
        ("the sailor who has a parrot", 9),
        ("it goes pop, that one", 4),
        ("the truck with huge back wheels", 13),
        ("the brolly", 12),
        ("the king's house", 8),
        ("the glittery gem", 5),
        ("the star was wet, so the castle", 8),
        ("the one after ten", 11),
        ("not four, the one before it", 3),
        ("as many as the legs on a spider", 8),
        ("back, and the last one", 15),
    ],
)
def test_a_suitcase_can_be_described(said, number):
    sitting = cruise()
    sitting.type(said)
    assert opened(sitting) == [number]


@pytest.mark.parametrize(
    "said",
    [
        "the cold one was soggy",
        "don't pick the one that breathes fire",
        "what colour is the sky",
        "what happens if I get it wrong",
        "the one after the cold one",
        "show me the top",
        "the dinosaur's scary",
        "what colour are his eyes",
    ],
)
def test_talk_about_a_description_opens_nothing(said):
    sitting = cruise()
    sitting.type(said)
    assert opened(sitting) == []


def test_an_animal_and_a_game_can_be_described():
    sitting = Sitting("cruise", "red", seed=8)
    sitting.type("go to the one that gives milk")
    assert [event["animal"] for event in sitting.of("moved")] == ["cow"]
    assert says(Sitting().type("the one with long ears"), "menu.chosen", game="Crash Test Bunnies")


@pytest.mark.parametrize("said", ["not the race, the other one", "anything but the rabbits"])
def test_turning_down_one_game_picks_the_other(said):
    assert says(Sitting().type(said), "menu.chosen", game="Critter Cruise")


@pytest.mark.parametrize(
    ("said", "card"),
    [
        ("drive through those boulders", "left"),
        ("not left, the other side", "right"),
    ],
)
def test_a_lane_can_be_named_by_what_is_in_it_or_beside_it(said, card):
    sitting = Sitting("bunnies", "red blue", pace="turns", seed=3)
    say(sitting, "left", said)
    assert [event["direction"] for event in sitting.of("card")] == ["left", card]


def test_a_description_that_fits_two_gets_a_question_that_names_both():
    sitting = cruise()
    assert quoted(sitting.type("the round one you eat")) == ["apple", "pizza"]
    sitting.type("the second one")
    assert opened(sitting) == [7]


def test_a_small_child_is_asked_about_pictures_that_were_not_on_offer():
    sitting = cruise("red", little=True)
    assert quoted(sitting.type("can I have the red one")) == ["apple", "tractor"]


def test_a_suitcase_can_be_named_by_the_one_just_opened():
    sitting = cruise(soggy=0)
    say(sitting, "seven", "the one before that", "the same one again", "the next one")
    say(sitting, "same again", "yes")
    assert opened(sitting) == [7, 6, 6, 7, 7]


def test_a_suitcase_can_be_named_by_who_opened_it():
    sitting = cruise(soggy=0)
    assert says(sitting.type("the one I opened before"), "cruise.none_opened")
    say(sitting, "blue is called Sam", "yes", "five", "three", "the one Sam opened")
    say(sitting, "four", "the one I opened first")
    assert opened(sitting) == [5, 3, 3, 4, 5]


@pytest.mark.parametrize("animal", ANIMALS)
def test_whatever_the_narrator_found_in_a_suitcase_can_be_said_back(animal):
    for wording in script()[f"animals.inside_{animal}"]:
        sitting = cruise()
        sitting.host.match.told_of[1] = wording
        thing = max(re.findall(r"\w+", wording.partition(",")[2])[::-1], key=len)
        say(sitting, "one", f"the {thing} one")
        assert opened(sitting) == [1, 1], thing


@pytest.mark.parametrize(
    ("hints", "key"), [("none", "cruise.telling"), ("few", "cruise.hints_left")]
)
def test_what_a_suitcase_holds_finds_it_only_as_far_as_hints_allow(hints, key):
    sitting = cruise(settings=Settings(hints=hints))
    sitting.type("one")
    told = sitting.type("the elephant's suitcase")
    assert says(told, key) and ("star" in told) == (hints == "few")
    assert opened(sitting) == [1]


def test_asking_what_is_in_a_new_suitcase_offers_to_open_it():
    sitting = cruise()
    assert says(sitting.type("what's in the star?"), "cruise.open_it")
    sitting.type("yes")
    assert says(sitting.type("what's in the star?"), "cruise.hint_owner")
    assert opened(sitting) == [1]


@pytest.mark.parametrize(
    ("said", "setting", "way"),
    [
        ("speed your talking up a bit", "rate", 1),
        ("you take ages to say things", "rate", 1),
        ("too fast", "rate", -1),
        ("don't talk so slowly", "rate", 1),
        ("I can't hear you", "speech_volume", 1),
        ("why do you whisper", "speech_volume", 1),
        ("you'll wake the baby", "speech_volume", -1),
        ("not so loud", "speech_volume", -1),
    ],
)
def test_a_setting_goes_the_right_way_and_can_be_taken_back(said, setting, way):
    sitting = cruise()
    before = getattr(settings(sitting), setting)
    sitting.type(said)
    assert (getattr(settings(sitting), setting) - before) * way > 0
    assert says(sitting.type("undo that"), "answers.undone")
    assert getattr(settings(sitting), setting) == before


def test_a_setting_moves_as_far_as_was_asked():
    def after(said):
        sitting = cruise()
        sitting.type(said)
        return settings(sitting)

    asked = ("as slow as you can", "a lot slower", "slower", "a bit slower")
    rates = [after(said).rate for said in asked]
    assert rates == sorted(set(rates)) and rates[0] == SLOWEST
    assert after("talk as fast as you can").rate == FASTEST
    assert after("minimum volume").speech_volume == QUIETEST_SPEECH
    assert after("maximum volume").speech_volume == 1


def test_a_setting_with_no_direction_is_asked_about():
    sitting = cruise()
    assert says(sitting.type("change the volume"), "answers.which_volume")
    assert says(sitting.type("down"), "common.quieter")


def test_undo_takes_back_no_move_and_no_setting_from_before_one():
    sitting = cruise()
    assert says(say(sitting, "quieter", "one", "undo that"), "answers.cannot_undo")


def test_a_stored_volume_of_nothing_is_still_audible():
    assert settings(cruise(settings=Settings(speech_volume=0))).speech_volume == QUIETEST_SPEECH


def test_cheers_and_groans_are_no_misses_and_are_shared_now_and_then():
    sitting = cruise()
    told = [keys(sitting.type(said)) for said in ("yay", "oh no", "woohoo", "aw man", "hooray")]
    assert told == [["feelings.cheer"], [], [], ["feelings.groan"], []]
    assert [event["intent"] for event in sitting.of("heard")] == [None] * 5
    assert keys(sitting.type("flibble")) == ["common.nudge"]


def test_a_courtesy_is_no_miss_and_is_always_answered_if_typed():
    sitting = cruise()
    told = [keys(sitting.type(said)) for said in ("hello", "thank you", "I love you")]
    assert told == [["feelings.greeting"], ["feelings.kindness"], ["feelings.kindness"]]
    assert [event["intent"] for event in sitting.of("heard")] == [None] * 3


@pytest.mark.parametrize(
    ("said", "feeling"),
    [("I'm scared of the dragon", "scared"), ("it's not fair", "unfair"), ("I'm bored", "bored")],
)
def test_a_feeling_gets_a_kind_sentence_and_an_offer_that_works(said, feeling):
    sitting = cruise()
    told = sitting.type(said)
    assert keys(told)[0] == f"feelings.{feeling}" and opened(sitting) == []
    sitting.type(quoted(told)[0])
    assert sitting.of("heard")[-1]["intent"]


def test_all_done_ends_a_pause_and_not_the_game():
    sitting = cruise()
    assert says(say(sitting, "I need the toilet", "ok all done"), "common.carrying_on")


def test_a_lesson_can_be_left_for_the_other_game():
    sitting = Sitting()
    say(sitting, "cruise", "one", "no", "yes", "can we do the bunny race now", "yes")
    say(sitting, "no", "no", "start")
    assert (sitting.setup.game, sitting.setup.people) == ("bunnies", ("red",))


def test_a_game_can_be_left_for_the_other_and_finished_later(home):
    sitting = cruise(home=home)
    told = say(sitting, "one", "can we do the bunny race now")
    assert says(told, "common.confirm_switch", game="Crash Test Bunnies")
    sitting.type("yes")
    assert sitting.setup.game == "bunnies"
    sitting.autosave.close()
    later = Sitting(home=home)
    later.type("let's finish the boat game")
    assert [turn.number for turn in later.game.history] == [1]


@pytest.mark.parametrize(
    ("said", "key"),
    [
        ("did we win", "cruise.was_won"),
        ("how many turns did that take", "cruise.was_won"),
        ("how high was the water", "cruise.dry"),
        ("who was aboard", "cruise.aboard"),
        ("how did I do", "cruise.summary"),
    ],
)
def test_back_at_the_menu_a_question_is_about_the_game_just_played(said, key):
    sitting = Sitting(settings=practised())
    say(sitting, "cruise", "one", "one animal", "no soggy suitcases", "start", "one", "no", "yes")
    assert sitting.host.match is None
    assert says(sitting.type(said), key)


@pytest.mark.parametrize(
    "said", ["habla español", "can you speak French", "你会说中文吗", "the rules in Welsh"]
)
def test_it_says_that_it_speaks_only_english(said):
    assert says(cruise().type(said), "answers.language")


@pytest.mark.parametrize("little", [False, True])
@pytest.mark.parametrize("people", ["red", "red blue green yellow"])
def test_a_first_cruise_opens_in_forty_words(people, little):
    assert len(cruise(people, little=little).opening.split()) <= 40


def test_each_rule_is_taught_once_when_it_first_comes_up():
    sitting = cruise()
    told = [[k for k in keys(sitting.type(said)) if "teach" in k] for said in ("1", "6", "11", "3")]
    assert told == [["cruise.teach_memory"], [], ["cruise.teach_soggy"], []]


@pytest.mark.parametrize("game", [None, "cruise", "bunnies"])
def test_help_gives_three_things_and_offers_more(game):
    sitting = Sitting(game, game and "red")
    first = sitting.type("help")
    assert sum('"' in sentence for sentence in first.split(". ")) == 3 + 1
    assert says(sitting.type(quoted(first)[-1]), "common.help_always")


@pytest.mark.parametrize("path", ["grammars/grammar.py", "voice/host/host.py"])
def test_the_grammar_and_the_host_name_no_games_own_intent(path):
    each = [{*g.move_intents, *g.question_intents, *g.option_intents} for g in GAMES.values()]
    own = set.union(*each) - set.intersection(*each) - {"move"}  # which is also a cost
    nodes = ast.walk(ast.parse((ROOT / path).read_text()))
    assert own and not own & {node.value for node in nodes if isinstance(node, ast.Constant)}
