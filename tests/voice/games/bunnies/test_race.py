import pytest

from engine.bunnies.rules import Phase
from grammars.narration import joined
from tests.support.lines import says
from tests.support.sitting import Sitting

HAND = ["left"] * 3 + ["straight"] * 3 + ["right"] * 3 + ["turbo"]


def race(people="red blue", **options):
    """Red has warmed up with a left, and the first call has ended."""
    sitting = Sitting("bunnies", people, **options)
    sitting.type("red left")
    return sitting


def cards(sitting):
    return [(card["player"], card["direction"]) for card in sitting.of("card")[1:]]


def red_plays_out(sitting):
    for direction in HAND[1:-1]:
        sitting.type(f"red {direction}")
        sitting.next_call()
    return sitting.type("red turbo")


def test_a_call_is_three_short_words_left_to_right_and_is_printed_only_as_it_ends():
    sitting = Sitting("bunnies", "red blue")
    sitting.type("red left", settle=False)
    sitting.until(lambda: says(joined(*sitting.lines), "bunnies.go"))
    assert sitting.wait(1.0) == ""
    sitting.wait(0.3)
    track = sitting.of("card")[0]["track"]
    short = {"coin": "coin", "die": "dice", "clear": "clear"}
    (call,) = sitting.calls
    assert call.words == tuple(short.get(track[n], "block") for n in ("left", "straight", "right"))
    assert call.banana == track["banana"]


def test_each_call_is_reported_as_it_ends_with_the_track_of_the_top_card():
    sitting = race()
    sitting.type("red right")
    sitting.next_call()
    assert [call["track"] for call in sitting.of("call")] == [
        c["track"] for c in sitting.of("card")
    ]
    assert sitting.of("call")[-1]["at"] == pytest.approx(sitting.now, abs=0.1)


def test_a_card_is_confirmed_at_once_in_its_players_timbre():
    sitting = race(slow=True)
    sitting.speak("blue, right", settle=False)
    sound = sitting.cue_player.overlays[-1]
    assert (sound.name, sound.player, sound.direction) == ("card", "blue", "right")


def test_at_fair_pace_a_second_card_for_one_call_is_refused_at_no_cost():
    sitting = race()
    assert says(sitting.speak("red right, red straight", settle=False), "bunnies.one_card_a_call")
    assert cards(sitting) == [("red", "right")]
    assert sitting.game.hand("red")["straight"] == 3


def test_at_rowdy_pace_several_cards_land_in_one_breath_and_each_cuts_the_call_short():
    sitting = race(pace="rowdy")
    sitting.speak("blue left, blue left, blue right", settle=False)
    sitting.wait(0.6)
    sitting.speak("red right")
    assert len(cards(sitting)) == 4
    assert len(sitting.calls) == 2


def test_at_fair_pace_a_call_is_never_cut():
    sitting = race()
    sitting.type("red right", settle=False)
    sitting.until(lambda: not sitting.host.expects())
    sitting.wait(0.5)
    sitting.type("blue left", settle=False)
    sitting.wait(0.8)
    assert len(sitting.calls) == 2


def test_cards_land_in_the_order_they_were_spoken_not_recognised():
    sitting = race()
    began = sitting.now
    sitting.wait(0.6)
    sitting.session.type("blue left", sitting.now)
    sitting.wait(0.3, undecided=[began])
    sitting.speak("red right", began=began)
    assert cards(sitting) == [("red", "right"), ("blue", "left")]


def test_a_bot_waits_for_a_person_who_began_to_speak_first():
    sitting = race("red", skill="hard")
    began = sitting.now
    sitting.wait(1.4, undecided=[began])
    sitting.speak("right", began=began)
    sitting.wait(2)
    assert [player for player, _ in cards(sitting)[:2]] == ["red", "blue"]


def test_a_false_start_plays_nothing():
    sitting = Sitting("bunnies", "red blue")
    sitting.type("red left", settle=False)
    sitting.speak("blue left")
    assert cards(sitting) == []


def test_naming_a_card_that_is_gone_says_what_remains():
    sitting = race()
    sitting.type("blue turbo")
    sitting.next_call()
    assert says(
        sitting.type("blue turbo"),
        "bunnies.all_gone",
        player="Blue",
        direction="turbo",
        held="left, straight or right",
    )
    assert len(cards(sitting)) == 1


def test_the_narrator_counts_down_the_hand_and_says_when_to_stop():
    sitting = race()
    assert says(red_plays_out(sitting), "bunnies.say_stop", player="Red")
    assert says(joined(*sitting.lines), "bunnies.last_of", player="Red", direction="left")
    assert says(joined(*sitting.lines), "bunnies.two_cards", player="Red")


def test_a_finisher_who_forgets_is_reminded_and_the_others_play_on():
    sitting = race()
    red_plays_out(sitting)
    assert '"stop"' in sitting.wait(6.5)
    sitting.settle()
    sitting.type("blue left")
    assert cards(sitting)[-1] == ("blue", "left")


def test_an_early_stop_neither_ends_nor_pauses_the_race():
    sitting = race()
    assert says(sitting.speak("red stop"), "bunnies.too_soon", player="Red", cards="9 cards")
    assert says(sitting.speak("stop"), "bunnies.nobody_finished")
    assert sitting.game.phase is Phase.RACE
    assert sitting.host.paused_since is None


@pytest.mark.parametrize(("lead", "counts"), [(0.1, True), (-0.1, False)])
def test_a_card_counts_if_it_began_before_the_stop_even_when_recognised_after(lead, counts):
    sitting = race(slow=True)
    red_plays_out(sitting)
    sitting.next_call()
    sitting.wait(1)
    stop_began = sitting.now - 0.5
    sitting.speak("red stop", began=stop_began, settle=False)
    sitting.wait(0.2)
    sitting.speak("blue left", began=stop_began - lead, settle=False)
    assert sitting.of("stop")[0]["player"] == "red"
    assert (("blue", "left") in cards(sitting)) == counts


def test_more_cries_of_stop_at_the_finish_do_not_pause_the_replay():
    sitting = race(slow=True)
    red_plays_out(sitting)
    sitting.speak("red stop", settle=False)
    sitting.wait(0.5)
    sitting.speak("stop")
    assert sitting.host.paused_since is None


@pytest.mark.parametrize("question", ["help", "score", "rules", "my cards"])
def test_a_question_freezes_the_bots_and_the_race_goes_on_with_the_call_repeated(question):
    sitting = race("red", bots=3, skill="hard", slow=True)
    sitting.speak(question)
    assert cards(sitting) == []
    assert [call.words for call in sitting.calls] == [sitting.calls[0].words] * 2
    sitting.wait(3)
    assert cards(sitting)


def test_silence_freezes_the_race_then_pauses_it_and_never_loses_it():
    sitting = race("red", skill="hard")
    sitting.wait(12)
    frozen_at = len(cards(sitting))
    told = sitting.wait(300)
    assert len(cards(sitting)) == frozen_at < 6
    assert says(told, "common.paused_by_silence")
    sitting.type("continue")
    sitting.type("right")
    assert cards(sitting)[frozen_at] == ("red", "right")


def test_a_cheer_of_faster_changes_nothing_in_a_race_but_speak_faster_does():
    sitting = race()
    assert sitting.speak("faster") == ""
    assert says(sitting.speak("speak faster"), "common.faster", rate=210)


def test_the_colour_in_the_phrase_outranks_the_microphone_which_outranks_the_voice():
    sitting = race(pace="rowdy")
    sitting.speak("blue left", seat="red", voice="red")
    sitting.speak("right", seat="red", voice="blue")
    assert cards(sitting) == [("blue", "left"), ("red", "right")]


def test_when_unsure_who_spoke_it_asks_and_the_answer_plays_the_card():
    sitting = race()
    assert "?" in sitting.speak("straight", voice="blue")  # that voice never signed in
    assert cards(sitting) == []
    sitting.speak("blue")
    assert cards(sitting) == [("blue", "straight")]


def test_a_colour_and_then_a_card_after_a_breath_is_one_play():
    sitting = race()
    sitting.speak("blue", settle=False)
    sitting.wait(0.8)
    sitting.speak("right")
    assert cards(sitting) == [("blue", "right")]


def test_two_voices_at_once_are_asked_to_say_it_again_and_play_nothing():
    sitting = race()
    assert "gain" in sitting.speak("lefright", overlapped=True)
    assert cards(sitting) == []


def test_a_doubtful_card_is_played_only_when_said_again():
    sitting = race("red")
    sitting.speak("turbo", doubtful=True, settle=False)
    assert cards(sitting) == []
    sitting.speak("turbo", doubtful=True, settle=False)
    assert cards(sitting) == [("red", "turbo")]


def test_nobody_can_play_a_bots_card():
    sitting = race("red")
    assert says(sitting.type("blue turbo", settle=False), "bunnies.is_a_robot", player="Blue")
    assert cards(sitting) == []
