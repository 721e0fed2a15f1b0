"""Tells which of the players at one microphone said a word."""

import itertools
import threading

import numpy as np

from voice.audio import Samples
from voice.errors import BadInput
from voice.hearing.voices_features import Frames, measure


class VoiceBook:
    """The voices learned at sign-in. Safe to use from several threads."""

    def __init__(self) -> None:
        self._voices: dict[str, Frames] = {}
        self._lock = threading.Lock()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self._voices)

    def enrol(self, player: str, audio: Samples) -> None:
        """Learns from a few words, adding to what is known. Raises BadInput if there are none."""
        new = measure(audio)
        if not len(new.shape):
            raise BadInput(f"There is no speech in {player}'s sample. Record a few clear words.")
        with self._lock:
            if old := self._voices.get(player):
                new = Frames(np.vstack([old.shape, new.shape]), np.hstack([old.pitch, new.pitch]))
            self._voices = {**self._voices, player: new}

    def forget(self, player: str) -> None:
        with self._lock:
            self._voices = {name: v for name, v in self._voices.items() if name != player}

    def identify(self, audio: Samples) -> str | None:
        """Who said the word, or None when not sure."""
        word, voices = measure(audio), self._voices
        if not voices or not len(word.shape):
            return None
        ranked = sorted((_distance(word, voice), name) for name, voice in voices.items())
        return None if ranked[1:] and ranked[1][0] - ranked[0][0] < 0.05 else ranked[0][1]

    def too_alike(self) -> list[tuple[str, str]]:
        """Pairs of players whose words will often not be told apart."""
        voices = self._voices
        pairs = itertools.combinations(voices, 2)
        return [(a, b) for a, b in pairs if _distance(voices[a], voices[b]) < 0.3]


def _distance(word: Frames, voice: Frames) -> float:
    nearest = np.linalg.norm(word.shape[:, None] - voice.shape, axis=2).min(axis=1)
    pitch = abs(np.median(word.pitch) - np.median(voice.pitch))
    return float(np.log(nearest.mean() + 1e-3) + 0.03 * min(pitch, 8))
