"""What the conversation needs of the sign-in. The listener's side of it handles the sound."""

from enum import Enum, auto
from typing import Any, Protocol


class TakeVerdict(Enum):
    """What a sound was, when a player had been asked for a card's word."""

    TAKEN = auto()
    NOT_A_WORD = auto()
    ANOTHER_RACER = auto()
    ANOTHER_CARD = auto()
    DIFFERENT = auto()  # from the last time: one of the two was a cough, or somebody else


class WordLearner(Protocol):
    mistaken_for: str | None

    @property
    def wanted(self) -> str | None: ...
    @property
    def is_repeating(self) -> bool: ...
    def is_faint(self, audio: Any) -> bool: ...
    def offer(self, audio: Any, transcript: str, any_voice: bool = False) -> TakeVerdict: ...


class KnownVoices(Protocol):
    secret_words: set[str]  # who signed in with those, for sounding like another racer

    @property
    def players(self) -> tuple[str, ...]: ...
    def begin(self, player: str) -> WordLearner: ...
    def clear(self) -> None: ...
    def forget(self, player: str) -> None: ...
    def features(self, player: str) -> bytes: ...
    def restore(self, player: str, features: bytes, has_secret_words: bool) -> None: ...
