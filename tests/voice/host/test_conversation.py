"""Repairs, silence, requests at any moment, the menu and the lessons."""

from itertools import pairwise

import pytest

from grammars.narration import Lines, script
from tests.support.by_ear import quoted
from tests.support.lines import keys, says
from tests.support.sitting import Sitting, practised
from voice.host.inputs import Capabilities
from voice.speaking.effects import SOUNDS
from voice.storage.settings import load_settings


def cruise(**options):
    return Sitting("cruise", "red", **options)


def test_not_understood_gets_a_nudge_then_three_pictures_then_a_choice_in_new_words():
    sitting = cruise()
    nudge, pictures, *offers = (sitting.speak("wibble") for _ in range(5))
    assert len(nudge.split()) <= 4
    assert quoted(pictures) == ["snowman", "castle", "pirate"]
    assert all(says(offer, "common.offer") for offer in offers)
    assert len(set(offers)) == 3
    sitting.speak("yes")
    assert len(sitting.of("opened")) == 1


def test_the_example_for_a_yes_or_no_question_takes_no_side():
    sitting = cruise()
    sitting.speak("quit")
    _, example = (sitting.speak("wibble") for _ in range(2))
    assert quoted(example) == ["yes", "no"]


def test_asked_where_we_are_in_a_lesson_it_says_that_this_is_practice():
    sitting = Sitting("cruise")
    for answer in ("one", "no", "yes"):
        sitting.type(answer)
    assert says(sitting.type("where are we"), "common.practising")


def test_declining_an_offer_brings_another_and_then_the_question_again():
    sitting = cruise()
    replies = [sitting.type(text) for text in ["wibble"] * 3 + ["no"] * 3]
    assert says(replies[2], "common.offer") and "star" in replies[2]
    assert says(replies[3], "common.offer") and "rainbow" in replies[3]
    assert says(replies[-1], "cruise.turn_first")
    assert not sitting.of("opened")


def test_a_room_that_keeps_talking_is_not_nagged_for_ever():
    sitting = cruise()
    replies = [sitting.speak("wibble") for _ in range(12)]
    assert set(replies[5:]) == {""}
    assert says(sitting.speak("seven"), "cruise.naming")
    assert [event["number"] for event in sitting.of("opened")] == [7]


def test_talk_over_the_narrator_does_not_cut_it_short():
    quiet, noisy = cruise(slow=True), cruise(slow=True, settle=False)
    noisy.wait(2)
    noisy.speak("wibble")
    assert noisy.lines == quiet.lines


def test_a_move_over_the_narrator_is_taken_at_once():
    sitting = cruise(slow=True, settle=False)
    sitting.wait(1)
    assert keys(sitting.speak("back", settle=False))[0] == "cruise.stepped"


@pytest.mark.parametrize(("answer", "opens"), [("yes", [7]), ("right", [7]), ("no", [])])
def test_a_doubtful_word_that_would_cost_something_is_confirmed(answer, opens):
    sitting = cruise()
    assert says(sitting.speak("seven", doubtful=True), "common.did_you_say", heard="seven")
    assert not sitting.of("opened")
    sitting.speak(answer)
    assert [event["number"] for event in sitting.of("opened")] == opens


def test_after_a_yes_or_no_question_right_is_yes_even_in_the_race():
    sitting = Sitting("bunnies", "red")
    sitting.speak("quit")
    sitting.speak("right")
    assert sitting.host.finished
    assert not sitting.of("card")


def test_silence_gets_time_to_think_then_two_gentle_prompts_then_a_pause_and_a_save(home):
    sitting = cruise(home=home)
    assert sitting.wait(19.5) == ""
    first, second, pause = (sitting.wait(20.2) for _ in range(3))
    assert says(first, "cruise.turn_first")
    assert quoted(second)
    assert keys(pause) == ["common.paused_by_silence", "common.saved"]
    assert sitting.wait(600) == ""
    assert says(sitting.speak("continue"), "cruise.turn_first")


@pytest.mark.parametrize("word", ["stop", "pause"])
def test_outside_a_race_stop_silences_the_narrator_and_pauses(word):
    sitting = cruise(slow=True, settle=False)
    sitting.wait(1)
    assert keys(sitting.speak(word))[0] == "common.paused"
    assert says(sitting.speak("seven"), "common.still_paused")
    assert says(sitting.speak("how high is the water"), "cruise.dry")
    assert not sitting.of("opened")
    assert says(sitting.speak("continue"), "cruise.begin_first")


def test_a_question_is_answered_at_once_and_what_it_cut_short_is_taken_up():
    sitting = cruise(slow=True, settle=False)
    sitting.wait(1)
    told = sitting.speak("whose turn")
    assert keys(told)[:2] == ["common.turn", "cruise.begin_first"]
    assert says(told, "cruise.turn_first")


def test_repeat_says_the_last_thing_again_and_passes_over_a_nudge():
    sitting = cruise()
    told = sitting.type("seven")
    assert sitting.type("repeat") == told
    sitting.type("wibble")
    assert sitting.type("say that again") == told


def test_earlier_steps_back_through_events():
    sitting = cruise()
    sitting.speak("one")
    sitting.speak("two")
    told = [sitting.type("earlier") for _ in range(4)]
    assert [keys(line)[0] for line in told] == [
        "cruise.naming",
        "cruise.naming",
        "cruise.begin_first",
        "common.nothing_earlier",
    ]
    assert "rainbow" in told[0] and "star" in told[1]


def test_skip_goes_straight_to_the_question():
    sitting = cruise(slow=True, settle=False)
    assert keys(sitting.speak("skip"))[0] == "cruise.turn_first"


@pytest.mark.parametrize("request_", ["quit", "new game", "let's play bunnies", "two players"])
def test_leaving_a_game_is_confirmed_and_playing_on_counts_as_no(request_):
    sitting = cruise()
    sitting.type("one")
    assert quoted(sitting.type(request_)) == ["yes", "no"]
    assert says(sitting.type("no"), "cruise.turn")
    sitting.type(request_)
    sitting.type("two")
    assert len(sitting.of("opened")) == 2
    sitting.type(request_)
    sitting.type("yes")
    assert sitting.host.finished or not sitting.host.match or len(sitting.of("start")) == 2


def test_rate_volumes_detail_voice_and_captions_are_remembered(home):
    sitting = cruise(home=home, capabilities=Capabilities(narrator_voices=lambda: ["", "second"]))
    for request in ["faster"] * 9 + ["louder", "sounds quieter", "sounds quieter"]:
        told = sitting.type(request)
        assert told
    for request in ("less detail", "change voice", "captions off"):
        sitting.type(request)
    kept = load_settings(home)
    assert (kept.rate, kept.speech_volume, kept.effects_volume) == (450, 0.85, 0.45)
    assert (kept.detail, kept.voice, kept.captions) == ("brief", "second", False)


def test_speech_cannot_be_turned_down_to_nothing(home):
    sitting = cruise(home=home)
    assert says([sitting.type("quieter") for _ in range(9)][-1], "common.at_the_limit", how="quiet")
    assert load_settings(home).speech_volume > 0


def test_little_ones_get_slower_speech_which_is_not_remembered(home):
    sitting = Sitting(home=home)
    rates = []
    sitting.cue_player.configure = lambda settings: rates.append(settings.rate)
    sitting.type("little ones")
    assert rates[-1] < 160
    assert load_settings(home).rate == 180


def test_a_little_racer_takes_turns_and_steers_by_naming_the_coin():
    sitting = Sitting("bunnies", "red", little=True)
    sitting.type("yes")
    while "coin" not in quoted(sitting.lines[-1]):
        sitting.type(quoted(sitting.lines[-1])[0])
    track, place = sitting.game.pile[-1].track, len(sitting.game.pile)
    sitting.type("coin")
    assert sitting.setup.options["pace"] == "turns"
    assert track.lanes[sitting.game.pile[place].direction] == "coin"


def test_my_cards_tells_ones_own_hand_but_only_the_size_of_a_bots():
    sitting = Sitting("bunnies", "red", pace="turns")
    sitting.type("turbo")
    assert says(
        sitting.type("my cards"),
        "bunnies.holds",
        player="Red",
        cards="3 left, 3 straight and 3 right",
    )
    assert says(sitting.type("blue cards"), "bunnies.holds", player="Blue", cards="9 cards")


def test_with_a_game_and_its_players_nothing_is_asked_or_offered():
    sitting = Sitting("cruise", "red", animals=1, soggy=0)
    assert sitting.events[0]["event"] == "start"
    sitting.type("one")
    assert sitting.host.finished


def test_the_menu_seats_the_youngest_first_and_takes_pace_bots_and_skill_aloud():
    sitting = Sitting(settings=practised())
    for phrase in ("bunnies", "three", "green", "rowdy", "add a robot", "hard robots", "yes"):
        sitting.type(phrase)
    setup = sitting.setup
    assert setup.players == ("green", "red", "blue", "yellow")
    assert (setup.bots, setup.options["pace"], setup.skill) == (("yellow",), "rowdy", "hard")


def test_the_cruises_difficulty_can_be_chosen_aloud():
    sitting = Sitting("cruise", settings=practised())
    sitting.type("one")
    assert says(
        sitting.type("easier game"),
        "menu.table_cruise",
        animals="10 animals",
        soggy="3 soggy suitcases",
    )
    for phrase in ("six animals", "no soggy suitcases", "start"):
        sitting.type(phrase)
    assert (sitting.setup.options["animals"], sitting.setup.options["soggy"]) == (6, 0)


def test_the_lesson_is_offered_before_a_first_game_only_and_can_be_skipped(home):
    def offered():
        sitting = Sitting("cruise", home=home, little=False)
        for phrase in ["no"] * (says(sitting.opening, "menu.continue_that")) + [
            "one",
            "yes",
            "skip",
            "start",
        ]:
            sitting.type(phrase)
        sitting.autosave.close()
        assert sitting.of("start")
        return any(says(line, "menu.lesson") for line in sitting.lines)

    assert [offered(), offered()] == [True, False]


def test_wrong_words_cannot_hold_up_a_lesson_or_touch_the_game():
    sitting = Sitting("bunnies", "red")
    sitting.type("lesson")
    for _ in range(10):
        told = sitting.type("coin")
    assert says(told, "lessons.end")
    assert not sitting.of("card")


def test_the_tour_plays_every_sound_that_tells_something_in_a_game():
    sitting = Sitting()
    heard, queue = set(), sitting.cue_player.queue
    sitting.cue_player.queue = lambda cue: (heard.add(getattr(cue, "name", "")), queue(cue))
    assert '"bunnies"' in sitting.type("sound tour")
    assert set(SOUNDS) - heard == {"count", "go", "win", "lose", "listening"}


def test_a_varied_line_never_comes_twice_running():
    lines = Lines(seed=1)
    nudges = [lines.line("common.nudge") for _ in range(50)]
    assert set(nudges) == set(script()["common.nudge"])
    assert all(one != other for one, other in pairwise(nudges))
