"""A game as data: its set-up and its moves. The same two always give the same game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from engine.seats import SKILLS


class Move:
    """Each kind is a frozen dataclass of plain values, which a journal stores by name."""


class Event:
    """Something that a move caused."""


class Game(Protocol):
    players: tuple[str, ...]

    @property
    def over(self) -> bool: ...

    def apply(self, move: Move) -> list[Event]:
        """Makes the move and returns what happened, or raises a Refusal."""


@dataclass(frozen=True)
class Option:
    """Something that players may choose about one game."""

    name: str
    values: Sequence[str] | range
    default: str | int
    about: str
    for_little_ones: str | int | None = None  # their default, if it is another


@dataclass(frozen=True)
class Rules:
    name: str
    begin: Callable[["Setup"], Game]
    moves: Mapping[str, type[Move]]  # by their names in a journal
    options: tuple[Option, ...] = ()
    fewest_players: int = 1


RULES: dict[str, Rules] = {}  # of every registered game


def all_options() -> dict[str, Option]:
    return {option.name: option for rules in RULES.values() for option in rules.options}


@dataclass(frozen=True)
class Setup:
    game: str
    players: tuple[str, ...]  # the starter first; bots too
    seed: int
    bots: tuple[str, ...] = ()
    skill: str = "normal"
    little: bool = False
    # Other games' are kept too, for a table that changes game. Any left out takes its default.
    options: Mapping[str, Any] = field(default_factory=dict)
    bot_styles: Mapping[str, str] = field(default_factory=dict)  # where they differ, in simulations

    def __post_init__(self) -> None:
        complete = {name: self.options.get(name, o.default) for name, o in all_options().items()}
        object.__setattr__(self, "options", complete)

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.bots)

    def style_of(self, bot: str) -> str:
        return self.bot_styles.get(bot, self.skill)

    def begin(self) -> Game:
        """A new game. Raises ValueError if this is no possible table."""
        if self.game not in RULES:
            raise ValueError(f"the game must be one of {', '.join(RULES)}")
        if self.skill not in SKILLS:
            raise ValueError(f"the skill must be one of {', '.join(SKILLS)}")
        if not set(self.bots) <= set(self.players):
            raise ValueError("every bot must be one of the players")
        return RULES[self.game].begin(self)


@dataclass(frozen=True)
class SavedGame:
    setup: Setup
    moves: tuple[tuple[float, Move], ...] = ()  # each with its time
