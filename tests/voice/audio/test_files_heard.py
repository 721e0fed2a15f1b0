"""However a recording was saved, the real recogniser hears the same commands at the same times."""

import numpy as np
import pytest
import soxr

from grammars import load_grammar
from tests.support.recordings import by_ffmpeg, by_libsndfile, spoken, with_pauses
from voice.audio import RATE
from voice.hearing.recording import hear_recording
from voice.recognisers.registry import open_recogniser

WORDS = ("left", "right", "stop")


def at(rate, audio):
    return soxr.resample(audio, RATE, rate), rate


SAVED = {
    "8 bits at 8 kHz": lambda a: by_libsndfile(*at(8_000, a), "WAV", "PCM_U8"),
    "24 bits at 96 kHz": lambda a: by_libsndfile(*at(96_000, a), "WAV", "PCM_24"),
    "MP3": lambda a: by_ffmpeg(*at(44_100, a), "mp3", "libmp3lame"),
    "browser's WebM": lambda a: by_ffmpeg(*at(48_000, a), "webm", "libopus", {"live": "1"}),
    "phone's M4A": lambda a: by_ffmpeg(*at(44_100, a), "ipod", "aac"),
    "stereo": lambda a: by_libsndfile(np.outer(a, (1, 1)), RATE),
    "one side silent": lambda a: by_libsndfile(np.outer(a, (0, 1)), RATE),
    "very quiet": lambda a: by_libsndfile(a / 100, RATE),
    "clipped": lambda a: by_libsndfile((a * 10).clip(-1, 1), RATE),
    "offset": lambda a: by_libsndfile(a / 2 + 0.4, RATE),
}


@pytest.fixture(scope="module")
def hear(tmp_path_factory):
    recogniser, path = open_recogniser("whisper"), tmp_path_factory.mktemp("saved") / "a.wav"

    def words_and_starts(data):
        path.write_bytes(data)
        heard = list(hear_recording(str(path), recogniser, load_grammar("bunnies"), None, None))
        return tuple(one.command and one.command.text for one in heard), [h.start for h in heard]

    return words_and_starts


@pytest.fixture(scope="module")
def race():
    return with_pauses(*(spoken(word, "rms") for word in WORDS))


@pytest.fixture(scope="module")
def clean_starts(hear, race):
    return hear(by_libsndfile(race, RATE))[1]


@pytest.mark.parametrize("kind", SAVED)
def test_same_commands_as_a_clean_file(kind, hear, race, clean_starts):
    words, starts = hear(SAVED[kind](race))
    assert words == WORDS
    assert starts == pytest.approx(clean_starts, abs=0.2)


def test_speech_on_the_very_first_and_last_sample_is_heard(hear, race):
    loud = np.flatnonzero(np.abs(race) > 0.02)
    assert hear(by_libsndfile(race[loud[0] : loud[-1]], RATE))[0] == WORDS
