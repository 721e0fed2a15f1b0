"""Whisper, as it is registered."""

import shutil
from functools import partial
from pathlib import Path

import click

from voice.errors import Unavailable
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import RecogniserKind
from voice.recognisers.whisper.files import CONVERTED_FILES, HUB_FILES, default_folder, holds
from voice.storage.downloads import ShowProgress

_to_standard_error = partial(click.echo, err=True)


class WhisperKind(RecogniserKind):
    name = "whisper"

    def open(self, model: Path | None) -> Recogniser:
        """The default model is fetched if it is missing."""
        return _open(_folder(model, _to_standard_error))

    def holds_model(self, folder: Path) -> bool:
        return holds(folder, HUB_FILES) or holds(folder, CONVERTED_FILES)

    def set_up(self, model: Path | None, show: ShowProgress) -> None:
        from voice.recognisers.proof import DamagedModel

        try:
            _proven(_folder(model, show), model)
        except DamagedModel:
            if model:
                raise
            show("The speech model is damaged, so it is fetched again.")
            shutil.rmtree(default_folder())
            _proven(_folder(None, show))

    def open_offline(self, model: Path | None) -> Recogniser:
        if model is None and not default_folder().is_dir():
            raise Unavailable("The speech model is not here yet: run playbyear setup.")
        return _proven(_folder(model or default_folder(), _to_standard_error), model)


def _folder(model: Path | None, show: ShowProgress) -> Path:
    from voice.recognisers.whisper.model import fetch_whisper, find_whisper

    return fetch_whisper(show) if model is None else find_whisper(model, show)


def _open(folder: Path) -> Recogniser:
    from voice.recognisers.proof import DamagedModel
    from voice.recognisers.whisper.recogniser import Whisper

    try:
        return Whisper(folder)
    except Exception as error:  # each of three libraries has errors of its own for a bad file
        raise DamagedModel(folder, error) from error


def _proven(folder: Path, made_from: Path | None = None) -> Recogniser:
    from voice.recognisers.proof import prove_hearing, prove_unchanged

    prove_unchanged(folder)
    prove_hearing(recogniser := _open(folder), made_from or folder)
    return recogniser
