"""A television, music or other people's talk: unsteady sound that goes on under the players.

It is known by lasting longer than any utterance, or by a nearer voice rising out of it.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice.audio import Samples
from voice.audio.spectra import BANDS, FULL_SCALE, frames

SLICE = frames(0.256)  # about a syllable, so that each slice of talk has a vowel's peak in it
_BUSY = 4.0  # a slice's peak, in power, against the steady noise
# All in slices. It has lasted when so many of those remembered were busy: fewer, once it is known.
_REMEMBERED, _LASTING, _STILL_LASTING = 40, 30, 16
# Sound as loud as the players may be the players. It counts once it has run this long, and stops
# counting at a pause. Sound that is well under them is waited for through a longer one.
_RUN, _PAUSE, _LONG_PAUSE = 10, 2, 12
_NO_PLAYERS_AFTER = 80  # of sound at their level with no command: that level was a mistake
_RISES_AFTER, _RISE = 6, 12.0  # a voice this many times stronger shows up a run this long
# In power, against the usual peak: what interference seldom reaches, and a voice must.
_HEADROOM = 4.5
_LOUD_SHARE = 90  # the percentile of each band that stands for it at its loudest
_COMMANDS_REMEMBERED = 8
_USUAL_PEAK = 10**-2.8 * FULL_SCALE  # a player's, until one has been heard: -28 dBFS
_NOTHING = np.zeros(BANDS, np.float32)


@dataclass
class _Slice:
    end: int  # frame
    power: Samples  # [SLICE, bands], above the steady noise
    peak: float
    is_busy: bool


class Interference:
    """In one microphone. Its spectra and ceiling are zero while there is none."""

    def __init__(self) -> None:
        self.mean = self.loudest = _NOTHING
        self.ceiling = 0.0  # the power that a player's vowel must exceed
        self.drowns_players = False
        self._slices: deque[_Slice] = deque(maxlen=_REMEMBERED)
        self._commands: deque[float] = deque(maxlen=_COMMANDS_REMEMBERED)  # their peaks
        self._rises_from = np.inf
        self._drowned_for = 0  # slices since the last command

    @property
    def players_peak(self) -> float | None:
        """Of the quieter players' commands."""
        return float(np.percentile(self._commands, 25)) if self._commands else None

    def hear(self, power: Samples, noise: Samples, end: int) -> None:
        """Takes a slice that neither the loudspeaker nor a neighbour accounts for."""
        above = np.maximum(power - noise, 0)
        level = peak(above)
        # Sound with no gaps lifts the steady noise, which must not make it seem to have paused.
        is_as_before = level > self.ceiling / _HEADROOM / _BUSY > 0
        self._slices.append(_Slice(end, above, level, is_as_before or level > _BUSY * noise.sum()))
        self._estimate()

    def watch_for_a_voice(self, level: float) -> None:
        """Takes the power of the latest frames."""
        if not self.ceiling and level > self._rises_from:
            self._adopt(list(self._slices)[-_RISES_AFTER:])

    def player_spoke(self, start: int, end: int, level: float) -> None:
        """These frames held a command, so they are no interference."""
        others = [s for s in self._slices if s.end <= start or s.end - SLICE >= end]
        busy = [s for s in others if s.is_busy]
        # A television says a command now and then. Its level must not be taken for the players'.
        if len(busy) < _STILL_LASTING or level > 2 * _ceiling(busy):
            self._commands.append(level)
        self._drowned_for = 0
        self._slices = deque(others, maxlen=_REMEMBERED)
        self._rises_from = np.inf

    def _estimate(self) -> None:
        flags = "".join("x" if s.is_busy else " " for s in self._slices)
        quiet = len(flags) - len(flags.rstrip())
        run = len(flags.rpartition(" " * _PAUSE)[2])
        latest = [s.peak for s in self._slices][-_RISES_AFTER:]
        is_unbroken = flags.endswith("x" * _RISES_AFTER)
        self._rises_from = _RISE * float(np.median(latest)) if is_unbroken else np.inf
        has_lasted = flags.count("x") >= (_STILL_LASTING if self.ceiling else _LASTING)
        self.drowns_players = False
        if not (has_lasted or self.ceiling):
            return
        busy = [s for s in self._slices if s.is_busy]
        under = [s for s in busy if s.peak < self.ceiling]
        own = under if 4 * len(under) > len(busy) else busy  # else it has been turned up
        players = self.players_peak
        is_far = bool(own) and _ceiling(own) < (players or _USUAL_PEAK)
        if players and not is_far:
            self.drowns_players, goes_on = has_lasted and run >= _RUN, False
            self._drowned_for += has_lasted
            if self._drowned_for > _NO_PLAYERS_AFTER:
                self._commands.clear()
        elif has_lasted and is_far:
            goes_on = quiet < _LONG_PAUSE
        else:
            goes_on = quiet < _PAUSE and (bool(self.ceiling) or run >= _RUN)
        if goes_on and own:
            self._adopt(own)
        else:
            self.mean, self.loudest, self.ceiling = _NOTHING, _NOTHING, 0.0

    def _adopt(self, slices: list[_Slice]) -> None:
        self.ceiling = _ceiling(slices)
        power = np.concatenate([s.power for s in slices if s.peak <= self.ceiling])
        self.mean = power.mean(axis=0)
        self.loudest = np.percentile(power, _LOUD_SHARE, axis=0).astype(np.float32)


def peak(power: Samples) -> float:
    """The strongest 64 ms of [frames, bands]."""
    return float(np.convolve(power.sum(axis=1), np.full(4, 0.25), "same").max())


def _ceiling(slices: list[_Slice]) -> float:
    return _HEADROOM * float(np.median([s.peak for s in slices]))
