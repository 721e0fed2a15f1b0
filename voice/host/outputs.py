"""What the host asks for, to be carried out in order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.game import Event, Move, Setup
from voice.cues import Cue, Sound
from voice.decision import Decision
from voice.family import FamilyChange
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
class Remember:
    change: FamilyChange


@dataclass(frozen=True)
class Warned:
    """Something is being lost. It is spoken too, but that could go unheard."""

    text: str


@dataclass(frozen=True)
class GameEvent:
    """A line of the JSON output."""

    name: str
    fields: Mapping[str, Any]

    @classmethod
    def of(
        cls, name: str, event: Event, wanted: str, plain: Callable[[Any], object] = lambda v: v
    ) -> "GameEvent":
        """With these of a rules event's fields."""
        values = {key: getattr(event, key) for key in wanted.split()}
        return cls(name, {k: list(v) if type(v) is tuple else plain(v) for k, v in values.items()})


@dataclass(frozen=True)
class BotSays:
    """Goes through the arbiter like anyone's play."""

    said: Decision


@dataclass(frozen=True)
class GameBegan:
    setup: Setup
    resumed: bool = False  # it is the unfinished game that was on offer


@dataclass(frozen=True)
class Moved:
    move: Move
    ends_game: bool


@dataclass(frozen=True)
class Called:
    place: int
    began: float
    ended: float


Journalled = GameBegan | Moved | Called | Remember  # saved before anything is told
Output = Cue | Overlay | Hush | Prepare | Configure | GameEvent | BotSays | Warned | Journalled
