"""Critter Cruise, as it is registered."""

from collections.abc import Sequence
from typing import Any, Literal

from engine.cruise.rules import ANIMALS, CRUISE, Cruise, CruiseEnded, NoahMoved, Opened
from engine.game import Event, Setup
from grammars import Command
from grammars.narration import counted
from voice.games.cruise import facts
from voice.games.cruise.demo import DemoSailor
from voice.games.cruise.flow import CruiseFlow
from voice.games.cruise.sounds import SOUNDS
from voice.games.cruise.story import CruiseReteller
from voice.host.context import Context
from voice.host.hosted_game import HostedGame, stepped
from voice.host.inputs import Said
from voice.host.match import Match
from voice.host.outputs import GameEvent
from voice.host.waits import Script

# Animals and soggy suitcases, from the little ones' game to the full one.
_CARGOES = ((5, 1), (7, 2), (10, 3), (10, 5))
_OUTCOMES = {"won": bool, "wet": int, "line": list[Literal[ANIMALS]]}  # type: ignore[valid-type]


class CritterCruise(HostedGame[Cruise]):
    rules = CRUISE
    move_intents = ("move", "go_to", "open")
    question_intents = (
        *("status", "score", "turn", "hint", "line", "water", "suitcases", "aboard", "noah"),
        *("no_such_suitcase", "noise", "explain"),
    )
    option_intents = ("cargo",)
    sounds = SOUNDS
    outcomes = _OUTCOMES
    is_cooperative = True

    def play(self, context: Context, match: Match[Cruise]) -> Script[None]:
        return CruiseFlow(context, match).run()

    def json_of(self, event: Event) -> GameEvent | None:
        match event:
            case NoahMoved():
                return GameEvent.of("moved", event, "player way animal")
            case Opened():
                return GameEvent.of("opened", event, "player noah number animal spots line wet")
            case CruiseEnded(won):
                return GameEvent("end", {"won": won})
        return None

    def winners(self, game: Cruise) -> Sequence[str]:
        return () if game.line else game.players

    def opening_json(self, game: Cruise) -> dict[str, object]:
        return {"line": list(game.line), "noah": game.noah, "wet": game.wet}

    def command_behind(self, event: GameEvent) -> Command | None:
        match event.name, event.fields:
            case "moved", {"way": way}:
                return Command("move", {"way": way}, text=way)
            case "opened", {"number": number}:
                return Command("open", {"number": number}, text=f"open {number}")
        return None

    def answer(self, context: Context, match: Match[Cruise], said: Said) -> str | None:
        return facts.answer(context, match.game, said)

    def table_fields(self, setup: Setup) -> dict[str, object]:
        animals, soggy = _cargo(setup)
        return {"animals": counted(animals, "animal"), "soggy": counted(soggy, "soggy")}

    def harder(self, setup: Setup, step: int) -> dict[str, Any]:
        animals, soggy = stepped(_CARGOES, sum(c < _cargo(setup) for c in _CARGOES) + step)
        return {"animals": animals, "soggy": soggy}

    def reteller(self, context: Context, game: Cruise) -> CruiseReteller:
        return CruiseReteller(context, game)

    def demo_player(self, match: Match[Cruise], player: str) -> DemoSailor:
        return DemoSailor(match, player)


def _cargo(setup: Setup) -> tuple[int, int]:
    return setup.options["animals"], setup.options["soggy"]
