"""Keeps one speech engine's process alive, and talks to it."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

# Seconds before an engine counts as hung. Shorter would kill a healthy one on a busy Raspberry Pi.
START_PATIENCE_S = 30.0
LINE_PATIENCE_S = 5.0
CHARACTER_PATIENCE_S = 0.05


class EngineFailed(Exception):
    """The engine would not start, or failed twice on one line."""


class EngineProcess:
    """Starts the engine when it is needed, and again if it dies or hangs. Thread-safe."""

    def __init__(self, *arguments: str) -> None:
        worker = Path(__file__).with_name("worker.py")
        # -P: the worker's own folder holds a piper.py, which must not hide the library.
        self._command = [sys.executable, "-P", str(worker), *arguments]
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._description: dict[str, Any] = {}
        self._closed = False

    def describe(self) -> dict[str, Any]:
        """The engine's `driver`, and its English `voices` apart from the default."""
        if not self._description:
            with self._lock:
                self._running()
        return self._description

    def speak(self, text: str, rate: int, voice: str) -> bytes:
        """The line as a WAV or AIFF file."""
        request = json.dumps({"text": text, "rate": rate, "voice": voice}).encode() + b"\n"
        patience = LINE_PATIENCE_S + CHARACTER_PATIENCE_S * len(text)
        with self._lock:
            try:
                return self._exchange(self._running(), request, patience)[1]
            except EngineFailed:
                return self._exchange(self._running(), request, patience)[1]

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()  # frees a thread that is waiting for a reply
        with self._lock:
            self._stop()

    def _running(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise EngineFailed("it has been closed")
        if self._process is None:
            try:
                # A session or group of its own, so that the terminal's Ctrl-C does not reach it.
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            except OSError as error:
                raise EngineFailed(str(error)) from error
            self._description = self._exchange(self._process, b"", START_PATIENCE_S)[0]
        return self._process

    def _exchange(
        self, process: subprocess.Popen[bytes], request: bytes, patience: float
    ) -> tuple[dict[str, Any], bytes]:
        assert process.stdin and process.stdout
        watchdog = threading.Timer(patience, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            reply = json.loads(process.stdout.readline())
            audio = process.stdout.read(reply["size"])
            if "error" in reply or len(audio) < reply["size"]:
                raise EngineFailed(reply.get("error", "it stopped in mid-line"))
        except (OSError, ValueError) as error:
            self._stop()
            raise EngineFailed("it stopped answering") from error
        except BaseException:
            # After Ctrl-C too: an unread reply would be taken for the next line's.
            self._stop()
            raise
        finally:
            watchdog.cancel()
        return reply, audio

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
