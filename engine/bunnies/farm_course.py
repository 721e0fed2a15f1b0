"""The little race with a riddle at each turn: one of three animals has a coin for the racer."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.bunnies.cards import LANES
from engine.bunnies.events import StageBegan, Visited
from engine.bunnies.rules import STAGES
from engine.bunnies.short_course import ShortCourse
from engine.chance import Chance
from engine.game import Event, Move, Seat

ANIMALS = ("cow", "sheep", "pig", "cat", "horse", "mouse")
THINGS = ("carrot", "ball", "hat")
# By stage. The coin is with the animal that called; with the one that did not; with the one that
# keeps a thing, as was told when the stage began.
KINDS = ("caller", "quiet", "keeper")
TURNS_A_STAGE = {2: 3, 3: 3, 4: 2}  # for each racer, by how many there are


@dataclass(frozen=True)
class Riddle:
    kind: str
    animals: tuple[str, ...]  # from the left
    answer: str
    callers: tuple[str, ...] = ()
    wanted: str | None = None


class FarmCourse(ShortCourse):
    """A wrong animal costs nothing. Its cards only count each racer's turns."""

    def __init__(self, players: Sequence[str], seed: int) -> None:
        self._turns_taken = 0  # in this stage
        super().__init__(players, seed)

    @property
    def kind(self) -> str:
        return KINDS[self.stage - 1]

    @property
    def kept(self) -> dict[str, str]:
        """Each keeper's thing."""
        keepers = Chance(self._seed, "keepers").shuffled(ANIMALS)
        return dict(zip(keepers, Chance(self._seed, "things").shuffled(THINGS), strict=False))

    @property
    def riddle(self) -> Riddle | None:
        if (player := self.turn) is None:
            return None
        chance = Chance(self._seed, "riddle", self.stage, self._turns_taken)
        # Each racer's answers go round the lanes, so that no favourite lane or animal pays.
        lanes = Chance(self._seed, "answers", self.stage, player).shuffled(range(len(LANES)))
        lane = lanes[len(self._hands[player]) % len(LANES)]
        if self.kind == "keeper":
            animals = tuple(self.kept)
            return Riddle(self.kind, animals, animals[lane], wanted=self.kept[animals[lane]])
        animals = tuple(chance.shuffled(ANIMALS)[: len(LANES)])
        others = tuple(chance.shuffled(animal for animal in animals if animal != animals[lane]))
        callers = (animals[lane],) if self.kind == "caller" else others
        return Riddle(self.kind, animals, animals[lane], callers)

    def apply(self, move: Move) -> list[Event]:
        """A newcomer has as many turns left as anyone, and no more."""
        most = max(map(len, self._hands.values()))
        events = super().apply(move)
        if isinstance(move, Seat):
            del self._hands[move.player][most:]
        return events

    def play(
        self, player: str, direction: str, answering: int | None = None, late: bool = False
    ) -> list[Event]:
        self._check_move(player, direction)
        riddle = self.riddle
        assert riddle
        animal = riddle.animals[LANES.index(direction)]
        self.purse.pay(player, int(animal == riddle.answer))
        self._hands[player].pop()
        self._last_to_move = player
        self._turns_taken += 1
        visited = Visited(player, animal, riddle.answer, riddle.wanted, dict(self.purse.coins))
        if not self._is_stage_over:
            return [visited]
        return [visited, self._begin_stage() if self.stage < STAGES else self._end()]

    @property
    def _turns_a_stage(self) -> int:
        return TURNS_A_STAGE[len(self.players)]

    def _begin_stage(self) -> StageBegan:
        began = super()._begin_stage()
        self.pile, self._turns_taken = [], 0
        return began
