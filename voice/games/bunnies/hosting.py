"""Crash Test Bunnies, as it is registered."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from engine.bunnies.bots import STYLES
from engine.bunnies.cards import DIRECTIONS
from engine.bunnies.courses import BUNNIES
from engine.bunnies.rules import Bunnies
from engine.game import Event, Setup
from engine.seats import COLOURS, SKILLS
from grammars import Command
from grammars.narration import amount, script, word
from voice.cues import Backdrop
from voice.decision import Decision
from voice.games.bunnies import facts, keepsakes, music, stopwatch
from voice.games.bunnies.demo import DemoRacer
from voice.games.bunnies.flow import RaceFlow
from voice.games.bunnies.json_events import command_for, json_of
from voice.games.bunnies.retelling import RaceReteller
from voice.games.bunnies.sign_in import needs_signing_in, sign_in, sign_in_again
from voice.games.bunnies.sounds import RECORDED_SOUNDS, SOUNDS
from voice.games.bunnies.view import RaceView
from voice.games.bunnies.who import sharing_a_microphone, speaking_racers
from voice.host.context import Context
from voice.host.hosted_game import HostedGame, Score
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.outputs import GameEvent
from voice.host.waits import Script, Wait

_RacerColour = Literal[COLOURS]  # type: ignore[valid-type]
_KEYS = {card: command_for(card) for card in (*DIRECTIONS, "stop")}
_QUESTION_KEYS = {
    "mine": Command("cards", text="my cards"),
    "again": Command("track", text="what's ahead"),
}
_OUTCOMES = {
    "winners": list[_RacerColour],
    "scores": dict[_RacerColour, float],
    "coins": dict[_RacerColour, float],
}
_UNTIMED = {"pace": "turns"}
_DAILY = {"deck": "fresh"}


class CrashTestBunnies(HostedGame[Bunnies]):
    rules = BUNNIES
    move_intents = ("play", "steer", "take")
    card_intents = ("play",)
    question_intents = (
        *("status", "score", "cards", "turn", "hint", "track", "powers", "stockpile"),
        *("explain", "why"),
    )
    option_intents = ("pace", "deck", "course")
    told_options = ("deck", "course")
    daily_options = _DAILY
    untimed_options = _UNTIMED
    keys = _KEYS
    question_keys = _QUESTION_KEYS
    sounds = SOUNDS
    recorded_sounds = RECORDED_SOUNDS
    backdrops = music.BACKDROPS
    badges = keepsakes.BADGES
    view = RaceView
    outcomes = _OUTCOMES
    bot_styles = tuple(STYLES)
    demo_players = COLOURS[:3]
    players_called = "racers"
    robots_take_over = True

    def play(self, context: Context, match: Match[Bunnies]) -> Script[None]:
        return RaceFlow(context, match).run()

    def json_of(self, event: Event) -> GameEvent | None:
        return json_of(event)

    def winners(self, game: Bunnies) -> Sequence[str]:
        return game.leaders

    def opening_json(self, game: Bunnies) -> dict[str, object]:
        return {"pace": game.pace}

    def backdrop(self, match: Match[Bunnies], wait: Wait | None, is_listening: bool) -> Backdrop:
        return music.backdrop(match, wait, is_listening)

    def command_behind(self, event: GameEvent) -> Command | None:
        is_move = event.name in ("card", "stop")
        return command_for(str(event.fields.get("direction", "stop"))) if is_move else None

    def answer(
        self, context: Context, match: Match[Bunnies], said: Decision
    ) -> list[Part] | str | None:
        return facts.answer(context, match, said)

    def before_play(self, context: Context, setup: Setup) -> Script[None]:
        if newcomers := needs_signing_in(context, setup):
            yield from sign_in(context, newcomers)
        elif sharing_a_microphone(context, setup) and not context.is_in_a_hurry:
            context.tell(context.line("sign_in.remembered"))

    def detour(
        self, context: Context, match: Match[Bunnies], said: Decision
    ) -> Script[None] | None:
        can_sign_in = said.intent == "sign_in" and speaking_racers(context, match.setup)
        return sign_in_again(context, match.setup) if can_sign_in else None

    def table_fields(self, setup: Setup) -> dict[str, object]:
        is_farm = self.rules_style(setup) == "farm"
        pace = self.course_name("farm") if is_farm else word("paces", setup.options["pace"])
        return {"pace": pace}

    def implied_by(self, asked: Mapping[str, Any], setup: Setup) -> dict[str, Any]:
        """The little races are run in turns, and the boss needs a seat."""
        implied: dict[str, Any] = dict(_UNTIMED) if "course" in asked else {}
        return implied | ({"bots": 1} if asked.get("skill") == "boss" and not setup.bots else {})

    def harder(self, setup: Setup, step: int) -> dict[str, Any]:
        """Beyond the best robot, there are more of them. People alone get their first.

        The boss is a rung only on fresh roads, so that an old script climbs the ladder it knew.
        """
        best = SKILLS[-1:] if setup.options["deck"] == "fresh" else SKILLS[-2:]
        if step > 0 and (setup.skill in best or not setup.bots):
            return {"bots": len(setup.bots) + 1}
        return super().harder(setup, step) if setup.bots else {}

    def scores(self, match: Match[Bunnies], player: str) -> Sequence[Score]:
        return keepsakes.scores(match, player)

    def score_in_words(self, kind: str, value: float) -> str:
        return stopwatch.in_words(value) if kind == "reaction" else amount(value)

    def feats(self, context: Context, match: Match[Bunnies], player: str) -> Sequence[str]:
        return keepsakes.feats(context, match, player)

    def margin(self, game: Bunnies, player: str) -> float:
        return keepsakes.margin(game, player)

    def last_time(self, context: Context, margins: Mapping[str, float]) -> str:
        return keepsakes.last_time(context, margins)

    def record_answer(
        self, context: Context, match: Match[Bunnies] | None, about: str, people: Sequence[str]
    ) -> str:
        if about == "reaction":
            return stopwatch.answer(context, match, people)
        return keepsakes.daily_board(context) if about == "daily" else ""

    def course_name(self, course: str) -> str:
        return str(script()["words.courses"].get(course, ""))

    def summary(self, context: Context, match: Match[Bunnies], player: str) -> str:
        return facts.summary(context, match, player)

    def challenge(self, context: Context, setup: Setup) -> str:
        if setup.bots and (skill := self.harder(setup, 1).get("skill")):
            return context.line("robots.challenge", robot=script()["words.robots"][skill][0])
        has_room = setup.bots and len(setup.players) < len(COLOURS)
        return context.line("robots.challenge_more") if has_room else ""

    def rules_style(self, setup: Setup) -> str:
        if setup.options["pace"] != "turns":
            return "normal"
        return "farm" if setup.options["course"] == "farm" else "turns"

    def reteller(self, context: Context, game: Bunnies) -> RaceReteller:
        return RaceReteller(context, game)

    def demo_player(self, match: Match[Bunnies], player: str) -> DemoRacer:
        return DemoRacer(match, player)
