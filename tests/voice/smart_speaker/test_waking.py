import pytest

from grammars import load_grammar
from tests.support.recordings import spoken, with_pauses
from voice.decision import Decision
from voice.fixtures.generate.speech_programs import FLITE_VOICES
from voice.hearing.listener import Listener
from voice.recognisers.registry import open_recogniser
from voice.session.listening_thread import ListenerReport
from voice.smart_speaker.waking import wait_for_wake, wake_in


class EarThatHeard:
    def __init__(self, *heard):
        self._heard = heard

    def report_to(self, post):
        post(ListenerReport(self._heard, 99, [], speaking=False))


def words(text, start, doubtful=False):
    (command,) = load_grammar("wake").parse(text)
    return Decision(text, command, start, spoken=True, doubtful=doubtful)


@pytest.fixture(scope="module")
def recogniser():
    return open_recogniser("whisper")


def woken_by(recogniser, text, voice):
    listener = Listener(recogniser, load_grammar("wake"))
    heard = listener.feed(with_pauses(spoken(text, voice))[:, None]) + listener.flush()
    return [dict(wake.slots) for wake in map(wake_in, heard) if wake]


def test_its_own_last_words_and_doubtful_ones_do_not_wake_it():
    ear = EarThatHeard(
        words("let's play", start=9.5),
        words("let's play", start=11, doubtful=True),
        words("let's play football", start=13),
        words("let's play cruise", start=15),
    )
    assert wait_for_wake(ear, since=10, mind=lambda: None).slots == {"game": "cruise"}


@pytest.mark.parametrize(
    ("transcript", "game"),
    [
        ("Let's play crash test bodies.", "bunnies"),
        ("Let's play Kritter Crews", "cruise"),
        ("Let's play tennis!", None),
        ("Let's play the radio", None),
        ("Let's play hide and seek", None),
        ("I like bunnies", None),
    ],
)
def test_a_misheard_game_wakes_it_but_another_game_does_not(transcript, game):
    wake = wake_in(Decision(transcript, None, 0, spoken=True))
    assert (wake and wake.slots["game"]) == game


@pytest.mark.parametrize("voice", FLITE_VOICES)
def test_the_wake_phrase_wakes_it_and_names_the_game(recogniser, voice):
    assert woken_by(recogniser, "let's play", voice) == [{}]
    assert woken_by(recogniser, "let's play crash test bunnies", voice) == [{"game": "bunnies"}]


@pytest.mark.parametrize("talk", ["yesterday", "nice day", "let's stay", "let's play outside"])
def test_talk_that_sounds_like_it_does_not(recogniser, talk):
    assert woken_by(recogniser, talk, "slt") == []
