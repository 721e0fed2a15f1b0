"""Rendered speech, kept in memory and on disk. Both are bounded, and the disk is optional."""

import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice.audio import Samples

# Part of each file's name. Raise it when the same line would now be rendered differently.
VERSION = 2
# About three minutes and half an hour of speech.
MEMORY_BYTES = 16_000_000
DISK_BYTES = 96_000_000
FULL_SCALE = 32_768


class SpeechCache:
    """Drops the least recently used lines. Thread-safe, and processes may share a folder."""

    def __init__(
        self, folder: Path, memory_bytes: int = MEMORY_BYTES, disk_bytes: int = DISK_BYTES
    ) -> None:
        self._folder = folder
        self._memory_bytes = memory_bytes
        self._disk_bytes = disk_bytes
        self._lock = threading.Lock()
        self._memory: OrderedDict[str, Samples] = OrderedDict()
        self._held = 0
        self._room_on_disk = 0  # bytes to write before the folder is measured again

    def get(self, key: str) -> Samples | None:
        with self._lock:
            if key in self._memory:
                self._memory.move_to_end(key)
                return self._memory[key]
        path = self._path(key)
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        pcm = stored[4:]
        if not pcm or stored[:4] != _checksum(pcm):
            return None
        with suppress(OSError):
            os.utime(path)
        return self._remember(key, pcm)

    def put(self, key: str, samples: Samples, private: bool = False) -> Samples:
        """Returns the samples as stored, so that a first rendering is like every later one.

        What is `private` stays in memory.
        """
        pcm = np.round(samples * FULL_SCALE).astype("<i2").tobytes()
        if private:
            return self._remember(key, pcm)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            # The checksum exposes a file that is half written, so it needs no draft.
            self._path(key).write_bytes(_checksum(pcm) + pcm)
            self._room_on_disk -= len(pcm)
            if self._room_on_disk < 0:
                self._prune()
        return self._remember(key, pcm)

    def _path(self, key: str) -> Path:
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
        return self._folder / f"{digest}.v{VERSION}.pcm"

    def _remember(self, key: str, pcm: bytes) -> Samples:
        samples: Samples = np.divide(np.frombuffer(pcm, "<i2"), FULL_SCALE, dtype=np.float32)
        samples.flags.writeable = False
        with self._lock:
            if key not in self._memory:
                self._memory[key] = samples
                self._held += samples.nbytes
            while self._held > self._memory_bytes:
                self._held -= self._memory.popitem(last=False)[1].nbytes
        return samples

    def _prune(self) -> None:
        self._room_on_disk = self._disk_bytes // 8
        files = [(path.stat(), path) for path in self._folder.glob("*.pcm")]
        kept = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            kept += status.st_size
            if kept > self._disk_bytes - self._room_on_disk:
                path.unlink(missing_ok=True)


def _checksum(pcm: bytes) -> bytes:
    return zlib.crc32(pcm).to_bytes(4)
