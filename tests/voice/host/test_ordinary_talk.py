"""Ordinary talk, where what the game has just said gives it a meaning."""

import pytest

from grammars.loading import suitcase_pictures
from tests.support.by_ear import quoted
from tests.support.lines import keys, says
from tests.support.sitting import FakeVoices, Sitting, practised
from voice.decision import Decision
from voice.host.inputs import Capabilities
from voice.storage.settings import load_settings


def cruise(**options):
    return Sitting("cruise", "red", **options)


def turns(**options):
    sitting = Sitting("bunnies", "red blue", pace="turns", seed=3, **options)
    sitting.type("left")
    return sitting


def opened(sitting):
    return [event["number"] for event in sitting.of("opened")]


def cards(sitting):
    return [event["direction"] for event in sitting.of("card")][1:]


@pytest.mark.parametrize(("said", "number"), [("the first one", 1), ("the last one", 15)])
def test_first_and_last_are_of_the_suitcases_that_remain(said, number):
    sitting = cruise()
    sitting.type(said)
    assert opened(sitting) == [number]
    assert sitting.of("heard")[-1]["slots"] == {"number": number}


def test_the_third_suitcase_is_number_three_whichever_have_gone():
    sitting = cruise()
    game = sitting.host.match.game
    game.aboard += [case.animal for case in map(game._suitcases.get, (1, 2)) if case.animal]
    assert game.remaining[2] != 3
    sitting.type("open fifteen")
    sitting.type("the third suitcase")
    assert opened(sitting) == [15, 3]


@pytest.mark.parametrize(
    ("said", "place"),
    [("first one", 0), ("the middle one", 1), ("last one", 2), ("the second suitcase", 1)],
)
def test_for_a_small_child_they_are_of_the_three_pictures_just_named(said, place):
    sitting = cruise(little=True)
    offered = quoted(sitting.lines[-1])
    sitting.speak(said)
    assert [suitcase_pictures()[number] for number in opened(sitting)] == [offered[place]]


@pytest.mark.parametrize("said", ["a new one", "you pick", "any one"])
def test_a_new_one_is_never_one_that_was_tried(said):
    sitting = cruise(soggy=0)
    for _ in range(7):
        sitting.type(said)
    assert len(set(opened(sitting))) == 7


def test_that_one_is_the_suitcase_of_the_last_hint_and_otherwise_asks_which():
    sitting = cruise(seed=8)
    assert says(sitting.type("that one"), "common.which_one")
    sitting.type("seven")
    assert says(sitting.type("where's the cow's suitcase?"), "cruise.hint_owner", animal="cow")
    sitting.type("that one")
    assert opened(sitting) == [7, 7]
    assert says(sitting.type("that one"), "common.which_one")


@pytest.mark.parametrize(
    ("said", "game"), [("the second one", "cruise"), ("1", "bunnies"), ("race", "bunnies")]
)
def test_the_menus_games_can_be_picked_by_place_or_by_the_narrators_word(said, game):
    sitting = Sitting(settings=practised())
    for phrase in (said, "just me", "I'm ready"):
        sitting.type(phrase)
    assert sitting.setup.game == game


def test_one_sentence_sets_the_whole_table():
    sitting = Sitting(settings=practised())
    sitting.type("one player for the bunny race against three hard robots")
    sitting.type("yes")
    assert (len(sitting.setup.bots), sitting.setup.skill) == (3, "hard")


def test_two_changes_in_mid_game_are_confirmed_as_one():
    sitting = turns()
    assert keys(sitting.type("two hard robots")).count("common.confirm_change") == 1
    sitting.type("yes")
    assert (len(sitting.setup.bots), sitting.setup.skill) == (2, "hard")


def test_a_thing_that_the_narrator_has_just_named_picks_its_lane():
    sitting = turns()
    assert sitting.game.pile[-1].track.left == "stones"
    assert says(sitting.type("the gorilla"), "common.nudge")
    sitting.type("go for the stones")
    assert cards(sitting) == ["left"]


@pytest.mark.parametrize("said", ["again!", "rematch", "one more", "play again"])
def test_at_the_end_again_is_another_game_and_not_a_repeat(said):
    sitting = Sitting("cruise", animals=1, soggy=0, settings=practised())
    for phrase in ("just me", "yes", "the star", said):
        sitting.type(phrase)
    assert len(sitting.of("start")) == 2


def test_a_likely_choice_is_offered_and_made_only_on_a_yes():
    sitting = cruise()
    told = sitting.speak("I want the star", doubtful=True)
    assert says(told, "common.did_you_mean", heard="open one") and not opened(sitting)
    sitting.speak("yeah go on")
    assert opened(sitting) == [1]


def test_the_rescue_offers_what_the_child_kept_saying_until_it_is_turned_down():
    sitting = cruise()
    told = [sitting.type("dat dwagin") for _ in range(4)][-1]
    assert says(told, "common.offer", action="open 6, the dragon")
    assert says(sitting.type("no"), "common.offer", action="open 1, the star")


def test_a_suitcase_that_was_ruled_out_is_never_the_rescue():
    sitting = cruise()
    assert {sitting.speak("not the dragon") for _ in range(4)} == {""}
    told = [sitting.type("wibble") for _ in range(3)][-1]
    assert says(told, "common.offer") and "dragon" not in told


def test_a_word_that_the_listener_turned_down_is_not_taken_up_by_the_question():
    sitting = cruise()
    sitting.session.hear([Decision("Seven.", None, 0.0, spoken=True)], [None], sitting.now)
    assert says(sitting.wait(3), "common.nudge")
    assert opened(sitting) == []


def test_numbers_out_of_range_are_answered_with_the_limit():
    assert says(cruise().type("suitcase twenty"), "cruise.only_up_to", count=15)
    menu = Sitting("bunnies")
    assert keys(menu.type("five")) == ["answers.out_of_range_players", "menu.how_many"]


@pytest.mark.parametrize(
    ("said", "key", "fields"),
    [
        ("what stage is it", "bunnies.which_stage", {"stage": 1}),
        ("how many turbos have I got", "bunnies.holds", {"player": "Blue", "cards": "1 turbo"}),
        ("what does the net do", "answers.explain_net", {}),
        ("why did I crash", "bunnies.no_crash", {}),
        ("what was that sound", "sounds.card", {"player": "Red", "direction": "left"}),
        ("undo", "answers.cannot_undo", {}),
        ("my turn?", "common.turn", {"player": "Blue"}),
        ("wait", "common.paused", {}),
    ],
)
def test_questions_in_the_race_are_answered_and_play_nothing(said, key, fields):
    sitting = turns()
    assert says(sitting.type(said), key, **fields)
    assert cards(sitting) == []


def test_why_did_i_crash_tells_the_last_crash_and_the_safe_lanes_even_after_a_break(home):
    sitting = Sitting("bunnies", "red", pace="turns", seed=3, home=home)
    while sitting.game.stage == 1:
        sitting.type("the last one")
    verdicts = [v for v in sitting.of("verdict") if v["player"] == "red" and v["lane"]]
    crash = [v for v in verdicts if v["track"][v["lane"]] not in ("coin", "die", "clear")][-1]
    sitting.autosave.close()
    told = Sitting(home=home, resume=True).type("why did I crash?")
    assert says(told, "bunnies.why_crashed", player="Red", direction=crash["lane"])


@pytest.mark.parametrize(
    ("said", "key", "fields"),
    [
        ("who are we looking for", "cruise.noah", {"animal": "pig"}),
        ("which ones haven't we tried", "cruise.untried", {"count": "13 suitcases"}),
        ("which ones are wet", "cruise.hint_soggy", {"suitcases": "4, the balloon"}),
        ("what was in the rainbow", "cruise.hint_owner", {"animal": "elephant"}),
        ("what's in number nine?", "cruise.not_tried", {}),
        ("where's the fox's suitcase", "cruise.hint_unseen", {"animal": "fox"}),
        ("what does a cow say", "cruise.noise", {"noise": "moo"}),
        ("skip my turn", "people.cannot_pass", {}),
    ],
)
def test_questions_in_the_cruise_tell_only_what_the_table_has_seen(said, key, fields):
    sitting = cruise(seed=8)
    sitting.type("four")
    sitting.type("two")
    assert says(sitting.type(said), key, **fields)
    assert opened(sitting) == [4, 2]


def test_the_timed_race_plays_a_clear_sentence_and_never_a_likely_one():
    sitting = Sitting("bunnies", "red")
    sitting.type("left")
    assert sitting.speak("I'll go right", doubtful=True, settle=False) == ""
    sitting.speak("take the middle lane", settle=False)
    assert cards(sitting) == ["straight"]


def test_a_garbled_card_that_is_written_down_as_wait_does_not_pause_the_race():
    voices = Capabilities(voices=FakeVoices(players=("red", "blue")))
    sitting = Sitting("bunnies", "red blue", capabilities=voices, settings=practised())
    sitting.speak("left")
    sitting.speak("wait", settle=False)
    assert sitting.host.paused_since is None
    sitting.speak("wait wait", settle=False)
    assert sitting.host.paused_since is not None


def test_more_time_is_remembered_and_lengthens_every_wait(home):
    sitting = cruise(home=home)
    assert says(sitting.type("I need more time"), "answers.more_time")
    assert load_settings(home).patience == 1
    assert sitting.session.seating([None]).longest_pause == 2
    assert sitting.wait(39) == ""
    assert says(sitting.wait(2), "common.take_your_time")
    sitting.type("less time")
    assert load_settings(home).patience == 0


def test_with_more_time_the_next_call_waits_for_a_person_whom_a_robot_has_beaten():
    def calls_in_a_while(**settings):
        sitting = Sitting("bunnies", "red", skill="hard", settings=practised(**settings))
        sitting.type("left")
        sitting.wait(3.5)
        return len(sitting.calls)

    assert (calls_in_a_while(), calls_in_a_while(patience=1)) == (2, 1)


def little_lesson():
    sitting = Sitting("cruise")
    for answer in ("just me", "the easy one for babies", "yeah"):
        sitting.type(answer)
    return sitting


def test_a_child_who_is_stuck_in_the_lesson_is_told_what_to_say():
    assert says(little_lesson().type("I dunno"), "lessons.help", phrase="star")


@pytest.mark.parametrize("before", [[], ["hint"], ["I don't know", "where's the piggy", "hint"]])
def test_the_little_lesson_takes_the_right_answer_with_or_without_a_clue(before):
    sitting = little_lesson()
    sitting.type("star"), sitting.type("rainbow")
    for asked in before:
        assert quoted(sitting.type(asked)) == ["star"]
    assert says(sitting.type("the star one"), "lessons.end")


def test_a_child_who_keeps_pointing_at_nothing_is_offered_a_suitcase():
    sitting = cruise()
    replies = [sitting.type("that one") for _ in range(3)]
    assert says(replies[0], "common.which_one") and says(replies[2], "common.offer")
    sitting.type("uh huh")
    assert len(opened(sitting)) == 1
