"""Files that are only ever added to, and are whole at every moment: a kill loses nothing."""

import struct
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice.audio import RATE, Samples

_UNKNOWN_SIZE = 0xFFFF_FFFF
_FLOAT = 3  # WAV's number for the encoding


class GrowingFile:
    """Every method raises OSError. An existing file is never overwritten."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("xb", buffering=0)
        self._size = 0

    def add(self, data: bytes) -> None:
        """Adds all of it or, on a full disk, none."""
        try:
            done = 0
            while done < len(data):
                done += self._file.write(data[done:])
        except OSError:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise
        self._size += len(data)

    def close(self) -> None:
        self._file.close()


class GrowingWav(GrowingFile):
    """Keeps floats: rounding to 16 bits could tip a close call the other way when it is rerun."""

    def __init__(self, path: Path, channels: int) -> None:
        super().__init__(path)
        frame = 4 * channels
        self._format = struct.pack("<IHHIIHH", 16, _FLOAT, channels, RATE, frame * RATE, frame, 32)
        self.add(self._header(_UNKNOWN_SIZE))

    def add_samples(self, samples: Samples) -> None:
        self.add(np.ascontiguousarray(samples, "<f4").tobytes())

    def close(self) -> None:
        with self._file:
            self._file.seek(0)
            self._file.write(self._header(self._size - len(self._header(0))))

    def _header(self, size: int) -> bytes:
        whole, data = (struct.pack("<I", min(n, _UNKNOWN_SIZE)) for n in (size + 36, size))
        return b"RIFF%bWAVEfmt %bdata%b" % (whole, self._format, data)
