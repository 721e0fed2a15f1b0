"""What can be done in Crash Test Bunnies."""

from dataclasses import dataclass

from engine.game import Move


@dataclass(frozen=True)
class Play(Move):
    player: str
    direction: str
    answering: int | None = None
    late: bool = False


@dataclass(frozen=True)
class Stop(Move):
    player: str


@dataclass(frozen=True)
class Judge(Move):
    pass


@dataclass(frozen=True)
class Steer(Move):
    lane: str


@dataclass(frozen=True)
class TakePower(Move):
    power: str
