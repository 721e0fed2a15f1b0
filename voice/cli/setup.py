"""`playbyear setup`: fetches models and voices, and remembers the choice."""

from contextlib import closing
from pathlib import Path

import click

from voice.cli import options
from voice.errors import Unavailable
from voice.recognisers.registry import owner_of, recogniser_called


@click.command()
@click.option(
    "--recognizer",
    metavar="NAME",
    callback=lambda _, __, name: name and options.recogniser_name(name),
    help="Listen with whisper or vosk from now on. Without --model, its own is fetched.",
)
@click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Use the model in this folder from now on.",
)
@click.option(
    "--voice",
    type=click.Choice(("piper", "default"), case_sensitive=False),
    help="Install Piper's natural voice and speak with it, or go back to the default voice.",
)
@click.option(
    "--also-voices",
    is_flag=True,
    help="Where the system's voice is espeak-ng, also get Piper's for the game to offer.",
)
def setup(recognizer: str | None, model: Path | None, voice: str | None, also_voices: bool) -> None:
    """Fetch the speech model and the recordings, and choose a recogniser or a voice.

    What you choose becomes your default. What you leave out stays as it was.
    """
    from voice.speaking import piper
    from voice.storage.settings import load_settings

    settings = load_settings()
    if recognizer or model:
        recognizer = recognizer or owner_of(model or Path())
        _prepare(recognizer, model)
        _remember(recognizer=recognizer, model=str(model.resolve()) if model else "")
    elif voice is None:
        _prepare(settings.recognizer, Path(settings.model) if settings.model else None)
        _fetch_recordings()

    gone = settings.voice == piper.PREFIX + piper.VOICE and (
        settings.voice not in piper.installed_voices()
    )
    if voice == "default":
        _remember(voice="")
        click.echo("The narrator speaks with the default voice.")
    elif voice == "piper" or gone:
        _remember(voice=piper.install_piper(click.echo))
        click.echo("The narrator speaks with Piper's voice.")
    if also_voices:
        _fetch_natural_voice()


def _fetch_recordings() -> None:
    """The games are whole without them, so a failure is only told."""
    from voice.storage import recordings

    if not (recordings.source() and recordings.missing()):
        return
    click.echo("Fetching the recordings of animals, rain and engines (half a megabyte).")
    try:
        recordings.fetch_missing()
    except Unavailable as error:
        click.echo(f"{error} Synthesised sounds stand in for them. To try again, run setup.")
    else:
        click.echo("The recordings are ready.")


def _fetch_natural_voice() -> None:
    """It chooses nothing, and a failure is only told."""
    from voice.speaking import piper
    from voice.speaking.synthesiser import open_synthesiser

    try:
        with closing(open_synthesiser()) as synthesiser:
            if not synthesiser.is_robotic():
                return
        piper.install_piper(click.echo)
    except Unavailable as error:
        click.echo(f"{error} The game goes on without a natural voice.")
    else:
        click.echo("A natural voice is ready. The game will let you hear both, and choose.")


def _prepare(recognizer: str, model: Path | None) -> None:
    """Gets the model and proves it, so that a bad one never becomes the default."""
    recogniser_called(recognizer).set_up(model, click.echo)
    where = f", with the model in {model.resolve()}" if model else ""
    click.echo(f"{recognizer.capitalize()} is ready to listen{where}.")


def _remember(**choices: str) -> None:
    from voice.storage import places
    from voice.storage.settings import update_settings

    try:
        update_settings(None, **choices)
    except OSError as error:
        raise Unavailable(
            f"The choice cannot be saved in {places.home()} ({error.strerror or error}): "
            "set PLAYBYEAR_HOME to a folder that you can write to."
        ) from error
