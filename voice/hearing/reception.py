"""Watches one microphone for what keeps the players from being heard."""

from collections import deque

import numpy as np

from voice.audio import Samples
from voice.audio.spectra import FRAME, FULL_SCALE, frames
from voice.decision import Decision
from voice.hearing.front_end.interference import peak
from voice.hearing.front_end.noise_model import NoiseModel
from voice.reception import Reception, Trouble

_DEAD = 1.5e-4  # from the lowest sample to the highest: the last bits of 16
# In power: a background this loud (-38 dBFS) is to blame, and a peak this weak (-50) is far off.
_LOUD_ROOM, _WEAK_VOICE = 10**-3.8 * FULL_SCALE, 10**-5.0 * FULL_SCALE
_FAINT = 10**1.8  # a word's peak against the background
_ATTEMPT = 2.5  # seconds; anything longer was not meant for the game
_FAINT_MISSES = 3
_HISSES_FOR = frames(3.0)


class ReceptionWatch:
    def __init__(self, noise_model: NoiseModel, channel: int) -> None:
        self._noise_model, self._channel = noise_model, channel
        self._sounded_at = self._died_at = 0  # frames
        self._is_ungated = False
        self._misses: deque[Trouble | None] = deque(maxlen=_FAINT_MISSES)

    @property
    def reception(self) -> Reception:
        trouble = self._misses[-1] if all(self._misses) and self._is_full else None
        if self._noise_model.interference[self._channel].drowns_players:
            trouble = "too_loud"
        silent_for = (self._noise_model.now - self._sounded_at) * FRAME
        return Reception(silent_for, self._is_ungated, trouble)

    @property
    def _is_full(self) -> bool:
        return len(self._misses) == _FAINT_MISSES

    def hear(self, block: Samples) -> None:
        now = self._noise_model.now
        if np.ptp(block) < _DEAD:
            self._died_at = now
        else:
            self._sounded_at = now
            self._is_ungated |= now - self._died_at > _HISSES_FOR

    def note(self, heard: Decision) -> None:
        if heard.command and not heard.doubtful:
            self._misses.clear()
        elif 0 < heard.end - heard.start < _ATTEMPT:
            self._misses.append(self._cause(frames(heard.start), frames(heard.end) + 1))

    def _cause(self, start: int, end: int) -> Trouble | None:
        noise_model, channel = self._noise_model, self._channel
        level = peak(noise_model.power(channel, start, min(end, noise_model.now)))
        room = float((noise_model.noise[channel] + noise_model.interference[channel].mean).sum())
        if level > max(_FAINT * room, _WEAK_VOICE):
            return None
        return "too_loud" if room > _LOUD_ROOM else "too_far"
