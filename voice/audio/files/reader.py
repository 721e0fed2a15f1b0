"""Recordings in any usual format, streamed at the listening rate."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.files.source import WavSamples, open_source
from voice.errors import BadInput

if TYPE_CHECKING:
    from av import AudioFrame
    from av.container import InputContainer

MOST_HOURS = 4
MOST_CHANNELS = 8
BLOCK_FRAMES = RATE // 10

_RATES = range(4_000, 384_001)  # Hz; any other means a damaged header
# Only formats that hold their own sound: a playlist would name other files or addresses.
_FORMATS = "wav,w64,flac,ogg,mp3,matroska,mov,aac,aiff,caf,au,amr,asf,wv"
# Seconds by which sound and stated length may differ: more hides cuts, less blames codec padding.
_LENGTH_SLACK = 0.15
_MP3_PADDING = 4  # frames that an encoder may count, and that hold no sound
# Stray samples that are not numbers become silence. Beyond this share, the file is damaged.
_MOST_NOT_NUMBERS = 0.01


class AudioFile:
    """An open recording. Every fault is a BadInput that names the file."""

    def __init__(self, source: Path | str) -> None:
        path = None if str(source) == "-" else Path(source)
        self.name = "-" if path is None else str(source)
        self._label = "standard input" if path is None else self.name
        self._seconds = 0.0  # decoded so far
        self._not_numbers = 0.0  # in seconds
        with ExitStack() as stack, self._explained():
            self._source = open_source(path, self._label, stack)
            head = self._source.peek(12)
            is_wav = head[:4] in (b"RIFF", b"RF64", b"BW64") and head[8:] == b"WAVE"
            self._wav = WavSamples(self._source, self._label) if is_wav else None
            mp3_frames = 0 if self._wav else self._source.mp3_frame_count()
            self._container = self._open_container(head)
            stack.callback(lambda: self._container.close())
            self.channels = self._checked_channels()
            self._stated_seconds = self._stated_length(mp3_frames)
            self.promised_seconds = self._wav.seconds if self._wav else self._stated_seconds
            self._check_length(self.promised_seconds)
            if not self._wav and not self._stated_seconds and self._source.seekable():
                self._check_length_by_packets(head)
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()

    def blocks(self) -> Iterator[Samples]:
        """The sound, once, as [frames, channels] at 16 kHz, a tenth of a second at a time.

        A file that is cut off or damaged gives the sound that it has, and then raises BadInput.
        """
        import soxr

        held = np.zeros((0, self.channels), np.float32)
        resampler, last_rate, fault = None, RATE, None
        try:
            for samples, rate in self._decoded():
                if rate != last_rate:
                    if resampler:
                        held = np.vstack([held, resampler.resample_chunk(held[:0], last=True)])
                    resampler, last_rate = soxr.ResampleStream(rate, RATE, self.channels), rate
                held = np.vstack(
                    [held, resampler.resample_chunk(samples) if resampler else samples]
                )
                while len(held) >= BLOCK_FRAMES:
                    yield held[:BLOCK_FRAMES]
                    held = held[BLOCK_FRAMES:]
            self._check_whole()
        except BadInput as error:
            fault = error
        if resampler:
            held = np.vstack([held, resampler.resample_chunk(held[:0], last=True)])
        for start in range(0, len(held), BLOCK_FRAMES):
            yield held[start : start + BLOCK_FRAMES]
        if fault:
            raise fault

    def _open_container(self, head: bytes) -> "InputContainer":
        import av

        options = {"format_whitelist": _FORMATS, "protocol_whitelist": "none"}
        if self._wav:
            options["ignore_length"] = "1"
        # Before 19, PyAV refuses tags that are not UTF-8 unless told. Later, it cannot be told.
        old_pyav = int(av.__version__.split(".")[0]) < 19
        lenient: dict[str, Any] = {"metadata_errors": "ignore"} if old_pyav else {}
        try:
            container: InputContainer = av.open(
                self._wav or self._source,
                "r",
                format="wav" if self._wav else None,
                container_options=options,
                **lenient,
            )
        except av.FFmpegError as error:
            known = head.startswith((b"fLaC", b"OggS", b"ID3", b"\x1aE\xdf\xa3"))
            if self._wav or known or head[4:8] == b"ftyp":
                raise self._fault("it is cut off or damaged. Copy or save it again") from error
            raise self._fault(
                "it is not audio in a known format. Use WAV, FLAC, Ogg, Opus, MP3, WebM or M4A"
            ) from error
        return container

    def _checked_channels(self) -> int:
        if not self._container.streams.audio:
            raise self._fault("it has no sound in it, or is cut off. Record or copy it again")
        codec = self._container.streams.audio[0].codec_context
        if not codec:
            raise self._fault("its audio is in an unknown encoding. Save it as WAV or FLAC")
        if codec.channels > MOST_CHANNELS:
            raise self._fault(
                f"it has {codec.channels} channels, and the limit is {MOST_CHANNELS}. "
                "Save it with fewer"
            )
        if not codec.channels or codec.sample_rate not in _RATES:
            raise self._fault("it is cut off or its header is damaged. Copy or save it again")
        return codec.channels

    def _stated_length(self, mp3_frames: int) -> float:
        """Seconds of sound that the file promises, or 0 if it promises nothing reliable."""
        container, kind = self._container, self._container.format.name
        if kind in ("wav", "aac", "amr", "asf"):
            return 0.0
        stream = container.streams.audio[0]
        if kind == "mp3":
            rate = stream.codec_context.sample_rate
            frame = 1152 if rate >= 32_000 else 576
            return max(0, mp3_frames - _MP3_PADDING) * frame / rate
        if stream.duration and stream.time_base:
            return float(stream.duration * stream.time_base)
        return (container.duration or 0) / 1e6 if len(container.streams) == 1 else 0.0

    def _check_length_by_packets(self, head: bytes) -> None:
        """A browser's WebM states no length. Skimming it is far quicker than listening to it."""
        import av

        try:
            first = None
            for packet in self._container.demux(audio=0):
                if packet.pts is not None and packet.time_base:
                    first = packet.pts if first is None else first
                    self._check_length(float((packet.pts - first) * packet.time_base))
        except av.FFmpegError:
            pass  # Decoding meets the same damage, after the sound that comes before it.
        self._container.close()
        self._source.seek(0)
        self._container = self._open_container(head)

    def _check_length(self, seconds: float) -> None:
        if seconds > MOST_HOURS * 3600 + _LENGTH_SLACK:
            raise self._fault(f"it is longer than {MOST_HOURS} hours, which is the limit. Split it")

    def _decoded(self) -> Iterator[tuple[Samples, int]]:
        """Runs of [frames, channels], each with its rate."""
        has_gaps = self._container.format.name.startswith(("matroska", "mov"))
        began = None
        with self._explained():
            for frame in self._container.decode(audio=0):
                rate = frame.sample_rate
                if rate not in _RATES:
                    raise self._broken_off()
                if has_gaps and frame.time is not None:
                    # Browsers and phones store nothing while the microphone is muted.
                    began = frame.time if began is None else began
                    self._check_length(frame.time - began)
                    if (gap := frame.time - began - self._seconds) > _LENGTH_SLACK:
                        self._seconds += gap
                        for frames in range(round(gap * rate), 0, -rate):
                            yield np.zeros((min(frames, rate), self.channels), np.float32), rate
                self._seconds += frame.samples / rate
                self._check_length(self._seconds)
                yield self._samples(frame), rate

    def _samples(self, frame: "AudioFrame") -> Samples:
        channels = frame.layout.nb_channels
        if frame.format.name == "s64":  # PyAV makes no array of it
            raw: Any = np.frombuffer(bytes(frame.planes[0]), np.int64, frame.samples * channels)
        else:
            raw = frame.to_ndarray()
        raw = raw.T if frame.format.is_planar else raw.reshape(-1, channels)
        if raw.dtype.kind == "f":
            numbers = np.isfinite(raw)
            self._not_numbers += (1 - float(numbers.mean())) * frame.samples / frame.sample_rate
            scaled = np.where(numbers, raw, 0).clip(-1, 1)
        else:
            scaled = raw / 2.0 ** (8 * raw.itemsize - 1) - (raw.dtype.kind == "u")
        if channels != self.channels:  # MP3s that were joined end to end
            scaled = np.repeat(scaled.mean(axis=1, keepdims=True), self.channels, axis=1)
        return np.ascontiguousarray(scaled, np.float32)

    def _check_whole(self) -> None:
        if (
            (self._wav and self._wav.is_cut_off)
            or self._seconds < self._stated_seconds - _LENGTH_SLACK
            or (self._container.format.name == "ogg" and self._source.ends_inside_ogg_page())
        ):
            raise self._broken_off()
        if not self._seconds:
            raise self._fault("it is empty, with a header but no sound. Record it again")
        if self._not_numbers > _MOST_NOT_NUMBERS * self._seconds:
            raise self._fault("it is damaged: many of its samples are not numbers. Save it again")

    def _broken_off(self) -> BadInput:
        return self._fault(
            f"it is cut off or damaged after {self._seconds:.1f} seconds. Copy or save it again"
        )

    def _fault(self, cause: str) -> BadInput:
        return BadInput(f"{self._label}: {cause}.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        import av

        try:
            yield
        except (av.FFmpegError, ValueError) as error:
            raise self._broken_off() from error
        except OSError as error:
            raise self._fault(f"it cannot be read: {error.strerror or error}") from error


def open_audio(source: Path | str) -> AudioFile:
    """Opens a local recording, or standard input for "-". Use it in a `with` statement."""
    return AudioFile(source)


def read_mono(source: Path | str) -> Samples:
    """All of a short recording at 16 kHz, its channels mixed into one."""
    with open_audio(source) as file:
        audio = np.vstack([np.zeros((0, file.channels), np.float32), *file.blocks()])
    power = np.square(audio).sum(axis=0)
    mixed: Samples = audio.mean(axis=1)
    # A silent side would halve the other, and one wired backwards would cancel it.
    if np.square(mixed).sum() < power.max() / 3:
        return audio[:, power.argmax()].copy()
    return mixed
