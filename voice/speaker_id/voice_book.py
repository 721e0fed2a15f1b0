"""Tells which of the players at one microphone said a word."""

import itertools
import threading
from dataclasses import replace

import numpy as np

from voice.audio import Samples
from voice.decision import Decision
from voice.errors import BadInput
from voice.speaker_id.distances import Lineup, distance, own_lead, semitones_apart
from voice.speaker_id.features import Frames, is_sustained, measure

# How much nearer the best voice must be than the next: more means fewer mistakes, more asking.
_LEAD = 0.08
# Beyond this distance the speaker is nobody enrolled. Lower also turns away players who shout.
_STRANGER = -0.3
# Semitones from a player's usual pitch at which it is someone else, and not a shout...
_OTHER_REGISTER = 8
# ...unless the voice is this near all the same, as in a creak or a squeal.
_UNMISTAKABLE = -0.8
# The lead that a sample's own words must have: more warns of more pairs, some needlessly.
_ALIKE = 0.22
_FEWEST_FRAMES = 10  # anything shorter is a click
_MOST_KEPT = 1_000  # frames for each player: ten seconds of speech


class VoiceBook:
    """The voices learned at sign-in. Safe to use from several threads."""

    def __init__(self) -> None:
        # Replaced, never changed, so that readers need no lock.
        self._lineup = Lineup({})
        self._lock = threading.Lock()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self._lineup.voices)

    def enrol(self, player: str, audio: Samples) -> None:
        """Learns from a few words, adding to what is known. Raises BadInput if there are none."""
        new = measure(audio)
        pitched = len(new.voiced_pitch) >= _FEWEST_FRAMES
        if len(new) < _FEWEST_FRAMES or not (pitched or is_sustained(audio)):
            raise BadInput(f"There is no speech in {player}'s sample. Record a few clear words.")
        with self._lock:
            voices = self._lineup.voices
            parts = [voices[player], new] if player in voices else [new]
            self._lineup = Lineup({**voices, player: _joined(parts)})

    def identify(self, audio: Samples) -> str | None:
        """Who said the word, or None when it could be another player, or none of them."""
        lineup = self._lineup
        if not lineup.voices:
            return None
        word = measure(audio)
        if len(word) < _FEWEST_FRAMES:
            return None
        (nearest, player), *others = lineup.ranked(word)
        if others and others[0][0] - nearest < _LEAD:
            return None
        voice = lineup.voices[player]
        limit = _UNMISTAKABLE if semitones_apart(word, voice) > _OTHER_REGISTER else _STRANGER
        return player if distance(word, voice) < limit else None

    def with_speaker(self, decision: Decision) -> Decision:
        """With the enrolled voice that gave a command, unless its player is known already."""
        if decision.command is None or decision.player or decision.audio is None:
            return decision
        return replace(decision, voice=self.identify(decision.audio))

    def too_alike(self) -> list[tuple[str, str]]:
        """Pairs of players whose words will often not be told apart, in order of enrolment."""
        return [
            (one, other)
            for (one, a), (other, b) in itertools.combinations(self._lineup.voices.items(), 2)
            if (own_lead(a, b) + own_lead(b, a)) / 2 < _ALIKE
        ]


def _joined(parts: list[Frames]) -> Frames:
    shape, pitch = np.vstack([p.shape for p in parts]), np.hstack([p.pitch for p in parts])
    # Neighbouring frames are much alike, so thinning them keeps every word.
    kept = np.linspace(0, len(pitch) - 1, min(len(pitch), _MOST_KEPT)).round().astype(int)
    return Frames(shape[kept], pitch[kept])
