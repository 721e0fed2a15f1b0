"""`playbyear demo`."""

from pathlib import Path

import click

from voice.cli import options


@click.command()
@click.argument("game", default="bunnies", type=options.game_choice, metavar="[bunnies|cruise]")
@options.seed_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE.wav",
    help="Record the whole game, players and narrator.",
)
@options.pace_option
@options.soggy_option
@options.animals_option
@options.recognizer_option
@options.model_option
@options.json_option
def demo(
    game: str,
    seed: int,
    out: Path | None,
    pace: str | None,
    soggy: int | None,
    animals: int | None,
    recognizer: str | None,
    model: Path | None,
    as_json: bool,
) -> None:
    """Let synthetic voices play a whole game through the real recogniser.

    It needs no sound card and runs faster than life. To listen to it, use --out.
    """
    from voice.host.game_options import GameOptions
    from voice.recognisers.recogniser import open_recogniser
    from voice.session import demo as demonstration
    from voice.session.output import JsonTranscript, TextTranscript

    game_options = GameOptions(
        seed, game, demonstration.PLAYERS[game], pace=pace, animals=animals, soggy=soggy
    )
    transcript = JsonTranscript() if as_json else TextTranscript()
    demonstration.demo(game_options, open_recogniser(recognizer, model), transcript, out)
