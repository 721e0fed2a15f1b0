"""What the host asks to be heard, and the player that makes it so."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from voice.settings import Settings

# Cues compare by identity: the same words said twice are two cues.


@dataclass(frozen=True, eq=False)
class Say:
    """A line of narration."""

    text: str
    names: Mapping[str, str] = field(default_factory=dict)  # of people in it, and how each is said


@dataclass(frozen=True, eq=False)
class Call:
    """A track call: three short words, panned left, centre and right, after any banana sound."""

    words: tuple[str, str, str]
    banana: bool
    text: str
    sounds: tuple["Sound", ...] = ()  # heard in place of the words


@dataclass(frozen=True, eq=False)
class Sound:
    """A sound effect. `text` is what it tells, for where there is no sound; often nothing."""

    name: str
    player: str | None = None  # whose timbre, for "racer" and "card"
    direction: str | None = None  # for "card": left, straight, right or turbo
    count: int = 0  # splashes for "splash"; flooded tiles, 0 to 10, for "water"
    text: str = ""
    thing: str | None = None  # the obstacle, for "crash" and "bump"


Cue = Say | Call | Sound


@dataclass(frozen=True)
class Backdrop:
    """What is heard behind a game. By default, nothing."""

    place: str | None = None  # such as the rain: it goes on for as long as it is set
    level: float = 1.0  # of the place's full strength
    theme: str | None = None  # it plays once
    lead_in: float = 0.0  # seconds for which the narrator lets the theme play alone


@dataclass(frozen=True)
class Progress:
    """A queued cue began, or came to its natural end, at this time on the game's clock."""

    cue: Cue
    ended: bool
    at: float


class CuePlayer(Protocol):
    """Plays cues one after another. No method blocks on synthesis."""

    def queue(self, cue: Cue) -> None:
        """Plays the cue when those before it have ended."""

    def overlay(self, sound: Sound) -> None:
        """Plays the sound at once, beside whatever is playing. It reports no progress."""

    def hush(self) -> None:
        """Cuts the current cue short and drops the queue. Neither reports anything more."""

    def duck(self, ducked: bool) -> None:
        """Lowers the narrator while a player is talking."""

    def set_backdrop(self, backdrop: Backdrop) -> None:
        """Fades over to it. Setting the same again changes nothing."""

    def configure(self, settings: Settings) -> None:
        """Applies rate, volumes and voice from the next cue on."""

    def prepare(self, cues: Iterable[Cue]) -> None:
        """Renders cues ahead of need, behind anything that is queued."""

    def progress(self, now: float) -> list[Progress]:
        """What began or ended since the last call, up to `now`, in order."""
