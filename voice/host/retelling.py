"""Tells a finished or saved game again, from its moves alone."""

from collections.abc import Iterator

from engine.game import SavedGame
from voice.cues import Cue
from voice.family import Family
from voice.host.context import Context
from voice.host.hosted_game import GAMES, opening_event
from voice.host.inputs import Capabilities
from voice.host.narrator import Part
from voice.host.outputs import GameEvent
from voice.settings import Settings


def retell(
    saved: SavedGame, settings: Settings, family: Family | None = None
) -> Iterator[tuple[float, Cue | GameEvent]]:
    """Each cue and JSON event, with the time of its move. A family's saved seats give the names."""
    setup, game, hosted = saved.setup, saved.setup.begin(), GAMES[saved.setup.game]
    context = Context(Capabilities(), settings, setup.seed, family)
    context.roster.resume()
    context.roster.name_robots(setup)
    context.set_little(setup.little)
    with context.about(setup.game):
        teller, at = hosted.reteller(context, game), 0.0
        yield at, opening_event(setup, game)
        yield from _cues(context, at, teller.beginning())
        for at, move in saved.moves:
            yield from _cues(context, at, teller.before(move))
            for event in game.apply(move):
                if game_event := hosted.json_of(event):
                    yield at, game_event
                yield from _cues(context, at, teller.told(event))
        if not game.over:
            yield from _cues(
                context, at, [*teller.standing(), context.line("common.retold_so_far")]
            )


def _cues(context: Context, at: float, parts: list[Part]) -> Iterator[tuple[float, Cue]]:
    return (
        (at, context.narrator.line(part) if isinstance(part, str) else part)
        for part in parts
        if part
    )
