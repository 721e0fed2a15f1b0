"""`playbyear demo`."""

from pathlib import Path
from typing import Any

import click

from voice.cli import game_flags, options
from voice.host.hosted_game import GAMES


@click.command()
@click.argument(
    "game",
    default=next(iter(GAMES)),
    type=game_flags.game_choice,
    metavar=f"[{game_flags.GAME_NAMES}]",
)
@options.seed_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE.wav",
    help="Record the whole game, players and narrator.",
)
@game_flags.own_options
@options.recognizer_option
@options.model_option
@options.json_option
def demo(
    game: str,
    seed: int,
    out: Path | None,
    recognizer: str | None,
    model: Path | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Let synthetic voices play a whole game through the real recogniser.

    It needs no sound card and runs faster than life. To listen to it, use --out.
    """
    from voice.host.game_options import GameOptions
    from voice.session import demo as demonstration
    from voice.session.output import JsonOutput, TextOutput

    players, newest = GAMES[game].demo_players, game_flags.wants_newest()
    table = GameOptions(seed, game, players, chosen=chosen, newest=newest)
    recogniser = options.open_chosen_recogniser(recognizer, model)
    demonstration.demo(table, recogniser, JsonOutput() if as_json else TextOutput(), out)
