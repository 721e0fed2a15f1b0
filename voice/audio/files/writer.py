"""Writes recordings as WAV, FLAC or Opus."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples
from voice.errors import BadInput

# Bits a second for each channel: speech is recognised as well as the original, in a tenth the size.
_OPUS_BIT_RATE = 32_000
_OPUS_RATES = (8_000, 12_000, 16_000, 24_000, 48_000)
_FORMATS = {
    "float": ("wav", "pcm_f32le"),
    ".wav": ("wav", "pcm_s16le"),
    ".flac": ("flac", "flac"),
    **dict.fromkeys((".opus", ".ogg"), ("ogg", "libopus")),
}
# Encoders need a named layout. These are the ones that both FLAC and Opus take.
_LAYOUTS = ("mono", "stereo", "3.0", "quad", "5.0", "5.1", "6.1", "7.1")


class AudioWriter:
    """Writes 16-bit audio in the format that the extension names. Failures are BadInput.

    An `exact` WAV keeps floats: rounding could tip a close call the other way when it is rerun.
    """

    def __init__(self, path: Path | str, rate: int, channels: int, exact: bool = False) -> None:
        self.path, self._channels, self._exact = Path(path), channels, exact
        kind = self.path.suffix.lower()
        if kind not in _FORMATS:
            raise BadInput(f"{path}: cannot write that format. End it in .wav, .flac or .opus.")
        if not 1 <= channels <= len(_LAYOUTS):
            raise BadInput(f"{path}: a recording has 1 to {len(_LAYOUTS)} channels.")
        with self._explained():
            self._encoder = _OpenFile(self.path, rate, channels, "float" if exact else kind)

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
            samples: NDArray[Any] = np.ascontiguousarray(block, np.float32)
            if not self._exact:
                scaled = np.rint(np.nan_to_num(block).clip(-1, 32767 / 32768) * 32768)
                samples = np.ascontiguousarray(scaled, np.int16)
            with self._explained():
                size = self.path.stat().st_size
                try:
                    self._encoder.write(samples.reshape(1, -1))
                except OSError:
                    with suppress(OSError):  # so that a full disk leaves no half of a block
                        os.truncate(self.path, size)
                    raise

    def close(self) -> None:
        with self._explained():
            self._encoder.finish()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise BadInput(f"{self.path}: cannot be written: {cause}. Try elsewhere.") from error


class _OpenFile:
    """Every block goes to the file at once. Until it is closed, a WAV states no length."""

    def __init__(self, path: Path, rate: int, channels: int, kind: str) -> None:
        import av

        self._rate, self._layout, self._frames = rate, _LAYOUTS[channels - 1], 0
        container, codec = _FORMATS[kind]
        # "bitexact" leaves out random serial numbers: the same sound gives the same file.
        options = {"fflags": "+bitexact"} | ({"flush_packets": "1"} if container == "wav" else {})
        self._container = av.open(f"file:{path}", "w", container, container_options=options)
        self._stream: Any
        if codec != "libopus":
            self._stream = self._container.add_stream(codec, rate, layout=self._layout)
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
        self._is_open = True

    def write(self, interleaved: NDArray[Any]) -> None:
        import av

        sample_format = "flt" if interleaved.dtype == np.float32 else "s16"
        frame = av.AudioFrame.from_ndarray(interleaved, sample_format, self._layout)
        frame.sample_rate, frame.pts = self._rate, self._frames
        self._frames += frame.samples
        self._container.mux(self._stream.encode(frame))

    def finish(self) -> None:
        if self._is_open:
            self._is_open = False
            with self._container:
                self._container.mux(self._stream.encode(None))
