"""Options that several commands share."""

import secrets
from pathlib import Path

import click

from engine.bunnies.rules import PACES
from engine.moves import GAMES
from engine.seats import COLOURS

game_choice = click.Choice(GAMES, case_sensitive=False)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    default=lambda: secrets.randbelow(1_000_000),
    help="The same seed deals the same game.",
)
pace_option = click.option(
    "--pace",
    type=click.Choice(PACES, case_sensitive=False),
    help="How the race is run. The default is fair.",
)
soggy_option = click.option(
    "--soggy", type=click.IntRange(0, 5), metavar="N", help="Soggy suitcases in the cruise."
)
animals_option = click.option(
    "--animals", type=click.IntRange(1, 10), metavar="N", help="Animals in the cruise."
)
recognizer_option = click.option(
    "--recognizer",
    type=click.Choice(["whisper", "vosk"], case_sensitive=False),
    help="The default is the one that `setup` chose.",
)
model_option = click.option(
    "--model", type=click.Path(path_type=Path), metavar="DIR", help="The model's folder."
)


def colours(_: click.Context, __: click.Parameter, text: str | None) -> tuple[str, ...] | None:
    """Reads a list such as "red,blue"."""
    if text is None:
        return None
    named = tuple(text.lower().replace(",", " ").split())
    for colour in named or ("",):
        if colour not in COLOURS:
            raise click.BadParameter(f"{colour!r} is no player's colour. Use {', '.join(COLOURS)}.")
        if named.count(colour) > 1:
            raise click.BadParameter(f"{colour} is named twice.")
    return named


def _sign_ins(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    files: dict[str, str] = {}
    for text in given:
        colour, _equals, path = text.partition("=")
        colour = colour.strip().lower()
        if colour not in COLOURS or not path:
            raise click.BadParameter(f"{text}: write it as red=FILE, with {', '.join(COLOURS)}.")
        if colour in files:
            raise click.BadParameter(f"{colour} is named twice. Put every round in one file.")
        files[colour] = path
    return files


sign_in_option = click.option(
    "--sign-in",
    "sign_ins",
    metavar="COLOUR=FILE",
    multiple=True,
    callback=_sign_ins,
    help="One player's words for left, straight, right, turbo and stop. Give it once for each.",
)
