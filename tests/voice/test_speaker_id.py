from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.support.recordings import spoken, with_pauses
from voice.audio import RATE
from voice.errors import BadInput
from voice.speaker_id.voice_book import VoiceBook

TABLE = {"red": "slt", "blue": "rms", "green": "awb", "yellow": "en-us+f4"}


def sign_in(voice, **manner):
    return with_pauses(*(spoken(w, voice, **manner) for w in ("left", "right", "turbo", "stop")))


def word(text, voice, pace=1.15, pitch=1.06):
    """Said a little faster and higher than at sign-in."""
    return with_pauses(spoken(text, voice, pace, pitch), pause=0.15)


def signed_in(**voices):
    book = VoiceBook()
    for player, voice in voices.items():
        book.enrol(player, sign_in(voice))
    return book


@pytest.fixture(scope="module")
def book():
    return signed_in(**TABLE)


@pytest.mark.parametrize("player", TABLE)
def test_a_word_goes_to_its_speaker_even_if_it_was_not_said_at_sign_in(player, book):
    heard = [book.identify(word(text, TABLE[player])) for text in ("left", "stop", "straight")]
    assert heard == [player] * 3


@pytest.mark.parametrize("gain", [0.01, 4])
def test_distance_or_clipping_does_not_change_who_it_is(gain, book):
    assert book.identify((word("right", "rms") * gain).clip(-1, 1)) == "blue"


def test_excited_player_is_still_known(book):
    assert book.identify(word("turbo", "rms", pace=1.3, pitch=1.3)) == "blue"


def test_everyone_is_told_apart_through_one_poor_microphone_in_a_noisy_room():
    rng = np.random.default_rng(0)
    room = rng.standard_normal(3_000) * np.exp(-np.arange(3_000) / 600) * 0.03
    room[:2] = 1, -0.9

    def across_the_room(audio):
        heard = np.convolve(audio, room)[: len(audio)]
        return (heard + rng.standard_normal(len(heard)) * heard.std() / 15).astype(np.float32)

    book = VoiceBook()
    for player, voice in TABLE.items():
        book.enrol(player, across_the_room(sign_in(voice)))
    assert [book.identify(across_the_room(word("right", v))) for v in TABLE.values()] == [*TABLE]


def test_a_voice_unlike_all_that_signed_in_is_nobody():
    men = signed_in(red="rms", blue="awb")
    assert men.identify(word("left", "en-us+f4")) is None
    assert signed_in(red="slt").identify(word("left", "rms")) is None
    assert signed_in(red="slt").identify(word("left", "slt")) == "red"


def test_twins_are_reported_as_alike_and_never_guessed_between():
    twins = signed_in(red="slt", green="rms")
    twins.enrol("blue", sign_in("slt"))
    assert twins.too_alike() == [("red", "blue")]
    assert twins.identify(word("left", "slt")) is None
    assert twins.identify(word("left", "rms")) == "green"


def test_one_person_signing_in_twice_is_noticed():
    book = signed_in(red="awb")
    book.enrol("blue", sign_in("awb", pace=1.1, pitch=1.04))
    assert book.too_alike() == [("red", "blue")]


def test_different_voices_are_not_reported_as_alike(book):
    assert book.too_alike() == []


def test_enrolling_again_adds_to_what_is_known():
    book = signed_in(red="slt", blue="awb")
    book.enrol("red", sign_in("rms"))
    assert book.players == ("red", "blue")
    assert [book.identify(word("left", voice)) for voice in ("slt", "rms")] == ["red", "red"]


def test_a_whispered_sample_is_enrolled():
    assert signed_in(red="en-us+whisper").players == ("red",)


def test_with_nobody_enrolled_a_word_is_nobodys():
    assert VoiceBook().identify(word("left", "slt")) is None


def clatter():
    knock = np.random.default_rng(1).standard_normal(3_000) * np.exp(-np.arange(3_000) / 500)
    return with_pauses(*[0.2 * knock.astype(np.float32)] * 4)


NO_SPEECH = {
    "nothing": lambda: np.zeros(0, np.float32),
    "silence": lambda: np.zeros(RATE, np.float32),
    "hiss": lambda: with_pauses(pause=3) * 100,
    "hum": lambda: with_pauses(pause=1) + np.sin(np.arange(RATE, dtype=np.float32) * 0.04) / 9,
    "not numbers": lambda: np.full(RATE, np.nan, np.float32),
    "clatter": clatter,
}


@pytest.mark.parametrize("kind", NO_SPEECH)
def test_sample_without_speech_is_refused_and_is_nobody(kind):
    book = signed_in(blue="rms")
    with pytest.raises(BadInput, match="no speech in red's sample"):
        book.enrol("red", NO_SPEECH[kind]())
    assert book.players == ("blue",)
    assert book.identify(NO_SPEECH[kind]()) is None


def test_long_silences_and_a_dropped_spoon_do_not_spoil_a_sample():
    book = signed_in(blue="awb")
    book.enrol("red", np.concatenate([with_pauses(pause=30), clatter(), sign_in("rms") / 4]))
    assert book.identify(word("left", "rms")) == "red"


def test_players_can_sign_in_while_words_are_being_identified():
    book, left, sample = signed_in(red="slt"), word("left", "slt"), sign_in("rms")
    with ThreadPoolExecutor(4) as pool:
        enrolled = [pool.submit(book.enrol, f"guest {n}", sample) for n in range(6)]
        heard = list(pool.map(book.identify, [left] * 12))
    assert [future.result() for future in enrolled] == [None] * 6
    assert heard == ["red"] * 12
    assert len(book.players) == 7
