"""Finds and loads a Vosk model."""

import hashlib
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from voice.errors import BadInput, Unavailable
from voice.storage import places

ENGLISH = "vosk-model-small-en-us-0.15"
# Models come in two layouts: in folders by purpose, or (the older ones) all in one.
_ACOUSTICS = ("am/final.mdl", "final.mdl")
_OPEN_GRAPHS = ("graph/HCLr.fst", "HCLr.fst")
_TRIAL = """
import sys, vosk
decoder = vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000, '["[unk]", "<UNK>", "<unk>"]')
decoder.AcceptWaveform(bytes(16000))
decoder.FinalResult()
"""


def english_folder() -> Path:
    return places.cache() / ENGLISH


def holds_model(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _ACOUSTICS)


def find_vosk(folder: Path | None) -> Path:
    """The folder that holds the model: the one named, or the only one inside it, as unzipped."""
    if folder is None:
        if not holds_model(english_folder()):
            raise Unavailable(
                "The Vosk model is not here yet: run `playbyear setup --recognizer vosk`, "
                "or name one with --model."
            )
        return english_folder()
    if holds_model(folder):
        return folder
    inside = [child for child in folder.glob("*") if holds_model(child)]
    if len(inside) != 1:
        raise BadInput(
            f"{folder} holds no Vosk model: name an unzipped model's folder with --model, "
            "or run `playbyear setup --recognizer vosk`."
        )
    return inside[0]


def load_model(folder: Path) -> Any:
    """A `vosk.Model` that can be held to a grammar."""
    if not any((folder / name).is_file() for name in _OPEN_GRAPHS):
        raise BadInput(
            f"The Vosk model in {folder} cannot be held to a grammar, as it has no HCLr.fst: "
            'use one with "small" or "lgraph" in its name.'
        )
    try:
        import vosk
    except (ImportError, OSError, TypeError) as error:
        raise Unavailable(
            f"The Vosk library does not load ({error}): install the project again, "
            "or use --recognizer whisper."
        ) from error
    _try_once(folder)
    vosk.SetLogLevel(-2)
    # Without a path it goes online, and may exit.
    return vosk.Model(str(folder))


def _try_once(folder: Path) -> None:
    """A damaged model can crash the library, so one not seen before is tried in another process."""
    files = sorted(path for path in folder.resolve().rglob("*") if path.is_file())
    identity = repr([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    passed = places.cache() / "vosk-tried" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if passed.exists():
        return
    # -P keeps the working directory, and any vosk.py in it, off the import path.
    trial = [sys.executable, "-P", "-c", _TRIAL, str(folder)]
    if subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True).returncode:
        raise BadInput(
            f"The Vosk model in {folder} is damaged: delete it, and fetch or unzip it again."
        )
    with suppress(OSError):
        passed.parent.mkdir(parents=True, exist_ok=True)
        passed.touch()
