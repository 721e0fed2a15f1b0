"""Fits each of one player's words to a stretch of sound, with everything else in it held fixed.

A cost is a Huber loss on the logarithm of power, averaged over bands and summed over frames.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples
from voice.hearing.race_words.embeddings import WordEmbeddings
from voice.hearing.race_words.features import BANDS
from voice.hearing.race_words.templates import LEVEL_STEP, LEVELS, SHIFTS, Vocabulary

_FLOOR = 10**-3.2  # under the loudest cell, nothing counts. Deeper hears more of the room.
_KNEE = 1.3  # of the loss; beyond it, one bad cell cannot outweigh many good ones
# A word is tried this loud against the loudest frame, and then a level step down at a time.
_LOUDEST, _GAINS = 0.8, 3
_WARP_COST = 0.06  # for each frame held or skipped
_WORD_COST = 0.15  # more invents fewer words, and misses more quiet ones
_UNPLAYABLE_COST = 0.6  # more mends more mishearings, and turns more slips of the tongue into cards
_FORGIVEN_LEVEL = 0.6  # the share of a frame's error in loudness that alignment overlooks
_RING = 0.3  # the share of a word's last power that the room keeps from frame to frame
# A frame's cost counts less and less beyond this, so that a word gains little by covering a breath.
_FOREIGN = 0.4
_UNSAID = 0.06  # a word is not over while a frame this loud is to come
_SHORTEST_BEGINNING = 3  # frames of a word that is still being said

# No two takes are alike, so a template may be bent to fit, at these costs.
_SHIFT_COSTS = 0.08 * np.abs(np.log([pitch for pitch, _ in SHIFTS])).astype(np.float32)
_FRAME_GAIN_STIFFNESS = 0.15
_TILTS = np.cos(np.pi * np.outer(np.arange(BANDS) + 0.5, np.arange(4)) / BANDS).astype(np.float32)
_TILT_STIFFNESS = np.array([0.02, 1.5, 1.5, 1.5], np.float32)  # the first is plain loudness
# Logarithms of power against the usual between which a word costs nothing more: -5 to 12 dB.
USUAL_GAINS, _ODD_GAIN_COST = (-1.2, 2.8), 0.3

_Indices = NDArray[np.intp]


class Window:
    """Sound to explain, [frames, bands], scaled so that its loudest frame sums to 1."""

    def __init__(
        self, power: Samples, background: Samples, uncertain: Samples, open_ended: bool = False
    ) -> None:
        """`background` is expected with no word at all. Under `uncertain`, anything goes."""
        above = np.maximum(power - background - uncertain, 0)
        self.peak = float(above.sum(axis=1).max()) + 1e-20
        self.voices = np.maximum(power - background, 0.1 * power) / self.peak
        floor = _FLOOR * above.max() + uncertain + 1e-20
        self.observed = np.log((power + floor) / self.peak)
        self.silence = (background + floor) / self.peak
        self.noise = float(background.sum(axis=1).min()) / self.peak
        self.open_ended = open_ended  # a word may run on past the last frame

    def __len__(self) -> int:
        return len(self.observed)

    def errors(self, predicted: Samples) -> Samples:
        errors: Samples = self.observed - np.log(predicted)
        return errors

    def cost(self, predicted: Samples) -> Samples:
        costs: Samples = _tempered(loss(self.errors(predicted)).mean(axis=-1)).sum(axis=-1)
        return costs


@dataclass(frozen=True)
class Talker:
    """What is known of one player before the window is heard."""

    words: Vocabulary
    not_before: int = 0  # the frame at which their last word ended
    unplayable: tuple[str, ...] = ()  # cards
    embeddings: WordEmbeddings | None = None
    usual_gain: float = 0.0  # of their words against their takes, as a logarithm of power


@dataclass(frozen=True, eq=False)
class Fit:
    card: str
    start: int  # frames of the window
    end: int
    power: Samples  # what it adds to the window
    penalty: float  # for being a word at all, and for all that was bent
    cost: float  # of the window with this word in it, less the other words' penalties
    gain: float  # against their usual, as a logarithm of power
    unsaid: float  # the loudest frame of the template that is yet to come, of 1
    stretch: float  # its length over the template's

    def __len__(self) -> int:
        return self.end - self.start

    @property
    def is_over(self) -> bool:
        return self.unsaid <= _UNSAID


def loss(errors: Samples) -> Samples:
    slopes = np.clip(errors, -_KNEE, _KNEE)
    losses: Samples = slopes * (errors - 0.5 * slopes)
    return losses


def _tempered(frame_costs: Samples) -> Samples:
    tempered: Samples = np.log1p(np.maximum(frame_costs, 0) / _FOREIGN)
    return np.float32(_FOREIGN) * tempered


def fit_words(window: Window, rest: Samples, talker: Talker) -> list[Fit]:
    """The best fit of each card's word. `rest` is the power predicted without this talker."""
    words = talker.words
    local = _local_costs(window, rest, words)
    local[: talker.not_before, :, words.position >= 0] = np.inf
    totals = _warp(local)
    paths = _best_paths(totals, words, window.open_ended)
    if not paths:
        return []
    power, bending, gains = _bend(window, rest, words, paths)
    costs = window.cost(rest + power)
    fits = []
    for n, path in enumerate(paths):
        gain = float(gains[n] + np.log(window.peak / words.peak)) - talker.usual_gain
        oddness = max(0, USUAL_GAINS[0] - gain, gain - USUAL_GAINS[1])
        warps = np.count_nonzero(np.diff(path.states) != 1)
        penalty = (
            _WORD_COST + _WARP_COST * int(warps) + _ODD_GAIN_COST * oddness + float(bending[n])
        )
        take = words.take_of_state[path.states[0]]
        penalty += _UNPLAYABLE_COST * (words.takes[take].card in talker.unplayable)
        to_come = words.power[0, path.states[-1] + 1 : words.last_states[take] + 1]
        fits.append(
            Fit(
                words.takes[take].card,
                path.start,
                path.end,
                power[n],
                penalty,
                float(costs[n]) + penalty,
                gain,
                float(to_come.sum(axis=1).max(initial=0)),
                len(path.states) / len(words.takes[take].template),
            )
        )
    return fits


@dataclass(frozen=True)
class _Path:
    gain: int
    start: int
    states: _Indices

    @property
    def end(self) -> int:
        return self.start + len(self.states)


def _local_costs(window: Window, rest: Samples, words: Vocabulary) -> Samples:
    """[frames, gains, states]: what each state would add to each frame's cost."""
    levels = _LOUDEST * np.exp(-LEVEL_STEP * np.arange(LEVELS + _GAINS - 1, dtype=np.float32))
    predicted = rest[:, None] + levels[:, None]
    errors = window.observed[:, None] - np.log(predicted)
    pull = np.clip(errors, -_KNEE, _KNEE) * levels[:, None] / predicted
    tables = np.stack([loss(errors), pull]) / BANDS
    by_gain = np.stack([tables[:, :, gain : gain + LEVELS] for gain in range(_GAINS)], axis=2)
    costs, pulls = (by_gain.reshape(-1, LEVELS * BANDS) @ words.blend).reshape(
        2, len(window), _GAINS, -1
    )
    costs = _tempered(costs - _FORGIVEN_LEVEL * pulls * pulls)
    costs -= _tempered(loss(window.errors(rest)).mean(axis=1))[:, None, None]
    costs[:, :, words.position == -1] = -_WARP_COST  # so that waiting is free
    costs[:, :, words.position < -1] = np.inf
    local: Samples = costs
    return local


def _warp(local: Samples) -> Samples:
    """Dynamic time warping: the least cost of reaching each state, before each frame and after."""
    flat = local.reshape(len(local), -1)
    totals = np.full((len(flat) + 1, flat.shape[1]), np.inf, np.float32)
    totals[0, flat[0] == np.float32(-_WARP_COST)] = 0
    for before, now, costs in zip(totals, totals[1:, 2:], flat[:, 2:], strict=False):
        np.minimum(before[2:], before[:-2], out=now)
        now += _WARP_COST
        np.minimum(now, before[1:-1], out=now)
        now += costs
    return totals.reshape(len(totals), *local.shape[1:])


def _best_paths(totals: Samples, words: Vocabulary, open_ended: bool) -> list[_Path]:
    endings = totals[:, :, words.last_states]
    paths = []
    for card in range(len(words.cards)):
        takes = np.flatnonzero(words.card_of_state[words.last_states] == card)
        whole = endings[:, :, takes]
        end, gain, take = np.unravel_index(whole.argmin(), whole.shape)
        state = words.last_states[takes[take]]
        if open_ended:
            states = np.flatnonzero(
                (words.card_of_state == card) & (words.position >= _SHORTEST_BEGINNING - 1)
            )
            begun = totals[-1][:, states]
            if begun.min(initial=np.inf) < totals[end, gain, state]:
                gain, place = np.unravel_index(begun.argmin(), begun.shape)
                end, state = np.intp(len(totals) - 1), states[place]
        if np.isfinite(totals[end, gain, state]):
            first = int(words.first_states[words.take_of_state[state]])
            paths.append(_trace_back(totals[:, gain], int(gain), int(end), int(state), first))
    return paths


def _trace_back(totals: Samples, gain: int, frame: int, state: int, first: int) -> _Path:
    states = []
    while state >= first:
        states.append(state)
        frame -= 1
        skipped, stepped, held = totals[frame, state - 2 : state + 1].tolist()
        if stepped <= min(skipped, held) + _WARP_COST:
            state -= 1
        elif skipped < held:
            state -= 2
    return _Path(gain, frame, np.array(states[::-1]))


def _bend(
    window: Window, rest: Samples, words: Vocabulary, paths: list[_Path]
) -> tuple[Samples, Samples, Samples]:
    """Each path's power once its pitch, tone and loudness suit the sound; the costs; the gains."""
    states = np.zeros((len(paths), len(window)), np.intp)
    scale = np.zeros((len(paths), len(window), 1), np.float32)
    for n, path in enumerate(paths):
        states[n, path.start : path.end], states[n, path.end :] = path.states, path.states[-1]
        scale[n, path.start :, 0] = _RING ** np.maximum(
            0, np.arange(path.start, len(window)) - path.end + 1
        ).clip(max=20)
    gains = np.log(_LOUDEST) - LEVEL_STEP * np.array([path.gain for path in paths], np.float32)
    scale *= np.exp(gains)[:, None, None]
    tilts = np.zeros((len(paths), len(_TILT_STIFFNESS)), np.float32)

    def slopes(power: Samples) -> tuple[Samples, Samples]:
        """The first and second derivatives of the cost, for a Gauss-Newton step in log power."""
        predicted = rest + power
        share, errors = power / predicted, window.errors(predicted)
        weights = share / np.maximum(np.abs(errors) * np.float32(BANDS / _KNEE), np.float32(BANDS))
        return np.multiply(weights, errors), np.multiply(weights, share)

    def retilt(power: Samples) -> Samples:
        pull, curvature = (cells.sum(axis=1) for cells in slopes(power))
        system = (_TILTS.T * curvature[:, None]) @ _TILTS + np.diag(_TILT_STIFFNESS)
        step = np.linalg.solve(system, (pull @ _TILTS - _TILT_STIFFNESS * tilts)[:, :, None])
        tilts[:] += step[:, :, 0].clip(-1.5, 1.5)
        tones: Samples = np.exp(tilts @ _TILTS.T)[:, None]
        return tones

    copies = words.power[:, states] * scale
    tone = retilt(copies[0])
    by_shift = loss(window.errors(rest + copies * tone)).sum(axis=(2, 3)) / BANDS
    shift_costs = _SHIFT_COSTS[:, None] * [len(path.states) for path in paths]
    chosen = (by_shift + shift_costs).argmin(axis=0), np.arange(len(paths))
    power = copies[chosen]
    power *= retilt(power * tone)
    pull, curvature = (cells.sum(axis=2) for cells in slopes(power))
    frame_gains = pull / (curvature + _FRAME_GAIN_STIFFNESS)
    power *= np.exp(frame_gains)[:, :, None]
    costs = (
        shift_costs[chosen]
        + 0.5 * (_TILT_STIFFNESS * tilts**2).sum(axis=1)
        + 0.5 * _FRAME_GAIN_STIFFNESS * (frame_gains**2).sum(axis=1)
    )
    return power, costs, gains + tilts[:, 0]
