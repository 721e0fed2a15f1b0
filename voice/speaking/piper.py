"""Installs and finds Piper's natural voices. The library itself is imported only by worker.py."""

import importlib
import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

from voice.errors import Unavailable
from voice.settings import NATURAL_VOICE
from voice.speaking.process import EngineFailed, EngineProcess
from voice.storage import places
from voice.storage.downloads import HubFailure, HubFiles, ShowProgress, from_hub, install, is_draft

PREFIX = NATURAL_VOICE
REQUIREMENT = "piper-tts>=1.3"
# Trained from scratch on public-domain recordings.
VOICE = "en_US-ljspeech-medium"
VOICE_FOLDER = "en/en_US/ljspeech/medium"
_PINNED = HubFiles(
    "rhasspy/piper-voices",
    "787e2bde51f316fdd6727dbe37b765f37c766413",
    (f"{VOICE_FOLDER}/{VOICE}.onnx.json", f"{VOICE_FOLDER}/{VOICE}.onnx"),
    "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
)
# Words a minute. Asked for more or less, the model slurs and hardly changes pace.
SLOWEST, FASTEST = 130, 180


def nearest_rate(rate: int) -> int:
    """The rate to ask of the model. The rest of the change is made to its samples."""
    return min(max(rate, SLOWEST), FASTEST)


def installed_voices() -> dict[str, Path]:
    """Each usable voice's id and model: any NAME.onnx with its NAME.onnx.json beside it."""
    if not _library_installed():
        return {}
    models = sorted(path for path in voices_folder().rglob("*.onnx") if not is_draft(path))
    return {PREFIX + model.stem: model for model in models if Path(f"{model}.json").is_file()}


def voices_folder() -> Path:
    return places.cache() / "piper"


def install_piper(show: ShowProgress) -> str:
    """Gets whatever is missing, tries the voice and returns its id. Raises Unavailable."""
    if not _library_installed():
        show("Installing Piper, which is free software under the GPL.")
        _install_library()
    voice = PREFIX + VOICE
    if voice not in installed_voices():
        show(f"Fetching the voice {VOICE} (64 MB) from huggingface.co.")
        _fetch_voice(show)
    model = installed_voices()[voice]
    engine = EngineProcess("piper", str(model))
    try:
        engine.speak("Hello.", FASTEST, voice)
    except EngineFailed as error:
        raise Unavailable(
            f"The Piper voice does not work ({error}): delete {model.parent} and set it up again."
        ) from error
    finally:
        engine.close()
    return voice


def _library_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


def _install_library() -> None:
    if not importlib.util.find_spec("pip") and (uv := shutil.which("uv")):
        command = [uv, "pip", "install", "--python", sys.executable, REQUIREMENT]
    else:
        command = [sys.executable, "-m", "pip", "install", REQUIREMENT]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    importlib.invalidate_caches()
    if done.returncode or not _library_installed():
        # The cause may be the network, a proxy, or a library with no wheel for this system.
        errors = [line for line in done.stderr.splitlines() if line.startswith("ERROR: ")]
        cause = f" ({errors[-1].removeprefix('ERROR: ')})" if errors else ""
        raise Unavailable(
            f"Piper could not be installed{cause}: "
            f"run {sys.executable} -m pip install piper-tts to see why."
        )


def _fetch_voice(show: ShowProgress) -> None:
    def download(scratch: Path) -> Path:
        from_hub(_PINNED, scratch, show)
        return scratch / VOICE_FOLDER

    def is_whole(folder: Path) -> bool:
        return all((folder / Path(name).name).is_file() for name in _PINNED.names)

    try:
        install(voices_folder() / VOICE_FOLDER, is_whole, download)
    except (HubFailure, OSError) as error:
        raise Unavailable(
            f"The Piper voice could not be fetched ({error}): "
            f"check the network and the room in {voices_folder()}, then try again."
        ) from error
