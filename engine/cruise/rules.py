"""The rules of Critter Cruise. Each move returns what happened, or raises a Refusal."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.chance import Chance
from engine.cruise.moves import Open, Walk
from engine.game import TABLE_MOVES, Event, Move, Option, Pass, Rules, Seat, reseated
from engine.refusals import AlreadyMoved, EndOfLine, NoSuchSuitcase, NotNow, SuitcaseAboard
from engine.seats import seated

ANIMALS = ("elephant", "camel", "horse", "cow", "sheep", "pig", "fox", "cat", "mouse", "hedgehog")
# Seven spots on ten tiles: a table that never opens one twice cannot be flooded.
SPOTS = (1, 1, 1, 2, 2)
TILES = 10
STEPS = {"forward": -1, "stay": 0, "back": 1}


@dataclass(frozen=True)
class Suitcase:
    animal: str | None = None
    spots: int = 0


@dataclass(frozen=True)
class NoahMoved(Event):
    player: str
    way: str
    animal: str


@dataclass(frozen=True)
class Opened(Event):
    player: str
    noah: int  # where he stood
    number: int
    animal: str | None
    spots: int
    boarded: bool
    filler: str | None  # the animal that came from the end of the line into the gap
    line: tuple[str, ...]  # afterwards
    wet: int  # afterwards


@dataclass(frozen=True)
class CruiseEnded(Event):
    won: bool


class Cruise:
    def __init__(
        self, players: Sequence[str], seed: int, animals: int = 10, soggy: int = 5
    ) -> None:
        if not 1 <= animals <= len(ANIMALS):
            raise ValueError(f"there must be 1 to {len(ANIMALS)} animals")
        if not 0 <= soggy <= len(SPOTS):
            raise ValueError(f"there must be 0 to {len(SPOTS)} soggy suitcases")
        self.players = seated(players, fewest=1)
        chance = Chance(seed, "cruise")
        self.line = chance.shuffled(ANIMALS)[:animals]  # the ramp first
        self.noah = chance.pick(range(animals))
        self.aboard: list[str] = []
        self.wet = 0
        self.turn = self.players[0]
        self.has_moved = False
        self.history: list[Opened] = []
        packed = [Suitcase(animal) for animal in self.line]
        packed += [Suitcase(spots=spots) for spots in SPOTS[:soggy]]
        self._suitcases = dict(enumerate(chance.shuffled(packed), start=1))

    @property
    def over(self) -> bool:
        return not self.line or self.wet == TILES

    @property
    def beside_noah(self) -> str:
        return self.line[self.noah]

    @property
    def suitcase_count(self) -> int:
        return len(self._suitcases)

    @property
    def remaining(self) -> list[int]:
        """The numbers of the suitcases that are not aboard."""
        return [n for n, case in self._suitcases.items() if case.animal not in self.aboard]

    @property
    def seen(self) -> dict[int, Suitcase]:
        """The remaining suitcases that the table has looked into."""
        opened = {event.number for event in self.history}
        return {n: self._suitcases[n] for n in self.remaining if n in opened}

    @property
    def neighbours(self) -> dict[str, str]:
        """The animal one step away, for each way that Noah could walk."""
        places = {way: self.noah + step for way, step in STEPS.items() if step}
        return {way: self.line[at] for way, at in places.items() if 0 <= at < len(self.line)}

    def apply(self, move: Move) -> list[Event]:
        match move:
            case Walk(way):
                return self.move(way)
            case Open(number):
                return self.open(number)
            case Seat() if not self.over:
                players = reseated(self.players, move)
                if self.turn not in players:
                    self._end_turn()
                self.players = players
                return []
            case Pass() if not self.over and len(self.players) > 1:
                self._end_turn()
                return []
        raise NotNow

    def move(self, way: str) -> list[Event]:
        """Noah takes at most one step a turn. Forward is toward the ark."""
        if self.over or way not in STEPS:
            raise NotNow
        if way != "stay":
            if self.has_moved:
                raise AlreadyMoved
            if way not in self.neighbours:
                raise EndOfLine(way)
            self.noah += STEPS[way]
            self.has_moved = True
        return [NoahMoved(self.turn, way, self.beside_noah)]

    def check_can_open(self, number: int) -> None:
        if self.over:
            raise NotNow
        if number not in self._suitcases:
            raise NoSuchSuitcase(number)
        if number not in self.remaining:
            raise SuitcaseAboard(number)

    def open(self, number: int) -> list[Event]:
        """Shows a suitcase, which ends the turn."""
        self.check_can_open(number)
        case, stood = self._suitcases[number], self.noah
        boarded = case.animal == self.beside_noah
        filler = self._board() if boarded else None
        self.wet = min(TILES, self.wet + case.spots)
        opened = Opened(
            player=self.turn,
            noah=stood,
            number=number,
            animal=case.animal,
            spots=case.spots,
            boarded=boarded,
            filler=filler,
            line=tuple(self.line),
            wet=self.wet,
        )
        self.history.append(opened)
        self._end_turn()
        return [opened, CruiseEnded(won=not self.line)] if self.over else [opened]

    def _end_turn(self) -> None:
        self.turn = self.players[(self.players.index(self.turn) + 1) % len(self.players)]
        self.has_moved = False

    def _board(self) -> str | None:
        self.aboard.append(self.beside_noah)
        last = self.line.pop()
        if self.noah < len(self.line):
            self.line[self.noah] = last
            return last
        self.noah = max(0, self.noah - 1)
        return None


CRUISE = Rules(
    "cruise",
    lambda setup: Cruise(
        setup.players, setup.seed, setup.options["animals"], setup.options["soggy"]
    ),
    {"walk": Walk, "open": Open, **TABLE_MOVES},
    (
        Option(
            "animals", range(1, len(ANIMALS) + 1), 10, "Animals in the cruise.", for_little_ones=5
        ),
        Option(
            "soggy", range(len(SPOTS) + 1), 5, "Soggy suitcases in the cruise.", for_little_ones=1
        ),
    ),
)
