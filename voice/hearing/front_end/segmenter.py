"""Finds where utterances begin and end in one microphone.

The frames not yet settled are judged afresh each time, against the noise as it is known now. So a
word on the very first sample is found once quiet follows it, and a tap that was turned on stops
looking like a voice.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice.audio.spectra import HISSES, VOWELS, frames
from voice.hearing.front_end.noise_model import NOISE_FRAMES, NoiseModel

# The silence that ends an utterance. Shorter answers sooner, but splits words at a "p" or "t".
PAUSE = frames(0.16)
LONGEST = frames(7.0)  # a whole hand of cards in one breath
# Power against the background, averaged over bands, for a vowel and for any part of a word.
_VOWEL, _AUDIBLE = 4.0, 2.2
# Leftover echo comes in bursts, so a vowel must have this many times its expected power.
_OVER_ECHO = 4.0
_SHORTEST_VOWEL = frames(0.064)  # clicks and clatter are shorter
CONSONANTS = frames(0.35)  # how far a word reaches beyond its vowels
# Power, against the utterance's loudest frame, under which are only breath and the room's ring.
_VOWEL_RANGE, RANGE = 10**-2.2, 10**-3.0
_LEAD = frames(0.144)  # the longest gap between a first consonant and its vowel


@dataclass(frozen=True)
class Span:
    """Frames from `start` up to `end`."""

    start: int
    end: int
    cut_off: bool = False  # the voice went on


class Segmenter:
    def __init__(self, noise_model: NoiseModel, channel: int) -> None:
        self._noise_model, self._channel = noise_model, channel
        self._settled = 0
        self._last_peak, self._last_end = 0.0, 0
        self.begun: int | None = None  # the frame at which a sound that is not settled began
        self.voice = False  # whether that sound has a vowel

    def advance(self, ending: bool = False) -> Span | None:
        """The next utterance that has ended, if there is one."""
        first, now = self._settled, self._noise_model.now
        self.begun, self.voice = None, False
        if first == now:
            return None
        power = self._noise_model.power(self._channel, first, now)
        background = self._noise_model.background(self._channel, first, now)
        ratio = np.minimum(power / background, 30)
        low, high = ratio[:, VOWELS].mean(axis=1), ratio[:, HISSES].mean(axis=1)
        audible = np.maximum(low, high) > _AUDIBLE
        if audible.any():
            level = np.maximum(power - background, 0).sum(axis=1)
            echo = self._noise_model.echo(self._channel, first, now).sum(axis=1)
            vowel = (low > _VOWEL) & (level > _OVER_ECHO * echo)
            if ceiling := self._noise_model.interference[self._channel].ceiling:
                vowel &= _near(power.sum(axis=1) > ceiling)
            if span := self._utterance(vowel, audible, level, ending):
                return span
        if not self.voice and now > NOISE_FRAMES // 2 + CONSONANTS:
            self._settled = max(first, now - CONSONANTS - _SHORTEST_VOWEL)
        return None

    def skip_to(self, frame: int) -> None:
        """Ends the utterance that is going on at this frame, without reporting it."""
        if frame > self._settled:
            power = self._noise_model.power(self._channel, self._settled, frame)
            self._last_peak = float(power.sum(axis=1).max())
            self._settled = self._last_end = frame
        self.begun, self.voice = None, False

    def _utterance(
        self,
        vowel: NDArray[np.bool_],
        audible: NDArray[np.bool_],
        level: NDArray[np.float32],
        ending: bool,
    ) -> Span | None:
        first, count = self._settled, len(level)
        # What is left of the last utterance is no new one.
        since = first + np.arange(count) - self._last_end
        vowel &= level > self._last_peak * _VOWEL_RANGE * 0.93**since
        vowels = sustained(vowel)
        if not len(vowels):
            if audible[-3:].sum() > 1:
                self.begun = first + _reach(audible, count - 1, -1, _LEAD)
            return None
        end = int(vowels[0])
        while True:
            peak = float(level[vowels[vowels <= end]].max())
            heard = audible & (level > peak * RANGE)
            strong = vowels[level[vowels] > peak * _VOWEL_RANGE]
            last_vowel = int(strong[strong <= end][-1])
            reached = _reach(heard, last_vowel, 1, PAUSE)
            joined = strong[(strong > end) & (strong <= reached + PAUSE)]
            if not len(joined):
                break
            end = int(joined[-1])
        start = first + _reach(heard, int(strong[0]), -1, _LEAD)
        # A vowel that has only just begun may yet belong to it.
        pause = PAUSE + _SHORTEST_VOWEL if vowel[-1] and heard[-1] else PAUSE
        paused = ending or count - reached > pause
        if not paused and count < LONGEST:
            self.begun, self.voice = start, True
            return None
        self._settled = self._last_end = first + reached + 1
        self._last_peak = peak
        return Span(start, self._settled, not paused)


def _near(flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The frames beside two flagged ones, since a vowel is weaker on either side of its peak."""
    near: NDArray[np.bool_] = np.convolve(flags, np.ones(5))[2:-2] >= 2
    return near


def sustained(flags: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The frames that lie in a run too long for a click."""
    if len(flags) < _SHORTEST_VOWEL:
        return np.empty(0, np.intp)
    window = np.ones(_SHORTEST_VOWEL)
    whole = np.convolve(flags, window, "valid") == _SHORTEST_VOWEL
    return np.flatnonzero(np.convolve(whole, window))


def _reach(heard: NDArray[np.bool_], vowel: int, step: int, gap: int) -> int:
    """The farthest frame from a vowel, one way, that is still part of its word."""
    reached = vowel
    for frame in range(vowel + step, vowel + step * CONSONANTS, step):
        if not 0 <= frame < len(heard) or abs(frame - reached) > gap:
            break
        if heard[frame]:
            reached = frame
    return reached
