"""A game as data: its set-up and its moves. The same two always give the same game."""

from dataclasses import dataclass

from engine.bunnies import events as bunnies
from engine.bunnies.rules import Bunnies
from engine.cruise import rules as cruise
from engine.cruise.rules import Cruise
from engine.refusals import NotNow
from engine.seats import SKILLS

GAMES = ("bunnies", "cruise")

Game = Bunnies | Cruise
Event = bunnies.Event | cruise.Event


@dataclass(frozen=True)
class Setup:
    game: str
    players: tuple[str, ...]  # the starter first; bots too
    seed: int
    bots: tuple[str, ...] = ()
    skill: str = "normal"
    pace: str = "fair"
    animals: int = 10
    soggy: int = 5
    little: bool = False

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.bots)

    def begin(self) -> Game:
        """A new game. Raises ValueError if this is no possible table."""
        if self.game not in GAMES:
            raise ValueError(f"the game must be one of {', '.join(GAMES)}")
        if self.skill not in SKILLS:
            raise ValueError(f"the skill must be one of {', '.join(SKILLS)}")
        if not set(self.bots) <= set(self.players):
            raise ValueError("every bot must be one of the players")
        if self.game == "bunnies":
            return Bunnies(self.players, self.seed, self.pace)
        return Cruise(self.players, self.seed, self.animals, self.soggy)


@dataclass(frozen=True)
class Play:
    player: str
    direction: str
    answering: int | None = None
    late: bool = False


@dataclass(frozen=True)
class Stop:
    player: str


@dataclass(frozen=True)
class Judge:
    pass


@dataclass(frozen=True)
class Steer:
    lane: str


@dataclass(frozen=True)
class TakePower:
    power: str


@dataclass(frozen=True)
class Walk:
    way: str


@dataclass(frozen=True)
class Open:
    number: int


Move = Play | Stop | Judge | Steer | TakePower | Walk | Open


def apply(game: Game, move: Move) -> list[Event]:
    """Makes the move and returns what happened, or raises a Refusal."""
    if isinstance(game, Bunnies):
        match move:
            case Play(player, direction, answering, late):
                return [*game.play(player, direction, answering, late)]
            case Stop(player):
                return [*game.stop(player)]
            case Judge():
                return [*game.judge()]
            case Steer(lane):
                return [*game.steer(lane)]
            case TakePower(power):
                return [*game.take(power)]
    else:
        match move:
            case Walk(way):
                return [*game.move(way)]
            case Open(number):
                return [*game.open(number)]
    raise NotNow
