"""Speakers from Speech Commands, as racers.

The corpus is a folder whose index.tsv has `file`, `speaker` and `text` columns.
"""

import csv
from collections import defaultdict
from itertools import cycle

import numpy as np
import soxr

from voice.audio import RATE
from voice.audio.files import read_mono

FRAME = RATE // 100
# Nobody in the clips says "straight" or "turbo", so they have words of their own for those.
WORDS = {"left": "left", "straight": "up", "right": "right", "turbo": "go", "stop": "stop"}
_SIGN_IN_TAKES = 2


class RealVoice:
    """Signs in with two clips of each word, and races with the others."""

    def __init__(self, files, seed=0):
        self._chance = np.random.default_rng(seed)
        self._sign_in, self._race = {}, {}
        for card, text in WORDS.items():
            takes = [at_speaking_level(read_mono(f)) for f in self._chance.permutation(files[text])]
            self._sign_in[card] = cycle(takes[:_SIGN_IN_TAKES])
            self._race[card] = cycle(takes[_SIGN_IN_TAKES:])

    def say(self, card, racing, secret_word=None):
        """A clip has to be used again, so each time it has another speed and pitch."""
        clip = next((self._race if racing else self._sign_in)[card])
        speed = self._chance.uniform(*(0.98, 1.08) if racing else (0.98, 1.02))
        return soxr.resample(clip, RATE * speed, RATE)


def clips_by_speaker(corpus):
    speakers = defaultdict(lambda: defaultdict(list))
    with open(corpus / "index.tsv") as index:
        for row in csv.DictReader(index, delimiter="\t"):
            speakers[row["speaker"]][row["text"]].append(corpus / row["file"])
    return list(speakers.values())


def regulars(corpus):
    """The files, by word, of each speaker who has enough of them to sign in and race."""
    return [
        files
        for files in clips_by_speaker(corpus)
        if all(len(files[text]) > _SIGN_IN_TAKES for text in WORDS.values())
    ]


def loud_frames(audio, below_peak_db=28):
    power = (audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1)
    return np.flatnonzero(power > power.max() * 10 ** (-below_peak_db / 10))


def at_speaking_level(clip):
    loud = loud_frames(clip)
    return clip * (0.06 / clip[loud[0] * FRAME : (loud[-1] + 1) * FRAME].std())


def has_clear_end(clip):
    """If noise runs on to a clip's end, the word would seem to end there, and the wait be short."""
    return loud_frames(clip)[-1] < len(clip) // FRAME - 5
