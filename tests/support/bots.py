"""Whole games between bots."""

from dataclasses import replace

from engine.game import SavedGame
from voice.host.outputs import Moved
from voice.session.simulation import simulate


def between_bots(setup, styles=None):
    return replace(setup, bots=setup.players, bot_styles=styles or {})


def played_by_bots(setup, styles=None):
    """The game as it would be saved, with bots in every seat."""
    moves = []
    simulate(
        between_bots(setup, styles),
        lambda e, at: isinstance(e, Moved) and moves.append((at, e.move)),
    )
    return SavedGame(setup, tuple(moves))
