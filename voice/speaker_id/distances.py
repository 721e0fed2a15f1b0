"""Distances between voices. They are logarithms: 0.1 more is about a tenth further apart.

Each frame of a word is compared with the most similar frame that a player enrolled, so a vowel
meets the same vowel and what differs is the speaker. Pitch is weighed beside that.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from voice.audio import Samples
from voice.speaker_id.features import Frames

# Pitch tells people apart in any room, but one person's rises when they are excited.
_PITCH_WEIGHT = 0.14
_PITCH_SPREAD = 2.0  # semitones that a voice wanders from word to word
_OCTAVE_SLIP = 0.15  # how likely a pitch is an octave off, as a creak makes it
_PITCH_FLOOR = 0.02  # the likelihood of a pitch never heard before: it bounds the penalty
_PITCHLESS = 1.2  # the surprise counted for a whisper or a creak: a middling one
_FEWEST_VOICED = 4  # frames with a pitch, for it to be trusted
_FEWEST_FOR_REGISTER = 14  # and for it to rule a player out: a hiss can ring for a few frames
# How far the table's own statistics are distrusted: they rest on a few seconds of speech.
_SHRINKAGE = 0.6
_WORDS = 4  # a sample is cut into this many parts, to try each against the rest


class Lineup:
    """A table's voices, seen so that what changes from word to word counts for little."""

    def __init__(self, voices: Mapping[str, Frames]) -> None:
        self.voices = dict(voices)
        self._seen: dict[str, Frames] = {}
        if voices:
            within = np.mean([np.cov(voice.shape.T) for voice in voices.values()], axis=0)
            spreads, directions = np.linalg.eigh(within)
            self._lens = directions / np.sqrt(spreads + _SHRINKAGE * spreads.mean() + 1e-9)
            self._seen = {player: self._whitened(voice) for player, voice in voices.items()}

    def ranked(self, word: Frames) -> list[tuple[float, str]]:
        """The players, nearest first. Only the differences between these distances have meaning."""
        seen = self._whitened(word)
        return sorted((distance(seen, voice), player) for player, voice in self._seen.items())

    def _whitened(self, frames: Frames) -> Frames:
        shape = (frames.shape @ self._lens).astype(np.float32)
        return Frames(shape / (np.linalg.norm(shape, axis=1, keepdims=True) + 1e-9), frames.pitch)


def distance(word: Frames, voice: Frames) -> float:
    unlike = 1 - (word.shape @ voice.shape.T).max(axis=1)
    surprise = _surprise(word.voiced_pitch, voice.voiced_pitch)
    return float(np.log(unlike.mean() + 1e-3)) + _PITCH_WEIGHT * surprise


def semitones_apart(word: Frames, voice: Frames) -> float:
    """The gap between the middle halves of their pitches; 0 if they overlap, or one has none."""
    heard, known = word.voiced_pitch, voice.voiced_pitch
    if min(len(heard), len(known)) < _FEWEST_FOR_REGISTER:
        return 0.0
    (low, high), (usual_low, usual_high) = (np.percentile(p, (25, 75)) for p in (heard, known))
    return float(max(0, low - usual_high, usual_low - high))


def own_lead(own: Frames, other: Frames) -> float:
    """How much nearer a player's words are to their other words than to another player's.

    The other player loses their best part too: both said the same words, which would favour them.
    """
    rests = [rest for _, rest in _left_out(other)]
    leads = [
        max(distance(word, theirs) for theirs in rests) - distance(word, rest)
        for word, rest in _left_out(own)
    ]
    return sum(leads) / len(leads)


def _left_out(voice: Frames) -> Iterator[tuple[Frames, Frames]]:
    part = np.arange(len(voice)) * _WORDS // len(voice)
    for n in range(_WORDS):
        yield voice.where(part == n), voice.where(part != n)


def _surprise(heard: Samples, known: Samples) -> float:
    """How unlikely the pitches that were heard are for a voice, from about 0 to 4."""
    if min(len(heard), len(known)) < _FEWEST_VOICED:
        return _PITCHLESS
    apart = np.abs(heard[:, None] - known)
    same, slipped = (np.exp(-(((apart - n) / _PITCH_SPREAD) ** 2) / 2) for n in (0, 12))
    return float(-np.log((same + _OCTAVE_SLIP * slipped).mean(axis=1) + _PITCH_FLOOR).mean())
