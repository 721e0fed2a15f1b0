"""A game of Crash Test Bunnies from start to finish: warm-up, race and replay, three times."""

from typing import cast

from engine.bunnies.bots import STYLES, Bot
from engine.bunnies.events import RaceEnded
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.moves import Play
from engine.bunnies.rules import Bunnies, Phase
from engine.bunnies.short_course import ShortCourse
from engine.chance import Chance
from engine.game import Event
from grammars.narration import listed, named
from voice.cues import Sound
from voice.games.bunnies import (
    facts,
    farm,
    keepsakes,
    little_race,
    robots,
    standings,
    stopwatch,
    wording,
)
from voice.games.bunnies.race import Race
from voice.games.bunnies.remarks import race_cues
from voice.games.bunnies.remedies import Remedies
from voice.games.bunnies.replay import replay
from voice.games.bunnies.sign_in import needs_signing_in
from voice.games.bunnies.start_finish import Countdown, FinishLine
from voice.games.bunnies.turns import Turns
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.outputs import Prepare
from voice.host.rehearsal import prepare_outcomes
from voice.host.waits import Script, listen_to


class RaceFlow:
    def __init__(self, context: Context, match: Match[Bunnies]) -> None:
        self._context, self._match, self._game = context, match, match.game
        self._turns = Turns(context, match)
        self._remedies = Remedies()
        setup = match.setup
        self._bots = {
            player: Bot(
                player,
                STYLES[setup.style_of(player)],
                Chance(setup.seed, "bot", player, match.moves),
            )
            for player in setup.bots
        }

    def run(self) -> Script[None]:
        context, game, setup = self._context, self._game, self._match.setup
        if setup.people and not (self._match.resumed or self._match.is_under_way):
            context.tell(keepsakes.daily_welcome(context, self._match))
        if isinstance(game, FarmCourse):
            yield from farm.play(context, cast(Match[FarmCourse], self._match), self._bots)
        elif isinstance(game, ShortCourse):
            yield from little_race.play(context, self._match, self._bots)
        elif setup.people:
            if game.pace != "turns":
                context.emit(Prepare(race_cues(context, setup)))
            if context.is_in_a_hurry and game.pace != "turns" and not self._match.moves:
                self._start_at_once()
            elif not self._match.is_under_way:
                self._introduce()
        context.hurry(False)
        while not game.over:
            context.address(game.turn)
            if game.phase is Phase.REPLAY:
                yield from replay(context, self._match, self._bots)
            elif game.turn:
                yield from self._turn(game.turn)
            else:
                yield from self._race()

    def _start_at_once(self) -> None:
        """No lane's card is better than another's, so the warm-up is played for them."""
        starter = self._match.setup.players[0]
        self._match.commit(Play(starter, "straight"))
        self._context.tell(self._context.line("bunnies.quick_start", player=named(starter)))

    def _introduce(self) -> None:
        context, setup = self._context, self._match.setup
        if self._match.resumed:
            context.tell(context.line("bunnies.resumed"), facts.status(context, self._game))
        else:
            key = "bunnies.begin_alone" if len(setup.people) == 1 else "bunnies.begin"
            people, rivals = listed(map(named, setup.people)), robots.introduced(context, setup)
            context.tell(context.line(key, people=people, robots=rivals))
        if self._game.pace != "turns":
            self._explain_race()

    def _explain_race(self) -> None:
        context, setup = self._context, self._match.setup
        if context.is_learning and not self._match.resumed:
            context.tell(context.line("bunnies.how_to_race"))
            for player in setup.people:
                context.tell(
                    context.line("bunnies.horn", player=named(player)), Sound("racer", player)
                )
        if context.capabilities.keys:
            owners = context.capabilities.key_players or setup.people
            for player, keys in zip(owners, ("first_keys", "second_keys"), strict=False):
                context.tell(context.line(f"bunnies.{keys}", player=named(player)))
        if unknown := needs_signing_in(context, setup):
            context.tell(context.line("bunnies.say_colours", colour=unknown[0]))
        elif (
            len(setup.people) > 1
            and context.capabilities.voices is None
            and not context.capabilities.keys
        ):
            context.tell(context.line("bunnies.type_colours", colour=setup.people[0]))

    def _turn(self, player: str) -> Script[None]:
        context, game = self._context, self._game
        if bot := self._bots.get(player):
            if not game.pile:
                context.tell(context.line("bunnies.stage", stage=game.stage))
            move = bot.move(game)
            prepare_outcomes(context, game, [move], _card_told)
            yield from listen_to(context)
            events = self._match.commit(move)
        else:
            events = yield from self._turns.card(player, _card_told)
        context.tell(*_card_told(context, game, events))
        if isinstance(events[-1], RaceEnded):
            context.tell(*standings.race_ended(context, events[-1]))

    def _race(self) -> Script[None]:
        context = self._context
        if self._remedies.is_due:
            yield from self._remedies.offer(context, self._match.setup)
        yield Countdown(context)
        race = Race(context, self._match, self._bots, self._remedies)
        yield race
        if self._game.phase is Phase.REPLAY:
            yield FinishLine(context, race)
            stopwatch.tell_stage(context, self._match)


def _card_told(context: Context, game: Bunnies, events: list[Event]) -> list[Part]:
    return [*wording.card_played(context, game)]
