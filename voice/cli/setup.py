"""`playbyear setup`: fetches models and voices, and remembers the choice."""

from pathlib import Path

import click

from voice.errors import Unavailable


@click.command()
@click.option(
    "--recognizer",
    type=click.Choice(("whisper", "vosk"), case_sensitive=False),
    help="Listen with this from now on. Its English model is fetched unless --model is given.",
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
def setup(recognizer: str | None, model: Path | None, voice: str | None) -> None:
    """Fetch the speech model, and choose a recogniser or a voice.

    What you choose becomes your default. What you leave out stays as it was.
    """
    from voice.speaking import piper
    from voice.storage.settings import load_settings

    settings = load_settings()
    if recognizer or model:
        recognizer = recognizer or _recogniser_of(model)
        _prepare(recognizer, model)
        _remember(recognizer=recognizer, model=str(model.resolve()) if model else "")
    elif voice is None:
        _prepare(settings.recognizer, Path(settings.model) if settings.model else None)

    gone = settings.voice == piper.PREFIX + piper.VOICE and (
        settings.voice not in piper.installed_voices()
    )
    if voice == "default":
        _remember(voice="")
        click.echo("The narrator speaks with the default voice.")
    elif voice == "piper" or gone:
        _remember(voice=piper.install_piper(click.echo))
        click.echo("The narrator speaks with Piper's voice.")


def _recogniser_of(model: Path | None) -> str:
    from voice.recognisers.vosk.model import holds_model

    is_vosk = model and any(holds_model(folder) for folder in (model, *model.glob("*")))
    return "vosk" if is_vosk else "whisper"


def _prepare(recognizer: str, model: Path | None) -> None:
    """Gets the model and loads it, so that a bad one never becomes the default."""
    if recognizer == "vosk":
        _prepare_vosk(model)
    else:
        _prepare_whisper(model)
    where = f", with the model in {model.resolve()}" if model else ""
    click.echo(f"{recognizer.capitalize()} is ready to listen{where}.")


def _prepare_whisper(model: Path | None) -> None:
    from voice.recognisers.whisper.model import fetch_whisper, find_whisper
    from voice.recognisers.whisper.recogniser import open_whisper

    open_whisper(find_whisper(model, click.echo) if model else fetch_whisper(click.echo))


def _prepare_vosk(model: Path | None) -> None:
    from grammars import load_grammar
    from voice.recognisers.vosk.fetch import fetch_vosk
    from voice.recognisers.vosk.recogniser import open_vosk, some_of

    recogniser = open_vosk(model or fetch_vosk(click.echo))
    games = (load_grammar(name) for name in ("menu", "bunnies", "cruise"))
    if missing := sorted({word for game in games for word in recogniser.missing_words(game)}):
        click.echo(f"This model cannot hear these words of the games: {some_of(missing)}.")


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
