"""Any number of microphones, as one 16 kHz recording on the game's clock."""

import math
import re
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.clock import Clock
from voice.audio.clock_sync import Timeline
from voice.audio.portaudio import Device, find_device, list_devices
from voice.audio.ring_buffer import Resampler, RingBuffer
from voice.audio.stream import BLOCK_S, Stream, at_a_rate_it_takes
from voice.errors import BadInput, Unavailable

# Seconds kept for a busy reader. Older audio turns to silence, so that memory is bounded.
BACKLOG_S = 60
# Seconds handed over by one read: a long backlog comes in several.
LONGEST_READ_S = 10


@dataclass(frozen=True)
class MicSpec:
    device: str | int | None = None  # a name, part of one, or a number; None for the default
    channel: int = 0

    @classmethod
    def parse(cls, text: str) -> "MicSpec":
        """Reads DEVICE[:CHANNEL], such as `USB`, `2:1`, `hw:1,0` or `hw:1,0:1`."""
        device, channel = text.strip(), 0
        parts = re.fullmatch(r"(.*):\s*(-?\d*)", device)
        # In "hw:1" the number is ALSA's card, not a channel.
        if parts and not re.fullmatch(r"(plug)?hw:\d+", device):
            if not parts[2].isdecimal():
                raise BadInput(f'The channel in "{text}" must be a number from 0, as in USB:1.')
            device, channel = parts[1].strip(), int(parts[2])
        elif not device:
            raise BadInput("A microphone needs a name or number: playbyear doctor lists them.")
        return cls(int(device) if device.isdecimal() else device or None, channel)


class Capture:
    """One device's sound, resampled so that sample n is what it heard at clock time n / RATE.

    The callback only queues blocks with `add`; the reader's thread does the work in `catch_up`.
    """

    def __init__(self, rate: int, channels: int, wander: float = 0.0) -> None:
        self.samples = RingBuffer(BACKLOG_S * RATE, channels)
        self.timeline = Timeline(rate, wander)
        self._blocks: deque[tuple[Samples, tuple[float, float] | None]] = deque(
            maxlen=round(BACKLOG_S / BLOCK_S["microphone"])
        )
        self._raw = RingBuffer(rate, channels)
        self._resampler = Resampler(rate, RATE)
        self._unplaced = 0

    def add(self, block: Samples, timestamp: float) -> None:
        self._blocks.append((block.copy(), self.timeline.place(len(block), timestamp)))

    def catch_up(self) -> None:
        while self._blocks:
            block, span = self._blocks.popleft()
            self._raw.write(block)
            self._unplaced += len(block)
            if span:
                self._resample(end=span[1] * RATE, step=len(block) / (span[1] - span[0]) / RATE)

    def _resample(self, end: float, step: float) -> None:
        # The newest frames wait for the next block, since the resampler looks ahead.
        last = end - (self._resampler.reach + 1) / step
        gap = math.floor(last - self._unplaced / step) - self.samples.end
        self._unplaced = 0
        if gap > 0:
            self.samples.write_silence(gap)
        count = math.ceil(last) - self.samples.end
        if count > 0:
            first = self._raw.end - (end - self.samples.end) * step
            self.samples.write(self._resampler.read(self._raw, first, step, count))


class Microphones:
    """Opens each device once, at a rate that it takes. Raises Unavailable."""

    def __init__(self, specs: Sequence[MicSpec], clock: Clock) -> None:
        devices = list_devices()
        self._columns = [(find_device(s.device, "microphone", devices), s.channel) for s in specs]
        channels: dict[Device, int] = {}
        for device, channel in self._columns:
            if channel >= device.inputs:
                raise Unavailable(
                    f'The microphone "{device.name}" has no channel {channel}: '
                    f"they count from 0, and its last is {device.inputs - 1}."
                )
            channels[device] = max(channels.get(device, 0), channel + 1)
        self._clock = clock
        self._wake = threading.Event()
        self._position = 0
        self._tracks: dict[Device, Capture] = {}
        self._streams: dict[Device, Stream] = {}
        try:
            for device, count in channels.items():
                at_a_rate_it_takes(device, partial(self._open, device, count))
        except BaseException:
            self.close()
            raise

    @property
    def failure(self) -> str | None:
        """One sentence, once a device has gone. Its columns are silent from then on."""
        return next((stream.failure for stream in self._streams.values() if stream.failure), None)

    def read(self, timeout: float) -> Samples:
        """The samples that follow the last read's, a column for each spec; empty after `timeout`.

        The first read begins at the clock's zero, with silence for the time before opening.
        """
        deadline = self._clock.now() + timeout
        while True:
            self._wake.clear()
            count = min(self._ready_until() - self._position, LONGEST_READ_S * RATE)
            patience = deadline - self._clock.now()
            if count > 0 or patience <= 0:
                break
            self._wake.wait(patience)
        block = np.zeros((max(count, 0), len(self._columns)), np.float32)
        for column, (device, channel) in enumerate(self._columns):
            samples = self._tracks[device].samples
            block[:, column] = samples.read(self._position, len(block))[:, channel]
        self._position += len(block)
        return block

    def close(self) -> None:
        for stream in self._streams.values():
            stream.close()

    def _open(self, device: Device, channels: int, at_rate: Device) -> None:
        self._tracks[device] = Capture(at_rate.rate, channels)
        on_block = partial(self._on_block, device)
        self._streams[device] = Stream(at_rate, "microphone", channels, self._clock, on_block)
        self._streams[device].open()

    def _on_block(self, device: Device, block: Samples, timestamp: float) -> None:
        track = self._tracks[device]
        track.add(block, timestamp)
        if device is self._columns[0][0]:
            self._clock.steer(track.timeline.clock_speed)
        self._wake.set()

    def _ready_until(self) -> int:
        for track in self._tracks.values():
            track.catch_up()
        alive = [device for device, stream in self._streams.items() if not stream.failure]
        if not alive:
            return int(self._clock.now() * RATE)
        # A stalled device holds nobody up. If all have stalled, their audio may yet come.
        awaited = [device for device in alive if not self._streams[device].stalled] or alive
        return min(self._tracks[device].samples.end for device in awaited)
