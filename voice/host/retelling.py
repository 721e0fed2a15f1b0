"""Tells a finished or saved game again, from its moves alone."""

from collections.abc import Iterator

from engine.bunnies.events import CardPlayed, GameEnded, RaceEnded, StageBegan, Verdict
from engine.bunnies.rules import Bunnies
from engine.cruise.rules import Cruise
from engine.moves import Event, Open, Walk, apply
from grammars.narration import listed, named
from voice.cues import Cue, Say
from voice.games.bunnies import commentary, wording
from voice.games.bunnies import facts as bunnies_facts
from voice.games.bunnies.commentary import Commentary
from voice.games.cruise import facts as cruise_facts
from voice.games.cruise import story
from voice.host.context import Context
from voice.host.inputs import Capabilities, SavedGame
from voice.host.narrator import Part
from voice.host.outputs import GameEvent
from voice.host.reports import opening_report, reports
from voice.settings import Settings


def retell(saved: SavedGame, settings: Settings) -> Iterator[tuple[float, Cue | GameEvent]]:
    """Each cue and JSON event, with the time of the move behind it."""
    setup, game = saved.setup, saved.setup.begin()
    context = Context(Capabilities(), settings, setup.seed)
    context.topic, context.little = setup.game, setup.little
    teller = _Race(context, game) if isinstance(game, Bunnies) else _Voyage(context, game)
    at = 0.0
    yield at, opening_report(setup, game)
    yield from _cues(at, teller.beginning())
    for at, move in saved.moves:
        if isinstance(teller, _Voyage) and isinstance(move, Walk | Open):
            yield from _cues(at, teller.whose_turn())
        for event in apply(game, move):
            yield from ((at, report) for report in reports([event]))
            yield from _cues(at, teller.told(event))
    if not game.over:
        yield from _cues(at, [*teller.standing(), context.line("common.retold_so_far")])


class _Race:
    def __init__(self, context: Context, game: Bunnies) -> None:
        self._context, self._game = context, game
        self._reporter = Commentary(context, game.purse.coins, ())

    def beginning(self) -> list[Part]:
        racers = listed(map(named, self._game.players))
        return [self._context.line("bunnies.begin", people=racers, robots="")]

    def told(self, event: Event) -> list[Part]:
        context, coins = self._context, self._game.purse.coins
        match event:
            case CardPlayed():
                return [*wording.card_played(context, self._game)]
            case RaceEnded():
                self._reporter = Commentary(context, coins, ())
                return [*commentary.race_ended(context, event), context.line("commentary.begin")]
            case Verdict():
                return self._reporter.verdict(event)
            case StageBegan(stage):
                return self._reporter.catch_up() + commentary.stage_ended(context, stage - 1, coins)
            case GameEnded():
                return self._reporter.catch_up() + commentary.game_ended(context, event)
        return []

    def standing(self) -> list[Part]:
        return [*self._reporter.catch_up(), bunnies_facts.status(self._context, self._game)]


class _Voyage:
    def __init__(self, context: Context, game: Cruise) -> None:
        self._context, self._game = context, game
        self._turns_named = 0

    def beginning(self) -> list[Part]:
        return story.beginning(self._context, self._game)

    def whose_turn(self) -> list[Part]:
        game = self._game
        if self._turns_named > len(game.history):
            return []
        self._turns_named += 1
        fields = {"player": named(game.turn), "animal": game.beside_noah}
        return [self._context.line("cruise.retold_turn", **fields)]

    def told(self, event: Event) -> list[Part]:
        return story.told(self._context, self._game, event)

    def standing(self) -> list[Part]:
        return [cruise_facts.status(self._context, self._game)]


def _cues(at: float, parts: list[Part]) -> Iterator[tuple[float, Cue]]:
    return ((at, Say(part) if isinstance(part, str) else part) for part in parts if part)
