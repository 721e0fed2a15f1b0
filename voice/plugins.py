"""Registers our games and recognisers, and those that other packages offer as entry points."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from voice.games.bunnies.hosting import CrashTestBunnies
from voice.games.cruise.hosting import CritterCruise
from voice.host.hosted_game import HostedGame, register_game
from voice.recognisers.registry import register_recogniser
from voice.recognisers.vosk.kind import VoskKind
from voice.recognisers.whisper.kind import WhisperKind
from voice.speaking.backdrops import register_backdrops
from voice.speaking.effects import register_sounds


@cache
def load_plugins() -> None:
    """Call it once in each process, before anything looks for a game or a recogniser."""
    installed = entry_points()
    games: list[type[HostedGame[Any]]] = [CrashTestBunnies, CritterCruise]
    games += [point.load() for point in installed.select(group="playbyear.games")]
    for game in (kind() for kind in games):
        register_game(game)
        register_sounds(game.sounds, game.recorded_sounds)
        register_backdrops(game.backdrops)
    recognisers = (point.load() for point in installed.select(group="playbyear.recognisers"))
    for kind in (WhisperKind, VoskKind, *recognisers):
        register_recogniser(kind())
