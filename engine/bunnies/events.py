"""What happens in a game of Crash Test Bunnies."""

from dataclasses import dataclass, field

from engine.bunnies.cards import SAFE, Track
from engine.game import Event


@dataclass(frozen=True)
class CardPlayed(Event):
    player: str
    direction: str
    track: Track  # on the card's other side
    answering: int | None  # the place in the pile of the track its player had heard
    late: bool = False


@dataclass(frozen=True)
class RaceEnded(Event):
    fastest: str | None  # nobody, at turns pace
    prize: int


@dataclass(frozen=True)
class Question(Event):
    """The replay waits for this player to choose a "lane" or a "power"."""

    player: str
    about: str
    track: Track


@dataclass(frozen=True)
class Verdict(Event):
    player: str
    direction: str
    track: Track
    lane: str | None  # none after a slip on the banana skin
    coins: dict[str, int]  # everyone's, afterwards
    changes: dict[str, int] = field(default_factory=dict)  # only those whose coins changed
    die: str | None = None
    took: str | None = None
    taken_from: str | None = None  # who had that power-up before: perhaps the same player
    netted_by: str | None = None
    cut_in: str | None = None  # whose card landed on the track this player was answering

    @property
    def met(self) -> str:
        """A safe thing, an obstacle, or "banana"."""
        return self.track.lanes[self.lane] if self.lane else "banana"

    @property
    def crashed(self) -> bool:
        return self.met not in SAFE


@dataclass(frozen=True)
class Visited(Event):
    """On the farm, a racer drove to an animal. The coin was with `holder`."""

    player: str
    animal: str
    holder: str
    wanted: str | None  # the thing that the racer was looking for, if any
    coins: dict[str, int]  # everyone's, afterwards

    @property
    def found(self) -> bool:
        return self.animal == self.holder


@dataclass(frozen=True)
class StageBegan(Event):
    stage: int
    starter: str


@dataclass(frozen=True)
class GameEnded(Event):
    scores: dict[str, float]
    winners: tuple[str, ...]
