"""What the players have asked for so far, on the command line or aloud."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.game import RULES, Setup, all_options
from engine.seats import COLOURS
from voice.decision import Decision
from voice.family import LastTable
from voice.host.daily_road import seed_of
from voice.host.hosted_game import GAMES
from voice.host.inputs import Capabilities


def change_intents() -> tuple[str, ...]:
    """Those that change the table."""
    own = (intent for game in GAMES.values() for intent in game.option_intents)
    return ("game", "players", "bots", "skill", "difficulty", "little", "daily", *own)


@dataclass(frozen=True)
class GameOptions:
    """None is not asked for yet."""

    seed: int
    game: str | None = None
    people: tuple[str, ...] | None = None  # the starter first
    bots: int | None = None
    skill: str | None = None
    little: bool | None = None
    chosen: Mapping[str, Any] = field(default_factory=dict)  # of the games' own options
    newest: bool = False  # whether defaults are those for people, or those that scripts count on
    is_daily: bool = False

    @classmethod
    def like(cls, setup: Setup) -> "GameOptions":
        """Another game at the same table."""
        plain = cls(setup.seed + 1, setup.game, setup.people, little=setup.little)
        usual, newest = plain.setup(), replace(plain, newest=True).setup()
        agreed = {n: value for n, value in usual.options.items() if value == newest.options[n]}
        return replace(
            plain,
            bots=None if setup.bots == usual.bots else len(setup.bots),
            skill=None if setup.skill == usual.skill else setup.skill,
            chosen={n: value for n, value in setup.options.items() if value != agreed.get(n)},
        )

    @classmethod
    def as_before(cls, table: LastTable, seed: int) -> "GameOptions":
        """A table from before an option existed chose no default that has a successor."""
        known, chosen = all_options(), table.options
        if not known.keys() <= chosen.keys():
            chosen = {
                n: v for n, v in chosen.items() if n in known and v not in known[n].successors
            }
        return cls(seed, table.game, table.people, table.bots, table.skill, table.little, chosen)

    def setup(self) -> Setup:
        """Fills in the usual for whatever was not asked for."""
        game, people = self.game or next(iter(GAMES)), self.people or COLOURS[:1]
        free = tuple(colour for colour in COLOURS if colour not in people)
        bots = free[: max(self.bots or 0, RULES[game].fewest_players - len(people))]
        usual = {n: o.usual(bool(self.little), self.newest) for n, o in all_options().items()}
        options = {
            n: v for given in (usual, self.chosen) for n, v in given.items() if v is not None
        }
        skill = self.skill or ("easy" if self.little else "normal")
        return Setup(game, people + bots, self.seed, bots, skill, bool(self.little), options)

    def choosing(self, changes: Mapping[str, Any]) -> "GameOptions":
        own = {name: value for name, value in changes.items() if name in all_options()}
        skill, bots = changes.get("skill", self.skill), changes.get("bots", self.bots)
        return replace(self, skill=skill, bots=bots, chosen={**self.chosen, **own})

    def daily(self) -> "GameOptions":
        """Today's road, at this table."""
        name, game = next((name, game) for name, game in GAMES.items() if game.daily_options)
        bots = self.bots if self.game in (None, name) else None
        return replace(self, is_daily=True, game=name, bots=bots).choosing(game.daily_options)

    def here_and_now(self, capabilities: Capabilities) -> "GameOptions":
        """With the defaults that suit whoever is playing, and the date if it matters."""
        is_daily = self.is_daily and GAMES[str(self.game)].daily_options
        seed = seed_of(capabilities.today()) if is_daily else self.seed
        return replace(self, seed=seed, newest=capabilities.newest)

    def limit_met_by(self, said: Decision) -> str | None:
        """The key of the line that says why this change cannot be made, if it cannot."""
        now, then, is_more = (
            self.setup(),
            self.changed_by(said).setup(),
            said.slot("change") == "more",
        )
        if said.intent == "bots" and len(now.people) + (said.slot("count") or 0) > len(COLOURS):
            return "people.table_full"
        if now != then or not said.slot("change"):
            return None
        if said.intent == "difficulty":
            return "menu.hardest" if is_more else "menu.easiest"
        return "people.table_full" if is_more else f"menu.fewest_{said.intent}"

    def changed_by(self, said: Decision) -> "GameOptions":
        """After one of the `change_intents`."""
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
            case "difficulty":
                return self.choosing(GAMES[now.game].harder(now, step))
            case "daily":
                return self.daily()
            case "little":
                return replace(self, skill=None, little=bool(said.slot("little")), chosen={})
        slots = said.command.slots if said.command else {}
        # A grammar's numbers come as floats.
        asked = {n: int(v) if isinstance(v, float) else v for n, v in slots.items()}
        return self.choosing(GAMES[now.game].implied_by(asked, now) | asked)
