"""The process that runs a speech engine: `python worker.py system` or `... piper MODEL`.

Engines crash, hang and print, and Piper is under the GPL, so they are kept out of the game's own
process. A request is a line of JSON; a reply is a line of JSON and then `size` bytes of audio file.
It runs as a script and imports nothing of ours, to start quickly.
"""

import io
import json
import os
import queue
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

ESPEAK_DEFAULT = "en-us"
# From 450 espeak-ng changes method, and is slower than at 449.
ESPEAK_FASTEST = 449
# The bits of a Windows language code that leave out the country, and their value for English.
PRIMARY_LANGUAGE, ENGLISH = 0x3FF, 0x09


class SystemEngine:
    """pyttsx3: espeak-ng on Linux, and the system's own voices on macOS and Windows."""

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._espeak = self._engine.driver_name == "espeak"
        self._default = ESPEAK_DEFAULT if self._espeak else self._engine.getProperty("voice")
        self._finished = threading.Event()
        self._completed = False
        self._engine.connect("finished-utterance", self._on_finished)
        if self._espeak:
            # Until its first run, pyttsx3 holds settings back, and could not wait for them.
            self._let_espeak_finish()
            self._engine.runAndWait()

    def describe(self) -> dict[str, Any]:
        if self._espeak:
            return {"driver": "espeak", "voices": []}
        english = _english_on_windows() if sys.platform == "win32" else self._english()
        others = [voice for voice in english if voice != self._default]
        return {"driver": self._engine.driver_name, "voices": others}

    def speak(self, text: str, rate: int, voice: str) -> bytes:
        # A voice that the engine does not know changes nothing, so the default stands.
        self._engine.setProperty("voice", self._default)
        if voice:
            self._engine.setProperty("voice", voice)
        self._engine.setProperty("rate", min(rate, ESPEAK_FASTEST))
        with _scratch_file() as path:
            self._finished.clear()
            self._engine.save_to_file(text, str(path))
            if self._espeak:
                self._let_espeak_finish()
            self._engine.runAndWait()
            if not self._espeak:
                # Left idle, it would begin the next line before its run, and that run cancel it.
                self._engine.proxy.setBusy(True)
            # runAndWait() can return before the file is written. Windows never sends the event.
            if sys.platform != "win32":
                self._finished.wait()
                if not self._completed:
                    raise RuntimeError("the engine gave up on the line")
            return path.read_bytes()

    def _english(self) -> Iterator[str]:
        for voice in self._engine.getProperty("voices"):
            if any(str(language).lower().startswith("en") for language in voice.languages):
                yield voice.id

    def _let_espeak_finish(self) -> None:
        """runAndWait() cancels whatever espeak is still doing, even a change of rate."""
        from pyttsx3.drivers import _espeak

        while _espeak.IsPlaying():
            time.sleep(0.001)

    def _on_finished(self, completed: bool = True, **_: object) -> None:
        self._completed = completed
        self._finished.set()


class PiperEngine:
    # Words a minute of the voices at their own pace.
    NATURAL_RATE = 155

    def __init__(self, model: str) -> None:
        # Read as the library loads. Otherwise it makes a device id and reports to Microsoft.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import piper

        # By default it takes every core and spins on them, which would starve the listening.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = max(1, (os.cpu_count() or 1) - 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        self._piper = piper
        self._voice = piper.PiperVoice(session=session, config=config)

    def describe(self) -> dict[str, Any]:
        return {"driver": "piper", "voices": []}

    def speak(self, text: str, rate: int, voice: str) -> bytes:
        config = self._piper.SynthesisConfig(length_scale=self.NATURAL_RATE / rate)
        if text[-1].isalnum():
            text += ","  # or the model swallows a word that stands alone
        audio = io.BytesIO()
        with wave.open(audio, "wb") as file:
            self._voice.synthesize_wav(text, file, syn_config=config)
        return audio.getvalue()


def _english_on_windows() -> Iterator[str]:
    """Asks Windows itself: one voice with two languages, as in "409;9", breaks pyttsx3's list."""
    import comtypes.client  # type: ignore[import-not-found]

    for voice in comtypes.client.CreateObject("SAPI.SPVoice").GetVoices():
        with suppress(comtypes.COMError, ValueError):  # it states no language
            languages = voice.GetAttribute("Language").split(";")
            if any(int(code, 16) & PRIMARY_LANGUAGE == ENGLISH for code in languages):
                yield voice.Id


@contextmanager
def _scratch_file() -> Iterator[Path]:
    if sys.platform == "linux":
        # In memory: it works on a full disk, and a kill leaves nothing behind.
        # Conda's and uv's builds of Python have no os.memfd_create.
        with tempfile.TemporaryFile(dir="/dev/shm") as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix="playbyear-") as folder:
            yield Path(folder) / ("speech.aiff" if sys.platform == "darwin" else "speech.wav")


def _read_requests(requests: queue.SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    # The pipe closes however the game ends, and this thread sees it even if the engine hangs.
    os._exit(0)


def _reply(replies: BinaryIO, audio: bytes = b"", **fields: object) -> None:
    replies.write(json.dumps({**fields, "size": len(audio)}).encode() + b"\n" + audio)
    replies.flush()


def main(kind: str, model: str = "") -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    try:
        if kind == "piper":
            # On Windows, NumPy hangs if it loads while a thread is reading standard input.
            import numpy  # noqa: F401
        threading.Thread(target=_read_requests, args=(requests,), daemon=True).start()
        engine = PiperEngine(model) if kind == "piper" else SystemEngine()
        _reply(replies, **engine.describe())
        while True:
            _reply(replies, engine.speak(**json.loads(requests.get())))
    except Exception as error:
        _reply(replies, error=f"{type(error).__name__}: {error}")
    finally:
        os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
