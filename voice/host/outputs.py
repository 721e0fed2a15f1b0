"""What the host asks for, to be carried out in order."""

from dataclasses import dataclass
from typing import Any

from engine.moves import Move, Setup
from voice.cues import Cue, Sound
from voice.host.inputs import Said
from voice.settings import Settings


@dataclass(frozen=True)
class Overlay:
    sound: Sound


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Prepare:
    cues: tuple[Cue, ...]


@dataclass(frozen=True)
class Configure:
    settings: Settings
    remember: dict[str, Any]  # the fields to keep for next time


@dataclass(frozen=True)
class GameEvent:
    """A line of the JSON output."""

    event: str
    fields: dict[str, Any]


@dataclass(frozen=True)
class BotSays:
    """Goes through the arbiter like anyone's play."""

    said: Said


@dataclass(frozen=True)
class GameBegan:
    setup: Setup
    resumed: bool = False  # it is the room's unfinished game


@dataclass(frozen=True)
class Moved:
    move: Move
    ends_game: bool


@dataclass(frozen=True)
class Called:
    place: int
    began: float
    ended: float


Journalled = GameBegan | Moved | Called
Output = Cue | Overlay | Hush | Prepare | Configure | GameEvent | BotSays | Journalled
