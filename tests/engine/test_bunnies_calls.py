import pytest

from engine.bunnies.calls import BEAT, LEAST_TIME_TO_ANSWER, TIME_AFTER_A_BLURT, Calls
from engine.bunnies.rules import Bunnies
from engine.refusals import NoCallToAnswer


def after_first_call(pace="fair"):
    """The call of the warm-up card ran from 0 to 1 second."""
    game = Bunnies(("red", "blue"), seed=1, pace=pace)
    game.play("red", "left")
    calls = Calls(game)
    calls.begin(0, 0.0).ended = 1.0
    return calls


def answer(calls, player, at):
    call = calls.answered(player, at)
    calls.land(player, call, at, at)
    return call.place


def test_fair_pace_takes_one_card_a_player_for_each_call():
    calls = after_first_call()
    assert answer(calls, "red", 1.5) == answer(calls, "blue", 1.6) == 0
    with pytest.raises(NoCallToAnswer):
        calls.answered("red", 1.7)


def test_nothing_is_called_until_someone_answers_and_then_after_a_beat():
    calls = after_first_call()
    assert calls.next_due is None
    answer(calls, "red", 4.0)
    assert calls.next_due == 4.0 + BEAT


def test_a_quick_answer_leaves_the_others_their_least_time_unless_all_have_answered():
    calls = after_first_call()
    answer(calls, "red", 1.1)
    assert calls.next_due == 1.0 + LEAST_TIME_TO_ANSWER
    answer(calls, "blue", 1.2)
    assert calls.next_due == 1.2 + BEAT


def test_a_card_blurted_before_the_call_ends_hurries_nobody():
    calls = after_first_call()
    answer(calls, "red", 0.5)
    assert calls.next_due == 1.0 + TIME_AFTER_A_BLURT


def test_a_dawdler_who_speaks_during_the_next_call_answers_the_one_before():
    calls = after_first_call()
    answer(calls, "red", 1.5)
    calls.begin(1, 2.0)
    assert answer(calls, "blue", 2.6) == 0
    assert answer(calls, "red", 2.6) == 1


def test_a_dawdler_who_waits_out_the_next_call_has_missed_the_one_before():
    calls = after_first_call()
    answer(calls, "red", 1.5)
    calls.begin(1, 2.0).ended = 3.0
    assert answer(calls, "blue", 3.2) == 1


def test_a_repeated_call_is_not_a_second_chance_at_the_same_track():
    calls = after_first_call()
    again = calls.begin(0, 6.0)
    answer(calls, "red", 6.1)
    again.ended = 7.0
    with pytest.raises(NoCallToAnswer):
        calls.answered("red", 7.5)


def test_nobody_is_judged_against_a_call_that_was_cut_short():
    calls = after_first_call()
    answer(calls, "red", 1.5)
    calls.begin(1, 2.0)
    calls.interrupt()
    with pytest.raises(NoCallToAnswer):
        calls.answered("red", 5.0)


def test_rowdy_pace_takes_any_number_of_cards_and_calls_again_at_once():
    calls = after_first_call("rowdy")
    answer(calls, "red", 1.1)
    answer(calls, "red", 1.2)
    assert calls.next_due == 1.2
