"""Has lines rendered before they are needed, since a natural voice takes a while over each."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import TypeVar

from engine.game import Event, Game, Move
from voice.cues import Say
from voice.host.context import Context
from voice.host.narrator import Part
from voice.host.outputs import Prepare
from voice.settings import NATURAL_VOICE

G = TypeVar("G", bound=Game)


def is_worth_rehearsing(context: Context) -> bool:
    """The system's voices are quick enough without."""
    return context.settings.voice.startswith(NATURAL_VOICE)


def prepare(context: Context, parts: Iterable[Part]) -> None:
    cues = (Say(part) if isinstance(part, str) else part for part in parts if part)
    context.emit(Prepare(tuple(cues)))


def prepare_outcomes(
    context: Context,
    game: G,
    moves: Iterable[Move],
    told: Callable[[Context, G, list[Event]], Iterable[Part]],
) -> None:
    """Tries each move on a copy of the game, and prepares what `told` would say of it."""
    if is_worth_rehearsing(context):
        parts: list[Part] = []
        for move in moves:
            trial = deepcopy(game)
            parts += told(context.rehearsal(), trial, trial.apply(move))
        prepare(context, parts)
