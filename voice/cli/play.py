"""`playbyear play`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.game import RULES
from engine.seats import COLOURS, SKILLS
from voice.cli import game_flags, options

if TYPE_CHECKING:
    from voice.audio.devices import MicSpec
    from voice.fixtures.recording import Recorder
    from voice.session.playing import PlayOptions

_OPTIONS: tuple[Callable[[Any], Any], ...] = (
    click.argument(
        "game", required=False, type=game_flags.game_choice, metavar=f"[{game_flags.GAME_NAMES}]"
    ),
    click.option(
        "--players",
        metavar="COLOURS",
        callback=options.colours,
        help="The people playing, the starter first, such as red,blue.",
    ),
    click.option("--bots", type=click.IntRange(0, 3), metavar="N", help="Bots to fill free seats."),
    click.option(
        "--skill", type=click.Choice(SKILLS, case_sensitive=False), help="The bots' skill."
    ),
    game_flags.own_options,
    click.option("--little", is_flag=True, help="The version for small children."),
    options.seed_option,
    click.option("--resume", is_flag=True, help="Go on with the latest unfinished game."),
    click.option(
        "--input",
        "source",
        default="mic",
        metavar="mic|keys|FILE",
        help="Play by voice, by keyboard alone, or from a recording.",
    ),
    click.option(
        "--mic",
        "mics",
        multiple=True,
        metavar="COLOUR=DEVICE[:CHANNEL]",
        help="A player's own microphone. Give it once for each.",
    ),
    click.option(
        "--keys",
        metavar="COLOURS",
        callback=options.colours,
        help="Who races with the arrow keys, and who with 1 to 5, while others speak.",
    ),
    options.sign_in_option,
    click.option("--no-speech", is_flag=True, help="Leave the talking to a screen reader."),
    click.option("--captions/--no-captions", default=None, help="Also print what is said aloud."),
    click.option(
        "--record",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="Keep the audio and the journal, as a scenario for `check`.",
    ),
    options.recognizer_option,
    options.model_option,
    options.json_option,
)


def play_options(command: game_flags.F) -> game_flags.F:
    """The command hands them to `checked`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@click.command()
@play_options
def play(**given: Any) -> None:
    """Play Crash Test Bunnies or Critter Cruise.

    Whatever you leave out is asked aloud. Say "help" at any time.
    """
    from voice.session import playing

    playing.play(checked(**given))


def checked(
    game: str | None,
    players: tuple[str, ...] | None,
    bots: int | None,
    skill: str | None,
    little: bool,
    seed: int,
    resume: bool,
    source: str,
    mics: tuple[str, ...],
    keys: tuple[str, ...] | None,
    sign_ins: dict[str, str],
    no_speech: bool,
    captions: bool | None,
    record: Path | None,
    recognizer: str | None,
    model: Path | None,
    as_json: bool,
    **chosen: Any,
) -> "PlayOptions":
    from voice.host.game_options import GameOptions
    from voice.session.playing import PlayOptions

    microphones = _microphones(mics, source)
    if keys and len(keys) > 2:
        raise click.BadParameter("there are two sets of keys.", param_hint="--keys")
    equipped = tuple(dict.fromkeys((*microphones, *(keys or ()))))
    if players and (strangers := [colour for colour in equipped if colour not in players]):
        raise click.UsageError(f"{strangers[0]} has a microphone or keys, but is not in --players.")
    if players and (strangers := [colour for colour in sign_ins if colour not in players]):
        raise click.UsageError(f"{strangers[0]} has a sign-in, but is not in --players.")
    if sign_ins and source == "keys":
        raise click.UsageError("--sign-in goes with --input mic or a recording.")
    if [source, *sign_ins.values()].count("-") > 1 or (
        source == "mic" and "-" in sign_ins.values()
    ):
        raise click.UsageError("Standard input is in use: give --sign-in a file.")
    people = players or (equipped if microphones else None)
    if people and len(people) + (bots or 0) > len(COLOURS):
        raise click.UsageError(f"There are {len(COLOURS)} seats for players and bots together.")
    if game and people and bots is not None and len(people) + bots < RULES[game].fewest_players:
        raise click.UsageError(game_flags.too_few(game))
    game_options = GameOptions(
        seed, game, people, bots, skill, little or None, chosen, newest=game_flags.wants_newest()
    )
    return PlayOptions(
        game_options,
        source=source,
        resume=resume,
        microphones=microphones,
        key_players=keys or (),
        sign_ins=sign_ins,
        speech=not no_speech,
        captions=captions,
        as_json=as_json,
        recognizer=recognizer,
        model=model,
        recorder=_recorder(record) if record else None,
    )


def _recorder(folder: Path) -> "partial[Recorder]":
    from voice.fixtures.recording import Recorder

    return partial(Recorder, folder)


def _microphones(given: tuple[str, ...], source: str) -> dict[str, "MicSpec"]:
    from voice.audio.devices import MicSpec

    if given and source != "mic":
        raise click.UsageError("--mic goes with --input mic. A recording has a channel each.")
    microphones: dict[str, MicSpec] = {}
    for text in given:
        colour, _, device = text.partition("=")
        colour = colour.strip().lower()
        if colour not in COLOURS or not device:
            cure = f"write it as red=DEVICE, with {', '.join(COLOURS)}"
            raise click.BadParameter(f"{text}: {cure}.", param_hint="--mic")
        spec = MicSpec.parse(device)
        if colour in microphones or spec in microphones.values():
            cause = "each player needs one microphone, and each microphone one player"
            raise click.BadParameter(f"{text}: {cause}.", param_hint="--mic")
        microphones[colour] = spec
    return microphones
