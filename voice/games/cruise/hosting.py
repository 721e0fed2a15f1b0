"""Critter Cruise, as it is registered."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from engine.cruise.rules import ANIMALS, CRUISE, Cruise, CruiseEnded, NoahMoved, Opened
from engine.game import Event, Setup
from grammars import Command
from grammars.narration import counted, script, word
from voice.cues import Backdrop
from voice.decision import Decision
from voice.games.cruise import facts, keepsakes, music, references
from voice.games.cruise.demo import DemoSailor
from voice.games.cruise.flow import CruiseFlow
from voice.games.cruise.sounds import RECORDED_SOUNDS, SOUNDS
from voice.games.cruise.story import CruiseReteller
from voice.games.cruise.view import CruiseView
from voice.host.context import Context
from voice.host.hosted_game import HostedGame, Score
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.outputs import GameEvent
from voice.host.waits import Script, Wait

# The voyages, as animals and soggy suitcases. Little ones start on the second.
_CARGOES = ((3, 0), (5, 1), (7, 2), (10, 3), (10, 5))
_QUESTION_KEYS = {
    "mine": Command("suitcases", text="which suitcases"),
    "again": Command("noah", text="where is noah"),
}
_OUTCOMES = {"won": bool, "wet": int, "line": list[Literal[ANIMALS]]}  # type: ignore[valid-type]


class CritterCruise(HostedGame[Cruise]):
    rules = CRUISE
    move_intents = ("move", "go_to", "open")
    question_intents = (
        *("status", "score", "turn", "hint", "line", "water", "suitcases", "aboard", "noah"),
        *("no_such_suitcase", "noise", "explain", "recall"),
    )
    option_intents = ("cargo",)
    question_keys = _QUESTION_KEYS
    sounds = SOUNDS
    recorded_sounds = RECORDED_SOUNDS
    backdrops = music.BACKDROPS
    badges = keepsakes.BADGES
    view = CruiseView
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

    def answer(
        self, context: Context, match: Match[Cruise], said: Decision
    ) -> list[Part] | str | None:
        if said.intent == "recall":
            return references.answer(context, match, said)
        return facts.answer(context, match, said)

    def resolve(self, context: Context, match: Match[Cruise], said: Decision) -> Decision:
        return references.resolve(context, match, said)

    def table_fields(self, setup: Setup) -> dict[str, object]:
        animals, soggy = _cargo(setup)
        return {"animals": counted(animals, "animal"), "soggy": counted(soggy, "soggy")}

    def harder(self, setup: Setup, step: int) -> dict[str, Any]:
        now = _cargo(setup)
        beyond = (cargo for cargo in _CARGOES[::step] if (cargo > now if step > 0 else cargo < now))
        animals, soggy = next(beyond, now)
        return {"animals": animals, "soggy": soggy}

    def scores(self, match: Match[Cruise], player: str) -> Sequence[Score]:
        game, voyage = match.game, self.level(match.setup)
        marks = {} if game.line else {"turns": len(game.history), "wet": game.wet}
        return [Score(kind, value, voyage, is_low_best=True) for kind, value in marks.items()]

    def backdrop(self, match: Match[Cruise], wait: Wait | None, is_listening: bool) -> Backdrop:
        return music.backdrop(match)

    def feats(self, context: Context, match: Match[Cruise], player: str) -> Sequence[str]:
        return keepsakes.feats(match)

    def margin(self, game: Cruise, player: str) -> float:
        return keepsakes.margin(game)

    def last_time(self, context: Context, margins: Mapping[str, float]) -> str:
        return keepsakes.last_time(context, margins)

    def course_name(self, course: str) -> str:
        animals = word("small", "with_animals", count=course.partition("/")[0])
        return str(script()["words.voyages"].get(course, animals))

    def summary(self, context: Context, match: Match[Cruise], player: str) -> str:
        return facts.summary(context, match.game, player)

    def level(self, setup: Setup) -> str:
        return "/".join(map(str, _cargo(setup)))

    def challenge(self, context: Context, setup: Setup) -> str:
        if (cargo := tuple(self.harder(setup, 1).values())) != _cargo(setup):
            return context.line(
                "cruise.challenge", where=self.course_name("/".join(map(str, cargo)))
            )
        return context.line("cruise.challenge_hints") if context.settings.hints == "any" else ""

    def reteller(self, context: Context, game: Cruise) -> CruiseReteller:
        return CruiseReteller(context, game)

    def demo_player(self, match: Match[Cruise], player: str) -> DemoSailor:
        return DemoSailor(match, player)


def _cargo(setup: Setup) -> tuple[int, int]:
    return setup.options["animals"], setup.options["soggy"]
