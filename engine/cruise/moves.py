"""What can be done in Critter Cruise."""

from dataclasses import dataclass

from engine.game import Move


@dataclass(frozen=True)
class Walk(Move):
    way: str


@dataclass(frozen=True)
class Open(Move):
    number: int
