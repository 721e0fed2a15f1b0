"""`playbyear doctor`: tests the software and the sound equipment."""

import json
from pathlib import Path

import click

from engine.seats import COLOURS
from voice.cli.options import json_option, model_option, recognizer_option
from voice.doctor.findings import Finding, summary
from voice.doctor.libraries import check_libraries, required_libraries
from voice.errors import Unavailable


@click.command()
@click.option(
    "--mic",
    "mics",
    metavar="DEVICE[:CHANNEL]",
    multiple=True,
    help="Test this microphone instead of the default. Give it once for each.",
)
@click.option("--speaker", metavar="DEVICE", help="Test this loudspeaker instead of the default.")
@recognizer_option
@model_option
@click.option(
    "--wait",
    type=click.IntRange(1, 60),
    default=8,
    show_default=True,
    metavar="SECONDS",
    help="How long to listen for the word.",
)
@click.option("--no-speech", is_flag=True, help="Leave the reading aloud to a screen reader.")
@json_option
def doctor(
    mics: tuple[str, ...],
    speaker: str | None,
    recognizer: str | None,
    model: Path | None,
    wait: int,
    no_speech: bool,
    as_json: bool,
) -> None:
    """Test the microphone, loudspeaker, voice and speech model.

    It plays left, centre and right, and asks you for a word. Each fault is spoken and printed
    with its cure, and makes the exit status 1. Nothing is downloaded.
    """

    def show(finding: Finding) -> None:
        click.echo(json.dumps(finding.as_json()) if as_json else finding.line)

    libraries = check_libraries(required_libraries())
    try:
        from voice.audio.devices import MicSpec
        from voice.doctor.examination import Examination, Request
        from voice.plugins import load_plugins
    except ImportError:
        if libraries.ok:
            raise
        show(libraries)
        show(summary(1))
        raise click.exceptions.Exit(Unavailable.status) from None

    load_plugins()
    # `play` takes COLOUR=DEVICE, and the same words should work here.
    specs = [MicSpec.parse(_without_colour(mic)) for mic in mics] or [MicSpec()]
    request = Request(specs, speaker, recognizer, model, wait, speech=not no_speech)
    if Examination(request, show).run(libraries):
        raise click.exceptions.Exit(Unavailable.status)


def _without_colour(mic: str) -> str:
    colour, _, device = mic.partition("=")
    return device if colour.lower() in COLOURS else mic
