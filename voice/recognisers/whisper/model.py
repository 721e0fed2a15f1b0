"""Fetches Whisper from its hub, and keeps the converted model in the cache."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from voice.errors import BadInput, Unavailable
from voice.recognisers.whisper.files import (
    CONVERTED_FILES,
    FORMAT,
    HUB_FILES,
    default_folder,
    holds,
)
from voice.storage import places
from voice.storage.downloads import HubFailure, HubFiles, ShowProgress, from_hub, install

REPOSITORY = "openai/whisper-tiny"
_PINNED = HubFiles(
    REPOSITORY,
    "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    HUB_FILES,
    "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
)


def fetch_whisper(show: ShowProgress) -> Path:
    """The folder of the default model, which is downloaded and converted the first time."""

    def download(scratch: Path) -> Path:
        show(f"Downloading the speech model {REPOSITORY}, about 150 MB. This happens once.")
        try:
            from_hub(_PINNED, scratch / "hub", show)
        except HubFailure as failure:
            raise Unavailable(
                f"The speech model could not be downloaded ({failure}): connect to the "
                f"internet and run `playbyear setup`, or give --model a copy of {REPOSITORY}."
            ) from failure
        return scratch / "hub"

    return _converted(default_folder(), download, show)


def find_whisper(folder: Path, show: ShowProgress) -> Path:
    """The converted model for a folder that holds one, or that holds the hub's files."""
    if holds(folder, CONVERTED_FILES):
        return folder
    if not holds(folder, HUB_FILES):
        raise BadInput(
            f"{folder} holds no Whisper model: name a folder with {', '.join(HUB_FILES)} "
            f"from {REPOSITORY}, or leave out --model."
        )
    weights = (folder / "model.safetensors").stat()
    identity = f"{folder.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    digest = hashlib.sha256(os.fsencode(identity)).hexdigest()[:12]
    return _converted(places.cache() / f"whisper-{digest}-{FORMAT}", lambda _: folder, show)


def _converted(target: Path, hub_files: Callable[[Path], Path], show: ShowProgress) -> Path:
    def build(scratch: Path) -> Path:
        from voice.recognisers.whisper.convert import convert

        source = hub_files(scratch)
        show("Preparing the speech model.")
        convert(source, scratch / target.name)
        return scratch / target.name

    try:
        if install(target, lambda folder: holds(folder, CONVERTED_FILES), build):
            show("The speech model is ready.")
    except OSError as error:
        raise Unavailable(
            f"The speech model cannot be saved in {target.parent} ({error.strerror or error}): "
            "make 300 MB of room there and try again."
        ) from error
    return target
