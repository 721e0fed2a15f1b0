"""Writes recordings as WAV, FLAC or Opus."""

import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples
from voice.errors import BadInput

# Bits a second for each channel: speech is recognised as well as the original, in a tenth the size.
_OPUS_BIT_RATE = 32_000
_OPUS_RATES = (8_000, 12_000, 16_000, 24_000, 48_000)
# Encoders need a named layout. These are the ones that both FLAC and Opus take.
_LAYOUTS = ("mono", "stereo", "3.0", "quad", "5.0", "5.1", "6.1", "7.1")


class AudioWriter:
    """Writes 16-bit audio in the format that the extension names. Failures are BadInput."""

    def __init__(self, path: Path | str, rate: int, channels: int) -> None:
        self.path, self._channels = Path(path), channels
        kind = self.path.suffix.lower()
        if kind not in (".wav", ".flac", ".opus", ".ogg"):
            raise BadInput(f"{path}: cannot write that format. End it in .wav, .flac or .opus.")
        if not 1 <= channels <= len(_LAYOUTS):
            raise BadInput(f"{path}: a recording has 1 to {len(_LAYOUTS)} channels.")
        with self._explained(), ExitStack() as stack:
            file = stack.enter_context(self.path.open("wb"))
            self._sink = (
                _Wav(file, rate, channels)
                if kind == ".wav"
                else _Encoded(file, rate, channels, lossless=kind == ".flac")
            )
            stack.callback(self._sink.finish)
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            self.close()
        else:
            with suppress(BadInput):
                self.close()

    def write(self, block: Samples) -> None:
        """Appends [frames, channels], or [frames] of mono. Samples beyond 1 are clipped."""
        if block.shape[1:] != (self._channels,) and not block.ndim == self._channels == 1:
            raise ValueError(f"expected {self._channels} channels, not the shape {block.shape}")
        if len(block):
            scaled = np.rint(np.nan_to_num(block).clip(-1, 32767 / 32768) * 32768)
            with self._explained():
                self._sink.write(np.ascontiguousarray(scaled, "<i2").reshape(1, -1))

    def close(self) -> None:
        with self._explained():
            self._stack.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise BadInput(f"{self.path}: cannot be written: {cause}. Try elsewhere.") from error


class _Wav:
    """Brings the header up to date after every block, so that a kill leaves a whole file."""

    def __init__(self, file: BinaryIO, rate: int, channels: int) -> None:
        self._file, self._size = file, 0
        self._format = struct.pack(
            "<IHHIIHH", 16, 1, channels, rate, 2 * channels * rate, 2 * channels, 16
        )
        file.write(self._header(0 if file.seekable() else 0xFFFF_FFFF))
        file.flush()

    def write(self, interleaved: NDArray[np.int16]) -> None:
        self._size += self._file.write(interleaved.tobytes())
        if self._file.seekable():
            end = self._file.tell()
            self._file.seek(0)
            self._file.write(self._header(self._size))
            self._file.seek(end)
        self._file.flush()

    def finish(self) -> None:
        self._file.flush()

    def _header(self, size: int) -> bytes:
        whole, data = (struct.pack("<I", min(n, 0xFFFF_FFFF)) for n in (size + 36, size))
        return b"RIFF%bWAVEfmt %bdata%b" % (whole, self._format, data)


class _Encoded:
    def __init__(self, file: BinaryIO, rate: int, channels: int, *, lossless: bool) -> None:
        import av

        self._rate, self._layout, self._frames = rate, _LAYOUTS[channels - 1], 0
        # "bitexact" leaves out random serial numbers: the same sound gives the same file.
        self._container = av.open(
            file, "w", "flac" if lossless else "ogg", container_options={"fflags": "+bitexact"}
        )
        if lossless:
            self._stream = self._container.add_stream("flac", rate, layout=self._layout)
        else:
            self._stream = self._container.add_stream(
                "libopus",
                rate if rate in _OPUS_RATES else _OPUS_RATES[-1],
                # Separate microphones, not surround sound, where one would be taken for bass.
                {"mapping_family": "255"} if channels > 2 else {},
                layout=self._layout,
                bit_rate=_OPUS_BIT_RATE * channels,
            )
        self._container.start_encoding()

    def write(self, interleaved: NDArray[np.int16]) -> None:
        import av

        frame = av.AudioFrame.from_ndarray(interleaved, "s16", self._layout)
        frame.sample_rate, frame.pts = self._rate, self._frames
        self._frames += frame.samples
        self._container.mux(self._stream.encode(frame))

    def finish(self) -> None:
        with self._container:
            self._container.mux(self._stream.encode(None))
