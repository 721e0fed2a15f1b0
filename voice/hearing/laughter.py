"""Tells laughs, hums and false starts from talk. Only talk cancels the word after it."""

from itertools import pairwise

import numpy as np

from grammars import normalise
from grammars.english import is_wordless, sounds
from voice.audio import RATE, Samples, spectra
from voice.recognisers.recogniser import Recognition
from voice.recognisers.syllables import syllable_starts

_SAME_SYLLABLE = 3.3  # decibels between two spectra, as a root mean square over the bands
_LONGEST_SYLLABLE = 0.4  # seconds from one "ha" to the next
_LOUD = 0.25  # of a syllable's peak power: its vowel
_GIBBERISH = 0.42  # a transcript with less certainty than this is a guess
_SURE_OF_WORDS = 0.65
_FRAGMENT_WORDS = 2


def laugh_end(audio: Samples) -> float | None:
    """Seconds at which an opening run of one quick syllable ends. "Left, left" is one too."""
    starts = [*syllable_starts(audio), len(audio) / RATE]
    if len(starts) < 3:
        return None
    shapes = [_shape(audio[round(a * RATE) : round(b * RATE)]) for a, b in pairwise(starts)]
    count = 1
    while count < len(shapes) and _distance(*shapes[count - 1 : count + 1]) < _SAME_SYLLABLE:
        count += 1
    inner = np.diff(starts[1:count])
    return starts[count] if count > 1 and not (inner > _LONGEST_SYLLABLE).any() else None


def is_no_speech(recognition: Recognition, audio: Samples) -> bool:
    """Of a sound that held no trusted command."""
    if is_wordless(recognition.transcript or recognition.text):
        return True
    is_all_laugh = recognition.certainty < _SURE_OF_WORDS and laugh_end(audio) == len(audio) / RATE
    return is_all_laugh and len(syllable_starts(audio)) > 2


def is_false_start(first: Recognition, second: Recognition) -> bool:
    """Whether the first is a scrap of no meaning, or the beginning of the second."""
    text = normalise(first.transcript or first.text)
    if len(text.split()) > _FRAGMENT_WORDS:
        return False
    begins_alike = " " not in text and sounds(text)[:1] == sounds(second.text)[:1]
    return begins_alike or (not first.commands and 0 < first.certainty < _GIBBERISH)


def _shape(syllable: Samples) -> Samples:
    padded = np.pad(syllable, spectra.HOP)
    power = spectra.by_band(spectra.power(spectra.analyse(padded)))
    levels = power.sum(axis=1)
    vowel = power[levels >= _LOUD * levels.max()].mean(axis=0)
    shape: Samples = 10 * np.log10(vowel / (vowel.sum() + 1e-20) + 1e-3)
    return shape


def _distance(one: Samples, other: Samples) -> float:
    return float(np.sqrt(np.square(one - other).mean()))
