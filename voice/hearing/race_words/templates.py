"""What a player's words look like: one template for each time a word was said."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from voice.audio import Samples
from voice.hearing.race_words import features
from voice.hearing.race_words.features import BANDS, BINS

CARDS = ("left", "straight", "right", "turbo", "stop")  # in the order of a sign-in

# Each template is also kept higher and lower: the factors for its pitch and for its formants.
# A raised voice lifts its pitch far more than its formants.
SHIFTS = ((1.0, 1.0), (0.93, 0.98), (1.07, 1.04), (1.15, 1.08), (1.28, 1.08), (1.45, 1.1))
_ENVELOPE = 28  # cepstral coefficients: below the period of a 570 Hz voice

_DEPTH = 10**-2.2  # in power, under a word's loudest frame: deeper takes in breath and the room
_LONGEST_GAP = features.frames(0.16)  # inside a word, as before the "t" of "left"

# Levels in a template are rounded between these, so that matching is one matrix product.
LEVEL_STEP, LEVELS = 1.38, 8  # 6 dB as a logarithm of power; down from the loudest frame's total
# The states before each template: two that no path may cross, then one in which a path waits.
PADDING = 3


@dataclass(frozen=True, eq=False)
class Take:
    """A player saying a card's word once."""

    card: str
    audio: Samples = field(repr=False)
    transcript: str = ""  # what the recogniser made of it
    stored: "Template | None" = None  # all that is left of one from an earlier day, with no audio

    @cached_property
    def template(self) -> "Template":
        return self.stored or Template(self.audio)

    @property
    def power(self) -> Samples:
        """[frames, bands], with some quiet around the word."""
        if self.stored:
            return np.pad(self.stored.power[0] * self.stored.peak, ((PADDING, PADDING), (0, 0)))
        return features.mel(features.power_spectrogram(self.audio))


class Template:
    embedding: Samples | None = None  # only if it was kept without its audio

    def __init__(self, audio: Samples) -> None:
        audio = np.pad(audio, 2 * BINS)
        bins = features.power_spectrogram(audio)
        levels = features.mel(bins).sum(axis=1)
        self.peak = float(levels.max()) + 1e-20
        word = _word(levels)
        self.power = features.mel(_shifted(bins[word] / self.peak))  # [shift, frame, band]
        self.audio = features.cut_out(audio, word.start, word.stop)

    def __len__(self) -> int:
        return int(self.power.shape[1])


class Vocabulary:
    """One player's templates end to end, as the states of one search."""

    def __init__(self, takes: Sequence[Take]) -> None:
        self.takes = tuple(takes)
        templates = [take.template for take in takes]
        lengths = np.array([len(template) for template in templates])
        self.last_states = np.cumsum(lengths + PADDING) - 1
        self.first_states = self.last_states - lengths + 1
        self.cards = tuple(dict.fromkeys(take.card for take in takes))
        self.peak = float(np.median([template.peak for template in templates]))
        padding = ((0, 0), (PADDING, 0), (0, 0))
        self.power = np.hstack([np.pad(template.power, padding) for template in templates])
        self.take_of_state = np.repeat(np.arange(len(takes)), lengths + PADDING)
        self.position = np.arange(len(self.take_of_state)) - self.first_states[self.take_of_state]
        card_of_take = np.array([self.cards.index(take.card) for take in takes])
        self.card_of_state = card_of_take[self.take_of_state]
        steps_down = np.clip(-np.log(self.power[0] + 1e-20) / LEVEL_STEP, 0, LEVELS - 1)
        weights = np.maximum(0, 1 - np.abs(steps_down - np.arange(LEVELS)[:, None, None]))
        weights[:, self.position < 0] = 0
        # [level and band, state]: each cell as a blend of the two levels next to it.
        self.blend = weights.transpose(0, 2, 1).reshape(LEVELS * BANDS, -1).astype(np.float32)


def _word(levels: Samples) -> slice:
    """The frames that are joined to the loudest."""
    loud = np.flatnonzero(levels >= _DEPTH * levels.max())
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _LONGEST_GAP + 1) + 1)
    run = next(run for run in runs if run[-1] >= levels.argmax())
    return slice(run[0], run[-1] + 1)


def _shifted(bins: Samples) -> Samples:
    """The harmonics and the envelope, stretched apart from each other for each of SHIFTS."""
    logs = np.log(bins + 1e-7)
    cepstra = np.fft.irfft(logs)
    cepstra[:, _ENVELOPE : 1 - _ENVELOPE] = 0
    envelope: Samples = np.exp(np.fft.rfft(cepstra).real)
    harmonics: Samples = bins / envelope
    copies = [_stretched(harmonics, p) * _stretched(envelope, f) for p, f in SHIFTS]
    return np.array(copies, np.float32)


def _stretched(bins: Samples, factor: float) -> Samples:
    source = np.minimum(np.arange(BINS) / factor, BINS - 1.001)
    below = source.astype(int)
    stretched: Samples = bins[:, below] + (source - below) * (bins[:, below + 1] - bins[:, below])
    return stretched
