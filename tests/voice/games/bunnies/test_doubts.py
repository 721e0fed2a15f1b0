"""Nobody loses a card to the machine."""

import pytest

from grammars.narration import joined
from tests.support.lines import says
from tests.support.sitting import FakeVoices, Sitting, practised
from voice.decision import Decision
from voice.host.inputs import Capabilities
from voice.session.session import Tick
from voice.session.silent_cue_player import CALL_SECONDS

PEOPLE = ("red", "blue", "green")


@pytest.fixture
def sitting():
    """All have signed in, and the first call has just ended."""
    capabilities = Capabilities(voices=FakeVoices(players=PEOPLE))
    sitting = Sitting(
        "bunnies", " ".join(PEOPLE), capabilities=capabilities, settings=practised(), slow=True
    )
    sitting.speak("left")
    return sitting


def cards(sitting):
    return [(card["player"], card["direction"]) for card in sitting.of("card")[1:]]


def play(sitting, **directions):
    for player, direction in directions.items():
        sitting.speak(direction, voice=player, settle=False)


def test_an_unsure_card_is_asked_for_by_name_and_the_repeat_answers_the_same_call(sitting):
    play(sitting, red="right", green="right")
    assert sitting.speak("turbo", voice="blue", doubtful=True, settle=False).entries == (
        ("bunnies.ask", {"player": "Blue"}),
    )
    assert sitting.host.racers.asked == ("blue",)
    sitting.wait(2)
    play(sitting, blue="turbo")
    assert cards(sitting)[-1] == ("blue", "turbo")
    assert [card.answering for card in sitting.game.pile[1:]] == [0, 0, 0]
    assert len(sitting.calls) == 1


def questions(sitting):
    """Who was asked for a card, and whether for the second time."""
    kinds = {
        "bunnies.ask": "{player}",
        "bunnies.ask_again": "{player} again",
        "bunnies.say_again": "anyone",
    }
    entries = joined(*sitting.lines).entries
    return [kinds[key].format(**fields) for key, fields in entries if key in kinds]


def test_a_garble_asks_those_who_have_yet_to_answer_one_at_a_time(sitting):
    play(sitting, red="right")
    sitting.speak("Let's break this", settle=False)
    sitting.wait(1)
    assert questions(sitting) == [], "they may be about to answer"
    sitting.wait(1.5)
    assert (questions(sitting), sitting.host.racers.asked) == (["Blue"], ("blue",))
    play(sitting, blue="left")
    sitting.wait(0.5)
    assert (questions(sitting), sitting.host.racers.asked) == (["Blue", "Green"], ("green",))


def test_a_racer_whose_card_lands_before_their_turn_to_be_asked_is_not_asked(sitting):
    play(sitting, red="right")
    sitting.speak("Let's break this", settle=False)
    sitting.until(lambda: questions(sitting))
    play(sitting, green="left", blue="left")
    sitting.next_call()
    assert questions(sitting) == ["Blue"]


@pytest.mark.parametrize(
    "unclear", [{"text": "", "suspect": "red"}, {"text": "quit", "doubtful": True}]
)
def test_an_unclear_answer_to_a_question_is_the_asked_racers(sitting, unclear):
    play(sitting, red="right", green="right")
    sitting.speak("", suspect="blue", settle=False)
    sitting.wait(2.2)
    sitting.speak(**unclear, settle=False)
    sitting.wait(0.5)
    assert questions(sitting) == ["Blue", "Blue again"]


@pytest.mark.parametrize(("confidence", "is_asked"), [(0.7, True), (0.99, False)])
def test_an_unclear_card_may_hide_another(sitting, confidence, is_asked):
    sitting.speak("right", voice="red", confidence=confidence, settle=False)
    assert says(sitting.next_call(), "bunnies.ask", player="Blue") == is_asked


def test_a_second_card_in_one_voice_may_be_a_neighbours(sitting):
    play(sitting, red="right", green="right")
    play(sitting, green="left")
    assert questions(sitting) == ["Blue"]


def test_the_race_does_not_stop_before_a_racer_who_was_asked_has_answered(sitting):
    while sitting.game.hand("red").total() > 1:
        play(sitting, red=next(iter(sitting.game.hand("red"))))
        sitting.next_call()
    sitting.speak("", suspect="blue", settle=False)
    play(sitting, red=next(iter(sitting.game.hand("red"))))
    play(sitting, red="stop")
    sitting.until(lambda: questions(sitting))
    assert not sitting.of("stop")
    play(sitting, blue="left")
    sitting.until(lambda: sitting.of("stop"))
    assert (cards(sitting)[-1], sitting.of("stop")[0]["player"]) == (("blue", "left"), "red")


@pytest.mark.parametrize(("apart", "is_asked"), [(0.1, True), (0.6, False)])
def test_a_racer_who_may_have_been_drowned_out_by_two_others_is_asked(sitting, apart, is_asked):
    play(sitting, red="right")
    sitting.wait(apart)
    play(sitting, green="right")
    assert says(sitting.next_call(), "bunnies.ask", player="Blue") == is_asked


def test_a_doubtful_request_just_after_a_call_is_taken_for_garbled_cards(sitting):
    sitting.speak("hold on", doubtful=True, settle=False)
    sitting.wait(1.5)
    assert (sitting.host.paused_since, questions(sitting)) == (None, ["Red"])
    sitting.speak("hold on", settle=False)
    assert sitting.host.paused_since is not None


def test_the_race_goes_on_if_the_racer_who_was_asked_says_nothing(sitting):
    play(sitting, red="right", green="right")
    sitting.speak("", suspect="blue", settle=False)
    asked_at = sitting.now
    sitting.next_call()
    assert 2 < sitting.now - asked_at < 5


def test_chatter_cannot_stop_the_race(sitting):
    play(sitting, red="right", green="right")
    for _ in range(16):
        sitting.speak("", suspect="blue", settle=False)
        sitting.wait(0.6)
    assert len(sitting.calls) > 1


def test_the_question_waits_for_other_voices_to_end(sitting):
    play(sitting, red="right", green="right")
    sitting.session.advance(Tick(sitting.now, talking=True))
    sitting.session.hear([Decision("", None, 0, spoken=True, suspect="blue")], [None], sitting.now)
    assert sitting.wait(0.5, talking=True) == ""
    assert "?" in sitting.wait(0.1)


def test_no_call_begins_while_an_answer_is_being_spoken(sitting):
    play(sitting, red="right")
    sitting.wait(2.5, talking=True)
    ended = sitting.now
    sitting.next_call()
    assert sitting.of("call")[-1]["at"] == pytest.approx(ended + CALL_SECONDS, abs=0.2)


def test_after_a_card_that_cannot_be_played_the_call_stays_open_for_another(sitting):
    play(sitting, red="right", green="right", blue="stop")
    sitting.until(lambda: not sitting.host.wait.context.narrator.busy)
    sitting.wait(1.5)
    play(sitting, blue="straight")
    assert (cards(sitting)[-1], len(sitting.calls)) == (("blue", "straight"), 1)


def test_the_listener_is_told_which_words_would_make_no_sense(sitting):
    play(sitting, red="turbo")
    assert len(sitting.host.racers.unplayable["red"]) == 5
    sitting.next_call()
    assert sitting.host.racers.unplayable == {
        "red": ("turbo", "stop"),
        "blue": ("stop",),
        "green": ("stop",),
    }


def test_the_listener_expects_cards_while_someone_owes_one(sitting):
    (left,) = sitting.host.grammar.parse("go left")
    assert sitting.host.expectation.likes(left)
    play(sitting, red="turbo", blue="left", green="right")
    assert sitting.host.expectation.likes(left) is None
