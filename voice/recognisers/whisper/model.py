"""Fetches Whisper from its hub, and keeps the converted model in the cache."""

import hashlib
import logging
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from voice.errors import BadInput, Unavailable
from voice.storage import places

REPOSITORY = "openai/whisper-tiny"
# Part of each converted folder's name: a new layout is converted afresh beside the old one.
FORMAT = 1
DEFAULT_FOLDER = f"whisper-tiny-{FORMAT}"  # in the cache
HUB_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
DECODER_FILE = f"decoder-{FORMAT}.safetensors"
CONVERTED_FILES = ("model.bin", "config.json", "vocabulary.json", DECODER_FILE)

Report = Callable[[str], None]


def fetch_whisper(report: Report) -> Path:
    """The folder of the default model, which is downloaded and converted the first time."""

    def make(scratch: Path) -> Path:
        report(f"Downloading the speech model {REPOSITORY}, about 150 MB. This happens once.")
        _download(scratch / "hub", report)
        return scratch / "hub"

    return _converted(DEFAULT_FOLDER, make, report)


def find_whisper(folder: Path, report: Report) -> Path:
    """The converted model for a folder that holds one, or that holds the hub's files."""
    if _holds(folder, CONVERTED_FILES):
        return folder
    if not _holds(folder, HUB_FILES):
        raise BadInput(
            f"{folder} holds no Whisper model: name a folder with {', '.join(HUB_FILES)} "
            f"from {REPOSITORY}, or leave out --model."
        )
    weights = (folder / "model.safetensors").stat()
    identity = f"{folder.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    digest = hashlib.sha256(os.fsencode(identity)).hexdigest()[:12]
    return _converted(f"whisper-{digest}-{FORMAT}", lambda _: folder, report)


def _holds(folder: Path, names: tuple[str, ...]) -> bool:
    return all((folder / name).is_file() for name in names)


def _converted(name: str, hub_files: Callable[[Path], Path], report: Report) -> Path:
    target = places.cache() / name
    if _holds(target, CONVERTED_FILES):
        return target

    from filelock import FileLock

    from voice.recognisers.whisper.convert import convert

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{name}.lock")):
            if _holds(target, CONVERTED_FILES):
                return target
            for abandoned in target.parent.glob(f"{name}.draft*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=f"{name}.draft", dir=target.parent) as scratch:
                source = hub_files(Path(scratch))
                report("Preparing the speech model.")
                convert(source, Path(scratch) / name)
                shutil.rmtree(target, ignore_errors=True)
                (Path(scratch) / name).rename(target)
    except OSError as error:
        raise Unavailable(
            f"The speech model cannot be saved in {target.parent} ({error.strerror or error}): "
            "make 300 MB of room there and try again."
        ) from error
    report("The speech model is ready.")
    return target


def _download(folder: Path, report: Report) -> None:
    from concurrent.futures import Future, wait
    from threading import Thread

    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    done: Future[None] = Future()

    def download() -> None:
        try:
            for name in HUB_FILES:
                hf_hub_download(REPOSITORY, name, local_dir=folder)
            done.set_result(None)
        except Exception as error:
            done.set_exception(error)

    # The hub's own progress is a redrawn bar, so watch the folder grow instead.
    Thread(target=download, daemon=True).start()
    told = 0
    while wait([done], timeout=0.25).not_done:
        if (megabytes := _megabytes(folder)) >= told + 25:
            told = megabytes
            report(f"Downloaded {megabytes} MB.")
    if error := done.exception():
        raise Unavailable(
            f"The speech model could not be downloaded ({type(error).__name__}): connect to the "
            f"internet and run `playbyear setup`, or give --model a copy of {REPOSITORY}."
        ) from error


def _megabytes(folder: Path) -> int:
    try:
        return sum(path.stat().st_size for path in folder.rglob("*")) // 1_000_000
    except OSError:  # a finished file was renamed while we counted
        return 0
