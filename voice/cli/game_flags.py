"""The flags that come from the registered games."""

from collections.abc import Callable
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from engine.game import all_options
from grammars.narration import word
from grammars.text import NUMBER_WORDS
from voice.host.hosted_game import GAMES
from voice.plugins import load_plugins

F = TypeVar("F", bound=Callable[..., Any])

load_plugins()
game_choice = click.Choice(list(GAMES), case_sensitive=False)
GAME_NAMES = "|".join(GAMES)


def own_options(command: F) -> F:
    """The command takes them as `**chosen`."""
    for name, option in reversed(all_options().items()):
        values, about = option.values, f"{option.about} The default is {option.default}."
        for old, new in option.successors.items():
            about += f" Without --seed or --json, {new} takes the place of {old}."
        if isinstance(values, range):
            kind = click.IntRange(values[0], values[-1])
            command = click.option(f"--{name}", type=kind, metavar="N", help=about)(command)
        else:
            choice = click.Choice(values, case_sensitive=False)
            command = click.option(f"--{name}", type=choice, help=about)(command)
    return command


def wants_newest() -> bool:
    """Whether the command that is running is a person's, rather than a script's."""
    context = click.get_current_context()
    has_seed = context.get_parameter_source("seed") is ParameterSource.COMMANDLINE
    return not (has_seed or context.params.get("as_json"))


def too_few(game: str) -> str:
    fewest = NUMBER_WORDS[GAMES[game].rules.fewest_players]
    return (
        f"{word('games', game)} needs {fewest} {GAMES[game].players_called}: add a player or a bot."
    )
