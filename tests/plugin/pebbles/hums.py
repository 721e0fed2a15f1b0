"""A recogniser that knows only how long a sound is: short is "take one", long is "take two"."""

import numpy as np

from voice.audio import RATE
from voice.recognisers.recogniser import Transcript
from voice.recognisers.registry import RecogniserKind


class Hums:
    calibration = ""

    def recognise(self, audio, grammar, expectation):
        loud = np.flatnonzero(np.abs(audio) > np.abs(audio).max() / 4)
        text = "take two" if loud[-1] - loud[0] > 0.6 * RATE else "take one"
        yield [Transcript(text)]


class HumsKind(RecogniserKind):
    name = "hums"

    def open(self, model):
        return Hums()
