"""Options that several commands share."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.seats import COLOURS
from voice.printable import printable

if TYPE_CHECKING:
    from voice.recognisers.recogniser import Recogniser

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines.")
seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    default=lambda: secrets.randbelow(1_000_000),
    help="The same seed deals the same game.",
)
recognizer_option = click.option(
    "--recognizer",
    metavar="NAME",
    callback=lambda _, __, name: name and recogniser_name(name),
    help="Such as whisper or vosk. The default is the one that `setup` chose.",
)
model_option = click.option(
    "--model", type=click.Path(path_type=Path), metavar="DIR", help="The model's folder."
)


def recogniser_name(given: str) -> str:
    from voice.plugins import load_plugins
    from voice.recognisers.registry import RECOGNISERS

    load_plugins()
    if given.lower() not in RECOGNISERS:
        cause = f"{given} is not {' or '.join(RECOGNISERS)}."
        raise click.BadParameter(cause, param_hint="--recognizer")
    return given.lower()


def open_chosen_recogniser(name: str | None, model: Path | None) -> "Recogniser":
    """What is not given comes from the user's settings."""
    from voice.recognisers.registry import chosen, open_recogniser
    from voice.storage.settings import load_settings

    if name is None or model is None:
        name, model = chosen(name, model, load_settings())
    return open_recogniser(name, model)


def last_given(_: click.Context, option: click.Parameter, given: tuple[str, ...]) -> str | None:
    if len(given) > 1:
        warning = f"{option.opts[0]} is given more than once, so only {given[-1]} is used."
        click.echo(f"playbyear: {printable(warning)}", err=True)
    return given[-1] if given else None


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
