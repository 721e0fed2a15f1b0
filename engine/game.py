"""A game as data: its set-up and its moves. The same two always give the same game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Literal, Protocol

from engine.refusals import NotNow, NotPlaying
from engine.seats import COLOURS, SKILLS


class Move:
    """Each kind is a frozen dataclass of plain values, which a journal stores by name."""


@dataclass(frozen=True)
class Seat(Move):
    """Someone comes or goes in the middle of a game."""

    player: str
    taken_by: Literal["person", "robot", "nobody"]


@dataclass(frozen=True)
class Pass(Move):
    """The player whose turn it is lets it go."""


TABLE_MOVES: Mapping[str, type[Move]] = {"seat": Seat, "pass": Pass}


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
    # What took a default's place, for people. Scripts and scenarios keep the one that they knew.
    successors: Mapping[str | int, str | int] = field(default_factory=dict)

    def usual(self, little: bool, newest: bool) -> str | int:
        is_another = little and self.for_little_ones is not None
        value = self.for_little_ones if is_another else self.default
        assert value is not None
        return self.successors.get(value, value) if newest else value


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

    def after(self, move: Move) -> "Setup":
        """The table as that move leaves it."""
        if not isinstance(move, Seat):
            return self
        bots = (*(bot for bot in self.bots if bot != move.player),)
        bots += (move.player,) * (move.taken_by == "robot")
        return replace(self, players=reseated(self.players, move), bots=bots)

    def begin(self) -> Game:
        """A new game. Raises ValueError if this is no possible table."""
        if self.game not in RULES:
            raise ValueError(f"the game must be one of {', '.join(RULES)}")
        if self.skill not in SKILLS:
            raise ValueError(f"the skill must be one of {', '.join(SKILLS)}")
        if not set(self.bots) <= set(self.players):
            raise ValueError("every bot must be one of the players")
        return RULES[self.game].begin(self)


def reseated(players: tuple[str, ...], seat: Seat) -> tuple[str, ...]:
    """A newcomer goes last. Raises a Refusal if no table would be left."""
    if seat.player not in (players if seat.taken_by == "nobody" else COLOURS):
        raise NotPlaying(seat.player)
    if seat.taken_by != "nobody":
        return players if seat.player in players else (*players, seat.player)
    if len(players) == 1:
        raise NotNow
    return tuple(player for player in players if player != seat.player)


@dataclass(frozen=True)
class SavedGame:
    setup: Setup
    moves: tuple[tuple[float, Move], ...] = ()  # each with its time

    @property
    def table(self) -> Setup:
        """Who is playing now."""
        return reduce(Setup.after, (move for _, move in self.moves), self.setup)
