"""`playbyear fixtures`: makes the synthetic fixtures, or records a person's own."""

import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from voice.cli import options
from voice.cli.check import USUAL_FOLDER
from voice.errors import Unavailable

_GRAMMARS = ("bunnies", "cruise", "menu", "wake")


@click.command()
@click.argument("folder", default=USUAL_FOLDER, type=click.Path(path_type=Path, file_okay=False))
@click.option("--record", "person", metavar="NAME", help="Record this person, phrase by phrase.")
@click.option(
    "--grammar",
    "grammars",
    multiple=True,
    type=click.Choice(_GRAMMARS, case_sensitive=False),
    help="Record only its phrases.",
)
@click.option("--quick", is_flag=True, help="Record only the ten phrases that the games turn on.")
@click.option("--mic", metavar="DEVICE[:CHANNEL]", help="The microphone to record with.")
@click.option("--no-speech", is_flag=True, help="Print the prompts, and do not say them.")
@options.recognizer_option
@options.model_option
def fixtures(
    folder: Path,
    person: str | None,
    grammars: tuple[str, ...],
    quick: bool,
    mic: str | None,
    no_speech: bool,
    recognizer: str | None,
    model: Path | None,
) -> None:
    """Make the synthetic fixtures again, or record your own.

    They go in FOLDER/synthetic, or in FOLDER/people/NAME. FOLDER is ./audio_fixtures if not
    given. A recording that is already there is kept, so you can stop and go on later.
    """
    if person is None:
        if grammars or quick or mic or no_speech or recognizer or model:
            raise click.UsageError("That option is for recording a person: add --record NAME.")
        _make(folder)
        return
    if not re.fullmatch(r"\w[\w .'-]*", person) or person.lower() in ("nothing", "synthetic"):
        raise click.BadParameter("use a person's name, such as Zoë.", param_hint="--record")
    own = folder / "people" / person
    if wanted := _wanted(own, grammars or _GRAMMARS, quick):
        _record(wanted, mic, not no_speech, recognizer, model)
    else:
        click.echo("There is nothing to record. Delete a file to record it again.")
    click.echo(f'To check them: playbyear check "{own}"')


def _make(folder: Path) -> None:
    from voice.fixtures.generate.synthetic_set import make_fixtures
    from voice.fixtures.generate.voices import Voices
    from voice.speaking.synthesiser import open_synthesiser

    with closing(open_synthesiser()) as synthesiser:
        voices = Voices(synthesiser)
        if not voices.has_flite:
            click.echo(
                "Flite is not installed, so the system's voices stand in. They are less clear, "
                "and some fixtures may fail. On Debian: sudo apt install flite",
                err=True,
            )
        make_fixtures(folder, voices, click.echo)


def _wanted(own: Path, grammars: Sequence[str], quick: bool) -> list[tuple[str, str, Path]]:
    from voice.fixtures.generate.phrases import ESSENTIAL, phrases_of

    return [
        (grammar, phrase, path)
        for grammar in dict.fromkeys(grammars)
        for phrase in (ESSENTIAL[grammar] if quick else phrases_of(grammar))
        if not (path := own / grammar / f"{phrase}.flac").exists()
    ]


def _record(
    wanted: Sequence[tuple[str, str, Path]],
    mic: str | None,
    speech: bool,
    recognizer: str | None,
    model: Path | None,
) -> None:
    from voice.audio.devices import MicSpec
    from voice.fixtures.generate.prompting import Prompter
    from voice.session.autosave import Autosave
    from voice.session.equipment import Equipment
    from voice.storage import places

    with Equipment() as equipment:
        equipment.open_microphones([MicSpec.parse(mic) if mic else MicSpec()])
        prompter = Prompter(
            equipment, options.open_chosen_recogniser(recognizer, model), click.echo
        )
        if speech:
            try:
                equipment.open_loudspeaker(Autosave(places.home()).settings())
            except Unavailable as error:
                click.echo(f"{error} The prompts are only printed.", err=True)
        click.echo("Say each phrase once, as you would in a game. Ctrl-C stops.")
        try:
            prompter.record(wanted)
        except KeyboardInterrupt:
            click.echo("Stopped. Run this again to go on.")
        click.echo(f"Recordings saved: {prompter.saved}.")
