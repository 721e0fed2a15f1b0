"""Plays the stage in step with the game's clock, and remembers what was played."""

import math
import threading
from collections.abc import Callable

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.clock import Clock
from voice.audio.clock_sync import Timeline
from voice.audio.mixer import OUTPUT_RATE
from voice.audio.portaudio import Device, find_device, list_devices
from voice.audio.ring_buffer import Resampler, RingBuffer
from voice.audio.stream import OPEN_PATIENCE_S, Stream, at_a_rate_it_takes
from voice.errors import Unavailable

# Seconds of echo reference kept for a busy listener.
HISTORY_S = 30
# A sound's place on the clock is at least this many seconds before the device says it will be
# heard. A canceller copes with an early reference, but never with a late one.
LEAD_S = 0.03
# Seconds that `played` waits for a late callback, rather than leave a hole in the reference.
REFERENCE_PATIENCE_S = 0.1

Render = Callable[[int], Samples]


class Playout:
    """Fills a device's zeroed blocks so that `render`'s frame n is clock time n / OUTPUT_RATE."""

    def __init__(
        self, render: Render, skip_to: Callable[[int], None] | None, rate: int, wander: float = 0.0
    ) -> None:
        self._render, self._skip_to = render, skip_to
        self._ring_buffer = RingBuffer(HISTORY_S * OUTPUT_RATE, 2)
        self._timeline = Timeline(rate, wander)
        self._to_device = Resampler(OUTPUT_RATE, rate)
        self._to_reference = Resampler(OUTPUT_RATE, RATE)

    def fill(self, block: Samples, timestamp: float) -> None:
        span = self._timeline.place(len(block), timestamp)
        if not span:
            return
        start, end = span[0] * OUTPUT_RATE, span[1] * OUTPUT_RATE
        if start > self._ring_buffer.end:
            self._pass_over(math.floor(start) - self._ring_buffer.end)
        needed = math.ceil(end) + self._to_device.reach + 1 - self._ring_buffer.end
        if needed > 0:
            self._ring_buffer.write(self._render(needed))
        if self._ring_buffer.is_silent_from(start - self._to_device.reach):
            return
        stereo = self._to_device.read(
            self._ring_buffer, start, (end - start) / len(block), len(block)
        )
        block[:] = np.clip(stereo if block.shape[1] == 2 else _mono(stereo)[:, None], -1, 1)

    def has_played(self, sample: int) -> bool:
        return sample * OUTPUT_RATE / RATE + self._to_reference.reach < self._ring_buffer.end

    def played(self, start: int, count: int) -> Samples:
        step = OUTPUT_RATE / RATE
        if self._ring_buffer.is_silent_from(start * step - self._to_reference.reach):
            return np.zeros(count, np.float32)
        return _mono(self._to_reference.read(self._ring_buffer, start * step, step, count))

    def _pass_over(self, frames: int) -> None:
        """Accounts for time in which the device played nothing: before opening, or in a glitch."""
        self._ring_buffer.write_silence(frames)
        if self._skip_to:
            self._skip_to(self._ring_buffer.end)
            return
        for done in range(0, frames, OUTPUT_RATE):
            self._render(min(OUTPUT_RATE, frames - done))


class Loudspeaker:
    """Keeps an output open and plays `render`'s stereo blocks. Raises Unavailable.

    Pass the stage's `skip_to` too. Without it, the stage must be new, and is brought up to the
    clock by rendering and discarding, so whatever was queued before this opened is not heard.
    """

    def __init__(
        self,
        render: Render,
        clock: Clock,
        device: str | int | None = None,
        *,
        skip_to: Callable[[int], None] | None = None,
    ) -> None:
        found = find_device(device, "loudspeaker", list_devices())
        self._clock = clock
        self._filled = threading.Condition()

        def start(at_rate: Device) -> None:
            self._playout: Playout = Playout(render, skip_to, at_rate.rate)
            channels = min(2, found.outputs)
            self._stream: Stream = Stream(at_rate, "loudspeaker", channels, clock, self._fill)
            self._stream.open()

        try:
            at_a_rate_it_takes(found, start)
            if not self._wait_for(0, OPEN_PATIENCE_S):
                raise Unavailable(
                    self.failure
                    or f'The loudspeaker "{found.name}" plays nothing: plug it in again.'
                )
        except BaseException:
            self.close()
            raise

    @property
    def failure(self) -> str | None:
        """One sentence, once the device has gone. `render` is not called after that."""
        return self._stream.failure

    def played(self, start: int, count: int) -> Samples:
        """The echo reference: mono, at RATE, for these samples of the clock."""
        end = start + count
        due = end / RATE <= self._clock.now() + REFERENCE_PATIENCE_S
        if due and not self._playout.has_played(end) and not self._stream.stalled:
            self._wait_for(end, REFERENCE_PATIENCE_S)
        return self._playout.played(start, count)

    def close(self) -> None:
        self._stream.close()

    def _fill(self, block: Samples, timestamp: float) -> None:
        self._playout.fill(block, timestamp - LEAD_S)
        with self._filled:
            self._filled.notify_all()

    def _wait_for(self, sample: int, patience: float) -> bool:
        with self._filled:
            return self._filled.wait_for(lambda: self._playout.has_played(sample), patience)


def _mono(stereo: Samples) -> Samples:
    return stereo @ np.full(2, 0.5, np.float32)
