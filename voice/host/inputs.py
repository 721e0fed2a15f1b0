"""What the host is told: about the room once, and about each thing a player says."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from engine.moves import Move, Setup
from grammars import Command


@dataclass(frozen=True)
class Said:
    """A command from anyone, by any route, or an utterance that held none."""

    text: str
    command: Command | None
    start: float
    seat: str | None = None  # whose own microphone or keys it came from
    voice: str | None = None  # whose voice it sounded like
    spoken: bool = False  # heard by our own recogniser, so perhaps misheard
    by_bot: bool = False
    doubtful: bool = False
    overlapped: bool = False
    more: bool = False  # another command follows in the same breath
    late: bool = False
    audio: Any = None  # only passed on, to the sign-in

    @property
    def intent(self) -> str | None:
        return self.command.intent if self.command else None

    @property
    def named(self) -> str | None:
        return self.command.player if self.command else None

    def slot(self, name: str) -> Any:
        return self.command.slots.get(name) if self.command else None


@dataclass(frozen=True)
class SavedGame:
    setup: Setup
    moves: tuple[tuple[float, Move], ...]  # each with its time


class Voices(Protocol):
    def enrol(self, player: str, audio: Any) -> None: ...
    def forget(self, player: str) -> None: ...
    def too_alike(self) -> list[tuple[str, str]]: ...


@dataclass
class Room:
    """The equipment, as far as it changes what the host says and does."""

    voices: Voices | None = None  # present while a microphone is open
    own_microphones: tuple[str, ...] = ()
    keys: bool = False  # a keyboard with single keys
    key_players: tuple[str, ...] = ()  # who has each set of keys; else the first two people
    untimed: bool = False  # text comes a turn at a time, and someone else does the speaking
    narrator_voices: Callable[[], list[str]] = list
    unfinished: Callable[[str | None], SavedGame | None] = lambda game: None
    is_saving: Callable[[], bool] = lambda: False
