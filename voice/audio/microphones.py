"""Any number of microphones, as one 16 kHz recording on the game's clock."""

import math
import re
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.clock import Clock
from voice.audio.portaudio import Device, find_device, list_devices
from voice.audio.stream import BLOCK_S, Stream
from voice.audio.tape import Resampler, Tape
from voice.audio.timeline import Timeline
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


class Track:
    """One device's blocks, resampled so that sample n is the sound at clock time n / RATE."""

    def __init__(self, rate: int, channels: int) -> None:
        self.samples = Tape(BACKLOG_S * RATE, channels)
        self._raw = Tape(rate, channels)
        self._timeline = Timeline(rate)
        self._resampler = Resampler(rate, RATE)
        self._unplaced = 0

    def add(self, block: Samples, timestamp: float) -> None:
        start, end = self._timeline.place(len(block), timestamp)
        self._raw.write(block)
        self._unplaced += len(block)
        if not self._timeline.settled:
            return
        step = len(block) / (end - start) / RATE
        # The newest frames wait for the next block, since the resampler looks ahead.
        ready = self._raw.end - self._resampler.reach - 1
        last = end * RATE - (self._raw.end - ready) / step
        self.pad_to(math.floor(last - self._unplaced / step))
        self._unplaced = 0
        count = math.ceil(last) - self.samples.end
        if count > 0:
            first = ready - (last - self.samples.end) * step
            self.samples.write(self._resampler.read(self._raw, first, step, count))

    def pad_to(self, sample: int) -> None:
        if sample > self.samples.end:
            self.samples.write_silence(sample - self.samples.end)


class _Input:
    """An open device. Its callback only queues blocks; the reader's thread does the rest."""

    def __init__(self, device: Device, channels: int, clock: Clock, wake: threading.Event) -> None:
        self.track = Track(device.rate, channels)
        self.stream = Stream(device, "microphone", channels, clock, self._queue)
        self._blocks: deque[tuple[Samples, float]] = deque(maxlen=round(BACKLOG_S / BLOCK_S))
        self._wake = wake

    def _queue(self, block: Samples, timestamp: float) -> None:
        self._blocks.append((block.copy(), timestamp))
        self._wake.set()

    def catch_up(self) -> None:
        while self._blocks:
            self.track.add(*self._blocks.popleft())


class Microphones:
    """Opens each device once, at its own rate. Raises Unavailable."""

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
        self._inputs = {d: _Input(d, count, clock, self._wake) for d, count in channels.items()}
        self._position = 0
        try:
            for each in self._inputs.values():
                each.stream.open()
        except BaseException:
            self.close()
            raise

    @property
    def failure(self) -> str | None:
        """One sentence, once a device has gone. Its columns are silent from then on."""
        return next((i.stream.failure for i in self._inputs.values() if i.stream.failure), None)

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
            samples = self._inputs[device].track.samples
            block[:, column] = samples.read(self._position, len(block))[:, channel]
        self._position += len(block)
        return block

    def close(self) -> None:
        for each in self._inputs.values():
            each.stream.close()

    def _ready_until(self) -> int:
        inputs = self._inputs.values()
        for each in inputs:
            each.catch_up()
        if all(each.stream.failure for each in inputs):
            return int(self._clock.now() * RATE)
        # A stalled device holds nobody up. If all have stalled, their audio may yet come.
        flowing = [each for each in inputs if not each.stream.stalled]
        awaited = flowing or [each for each in inputs if not each.stream.failure]
        return min(each.track.samples.end for each in awaited)
