"""A recogniser that knows only how long a sound is: short is "take one", long is "take two"."""

import numpy as np

from voice.audio import RATE
from voice.recognisers.recogniser import Recognition
from voice.recognisers.registry import RecogniserKind


class Hums:
    def recognise(self, audio, grammar):
        loud = np.flatnonzero(np.abs(audio) > np.abs(audio).max() / 4)
        text = "take two" if loud[-1] - loud[0] > 0.6 * RATE else "take one"
        return Recognition(text, grammar.parse(text))

    def glance(self, audio, grammar):
        return Recognition("hum")  # it cannot know until the sound is over


class HumsKind(RecogniserKind):
    name = "hums"

    def open(self, model):
        return Hums()
