"""What the players have asked for so far, on the command line or aloud."""

from dataclasses import dataclass, replace
from typing import TypeVar

from engine.moves import Setup
from engine.seats import COLOURS, SKILLS
from voice.host.inputs import Said

T = TypeVar("T")

# Animals and soggy suitcases, from the little ones' game to the full one.
CARGOES = ((5, 1), (7, 2), (10, 3), (10, 5))
CHANGES = ("game", "players", "bots", "skill", "pace", "difficulty", "cargo", "little")


@dataclass(frozen=True)
class GameOptions:
    """None is not asked for yet."""

    seed: int
    game: str | None = None
    people: tuple[str, ...] | None = None  # the starter first
    bots: int | None = None
    skill: str | None = None
    pace: str | None = None
    animals: int | None = None
    soggy: int | None = None
    little: bool | None = None

    @classmethod
    def like(cls, setup: Setup) -> "GameOptions":
        """Another game at the same table."""
        game_options = cls(setup.seed + 1, setup.game, setup.people, little=setup.little)
        usual = game_options.setup()
        unusual = {
            name: getattr(setup, name)
            for name in ("skill", "pace", "animals", "soggy")
            if getattr(setup, name) != getattr(usual, name)
        }
        return replace(
            game_options, bots=None if setup.bots == usual.bots else len(setup.bots), **unusual
        )

    def setup(self) -> Setup:
        """Fills in the usual for whatever was not asked for."""
        game, people = self.game or "bunnies", self.people or COLOURS[:1]
        needed = 1 if game == "bunnies" and len(people) == 1 else 0
        free = tuple(colour for colour in COLOURS if colour not in people)
        bots = free[: max(self.bots or 0, needed)]
        animals, soggy = CARGOES[0 if self.little else -1]
        return Setup(
            game,
            people + bots,
            self.seed,
            bots,
            skill=self.skill or ("easy" if self.little else "normal"),
            pace=self.pace or ("turns" if self.little else "fair"),
            animals=self.animals or animals,
            soggy=soggy if self.soggy is None else self.soggy,
            little=bool(self.little),
        )

    def changed_by(self, said: Said) -> "GameOptions":
        """The wishes after one of the CHANGES."""
        now, count = self.setup(), said.slot("count")
        step = 1 if said.slot("change") == "more" else -1
        match said.intent:
            case "game" if self.game in (None, said.slot("game")):
                return replace(self, game=said.slot("game"))
            case "game":
                return replace(self, game=said.slot("game"), bots=None)
            case "players":
                seats = (*now.people, *(c for c in COLOURS if c not in now.people))
                return replace(self, people=seats[: count or max(1, len(now.people) + step)])
            case "bots":
                return replace(self, bots=max(0, len(now.bots) + step) if count is None else count)
            case "skill":
                return replace(self, skill=said.slot("skill"))
            case "pace":
                return replace(self, pace=said.slot("pace"))
            case "difficulty" if now.game == "bunnies":
                return replace(self, skill=_stepped(SKILLS, SKILLS.index(now.skill) + step))
            case "difficulty":
                level = sum(cargo < (now.animals, now.soggy) for cargo in CARGOES)
                animals, soggy = _stepped(CARGOES, level + step)
                return replace(self, animals=animals, soggy=soggy)
            case "cargo" if said.slot("animals"):
                return replace(self, animals=int(said.slot("animals")))
            case "cargo":
                return replace(self, soggy=int(said.slot("soggy")))
        usual = GameOptions(self.seed, self.game, self.people, self.bots)
        return replace(usual, little=bool(said.slot("little")))


def _stepped(levels: tuple[T, ...], level: int) -> T:
    return levels[min(max(level, 0), len(levels) - 1)]
