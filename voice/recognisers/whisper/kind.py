"""Whisper, as it is registered."""

import sys
from functools import partial
from pathlib import Path

from voice.errors import BadInput, Unavailable
from voice.recognisers.recogniser import Recogniser
from voice.recognisers.registry import RecogniserKind
from voice.recognisers.whisper.files import CONVERTED_FILES, HUB_FILES, default_folder, holds
from voice.storage.downloads import ShowProgress


class WhisperKind(RecogniserKind):
    name = "whisper"

    def open(self, model: Path | None) -> Recogniser:
        """The default model is fetched if it is missing."""
        return _open(model, partial(print, file=sys.stderr, flush=True))

    def holds_model(self, folder: Path) -> bool:
        return holds(folder, HUB_FILES) or holds(folder, CONVERTED_FILES)

    def set_up(self, model: Path | None, show: ShowProgress) -> None:
        _open(model, show)

    def open_offline(self, model: Path | None) -> Recogniser:
        if model is None and not default_folder().is_dir():
            raise Unavailable("The speech model is not here yet: run playbyear setup.")
        return self.open(model or default_folder())


def _open(model: Path | None, show: ShowProgress) -> Recogniser:
    from voice.recognisers.whisper.model import fetch_whisper, find_whisper
    from voice.recognisers.whisper.recogniser import Whisper

    folder = fetch_whisper(show) if model is None else find_whisper(model, show)
    try:
        return Whisper(folder)
    except Exception as error:  # each of three libraries has errors of its own for a bad file
        raise BadInput(
            f"The speech model in {folder} is damaged ({error}): "
            "delete that folder and run `playbyear setup`."
        ) from error
