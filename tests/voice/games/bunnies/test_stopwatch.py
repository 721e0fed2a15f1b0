"""Reaction times, photo finishes and the short replay."""

import pytest

from engine.bunnies.rules import Phase
from tests.support.evenings import play_on, played
from tests.support.lines import keys, says
from tests.support.sitting import Sitting, practised


def told(sitting):
    return [key for line in sitting.lines for key in keys(line)]


def at_the_first_call(people="red blue"):
    sitting = Sitting("bunnies", people)
    sitting.type("red left")
    return sitting


def test_a_card_is_timed_from_the_calls_end_to_the_start_of_the_voice():
    sitting = at_the_first_call()
    ended = sitting.host.wait.context.narrator.quiet_since
    sitting.wait(1.5)  # the recogniser was slow
    sitting.speak("left", seat="red", began=ended + 0.42, settle=False)
    answer = sitting.type("what's my reaction time", seat="red")
    assert says(answer, "evenings.reaction", player="Red", usual="0.42 seconds")


def test_each_stage_tells_its_quickest_card_and_gives_everyones_times():
    sitting = played("bunnies", "red", {"skill": "hard", "reaction": 0.5})
    times = sitting.of("times")
    assert [event["stage"] for event in times] == [1, 2, 3]
    assert all(0.5 <= event["reactions"]["red"] <= 0.65 for event in times)
    assert {event["quickest"]["player"] for event in times} == {"red"}
    assert told(sitting).count("evenings.quickest_alone") == 3


def test_a_script_whose_cards_were_waiting_has_no_reaction_time():
    sitting = at_the_first_call("red")
    sitting.type("left")
    assert says(sitting.type("what's my reaction time"), "evenings.no_reaction")


@pytest.mark.parametrize(("gap", "is_close"), [(0.12, True), (0.9, False)])
def test_two_stops_close_together_are_a_photo_finish(gap, is_close):
    sitting = at_the_first_call()
    while holders := [player for player in ("red", "blue") if sitting.game.hand(player)]:
        for player in holders:
            sitting.type(next(iter(sitting.game.hand(player))), settle=False, seat=player)
        sitting.wait(2)
    sitting.speak("stop", seat="blue", settle=False)
    sitting.wait(0.2)
    sitting.speak("stop", seat="red", began=sitting.of("stop")[0]["at"] + gap, settle=False)
    sitting.settle()
    photo = {"winner": "blue", "rival": "red", "seconds": pytest.approx(gap, abs=0.06)}
    assert sitting.of("times")[0]["photo_finish"] == (photo if is_close else None)
    assert ("evenings.photo_finish" in told(sitting)) == is_close


@pytest.mark.parametrize("people", ["red", "red blue green yellow"])
def test_a_short_replay_judges_every_card_in_a_few_sentences(people):
    options = {"bots": 4 - len(people.split()), "slow": True}
    sitting = Sitting("bunnies", people, settings=practised(replay="short"), **options)
    play_on(sitting, lambda: sitting.game.phase is Phase.REPLAY)
    mark, cards = len(sitting.lines), len(sitting.game.pile) - 1
    play_on(sitting, lambda: "bunnies.score" in told(sitting))
    assert len(sitting.of("verdict")) == cards > 20
    assert len(" ".join(sitting.lines[mark:]).split()) <= 45
    assert sitting.game.phase is not Phase.REPLAY
    assert {"evenings.short_quickest", "evenings.short_photo_finish"} & set(told(sitting))


def test_short_replays_are_asked_for_by_voice_and_remembered(home):
    Sitting("bunnies", "red", home=home).type("short replays")
    assert Sitting(home=home).autosave.settings().replay == "short"
