"""Crash Test Bunnies, as it is registered."""

from collections.abc import Sequence
from typing import Literal

from engine.bunnies.bots import STYLES
from engine.bunnies.cards import DIRECTIONS
from engine.bunnies.rules import BUNNIES, Bunnies
from engine.game import Event, Setup
from engine.seats import COLOURS
from grammars import Command
from grammars.narration import word
from voice.games.bunnies import facts
from voice.games.bunnies.demo import DemoRacer
from voice.games.bunnies.flow import RaceFlow
from voice.games.bunnies.json_events import command_for, json_of
from voice.games.bunnies.retelling import RaceReteller
from voice.games.bunnies.sign_in import needs_signing_in, sign_in, sign_in_again
from voice.games.bunnies.sounds import SOUNDS
from voice.games.bunnies.who import sharing_a_microphone, speaking_racers
from voice.host.context import Context
from voice.host.hosted_game import HostedGame
from voice.host.inputs import Said
from voice.host.match import Match
from voice.host.outputs import GameEvent
from voice.host.waits import Script

_RacerColour = Literal[COLOURS]  # type: ignore[valid-type]
_KEYS = {card: command_for(card) for card in (*DIRECTIONS, "stop")}
_OUTCOMES = {
    "winners": list[_RacerColour],
    "scores": dict[_RacerColour, float],
    "coins": dict[_RacerColour, float],
}
_UNTIMED = {"pace": "turns"}


class CrashTestBunnies(HostedGame[Bunnies]):
    rules = BUNNIES
    move_intents = ("play", "steer", "take")
    question_intents = (
        *("status", "score", "cards", "turn", "hint", "track", "powers", "stockpile"),
        *("explain", "why"),
    )
    option_intents = ("pace",)
    untimed_options = _UNTIMED
    keys = _KEYS
    sounds = SOUNDS
    outcomes = _OUTCOMES
    bot_styles = tuple(STYLES)
    demo_players = COLOURS[:3]
    players_called = "racers"

    def play(self, context: Context, match: Match[Bunnies]) -> Script[None]:
        return RaceFlow(context, match).run()

    def json_of(self, event: Event) -> GameEvent | None:
        return json_of(event)

    def winners(self, game: Bunnies) -> Sequence[str]:
        return game.leaders

    def opening_json(self, game: Bunnies) -> dict[str, object]:
        return {"pace": game.pace}

    def command_behind(self, event: GameEvent) -> Command | None:
        is_move = event.name in ("card", "stop")
        return command_for(str(event.fields.get("direction", "stop"))) if is_move else None

    def answer(self, context: Context, match: Match[Bunnies], said: Said) -> str | None:
        return facts.answer(context, match, said)

    def before_play(self, context: Context, setup: Setup) -> Script[None]:
        if newcomers := needs_signing_in(context, setup):
            yield from sign_in(context, newcomers)
        elif sharing_a_microphone(context, setup):
            context.tell(context.line("sign_in.remembered"))

    def detour(self, context: Context, match: Match[Bunnies], said: Said) -> Script[None] | None:
        can_sign_in = said.intent == "sign_in" and speaking_racers(context, match.setup)
        return sign_in_again(context, match.setup) if can_sign_in else None

    def table_fields(self, setup: Setup) -> dict[str, object]:
        return {"pace": word("paces", setup.options["pace"])}

    def rules_style(self, setup: Setup) -> str:
        return "turns" if setup.options["pace"] == "turns" else "normal"

    def reteller(self, context: Context, game: Bunnies) -> RaceReteller:
        return RaceReteller(context, game)

    def demo_player(self, match: Match[Bunnies], player: str) -> DemoRacer:
        return DemoRacer(match, player)
