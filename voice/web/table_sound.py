"""The microphones and the loudspeaker that the listener is given, while pages come and go."""

import threading
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from voice.audio import RATE, Samples
from voice.audio.clock import Clock
from voice.audio.loudspeaker import Playout
from voice.audio.microphones import BACKLOG_S, LONGEST_READ_S, Capture, Microphones
from voice.audio.ring_buffer import RingBuffer

# Seconds behind the clock. A microphone this late holds up no other, and what it then sends is
# lost. If all are late it is we who are slow, so they are given longer.
STALLED_S, _ALL_STALLED_S = 0.8, 2.0


class Feed(Protocol):
    """Sample n of its ring is what was heard at n / RATE on the clock."""

    samples: RingBuffer

    def catch_up(self) -> None: ...


class DeviceFeed:
    """The microphones of `--mic`."""

    def __init__(self, microphones: Microphones, channels: int) -> None:
        self.samples = RingBuffer(BACKLOG_S * RATE, channels)
        self._microphones = microphones

    def catch_up(self) -> None:
        self.samples.write(self._microphones.read(0))


class RecordingFeed:
    """A recording that is heard in real time from now on."""

    def __init__(self, take: Callable[[int], Samples], clock: Clock) -> None:
        self.samples = RingBuffer(BACKLOG_S * RATE, 1)
        self.samples.write_silence(int(clock.now() * RATE))
        self._take, self._clock = take, clock

    def catch_up(self) -> None:
        block = self._take(int(self._clock.now() * RATE) - self.samples.end)
        self.samples.write(block.mean(axis=1, keepdims=True))


class TableSound:
    """A channel with no microphone is silent. `seats` has each channel's owner."""

    failure: str | None = None  # a page that goes is no failure: it may come back

    def __init__(self, seats: Sequence[str | None], clock: Clock) -> None:
        self.seats = tuple(seats)
        self.playout: Playout | None = None
        self.is_steered = False  # the clock keeps pace with one microphone only
        self._clock = clock
        self._feeds: dict[str | None, tuple[Feed, int]] = {}  # replaced whole, for other threads
        self._wake = threading.Event()
        self._position = 0

    @property
    def live_seats(self) -> set[str | None]:
        return set(self._feeds)

    def connect(self, seat: str | None, feed: Feed | None, column: int = 0) -> None:
        others = {other: found for other, found in self._feeds.items() if other != seat}
        self._feeds = others | ({seat: (feed, column)} if feed and seat in self.seats else {})

    def shut(self) -> None:
        """Nothing is listening any more."""
        self.seats, self._feeds = (), {}

    def wake(self, capture: Capture) -> None:
        if not self.is_steered and self._feeds.get(None) == (capture, 0):
            self._clock.steer(capture.timeline.clock_speed)
        self._wake.set()

    def read(self, timeout: float) -> Samples:
        has_pages = any(isinstance(feed, Capture) for feed, _ in self._feeds.values())
        self._wake.wait(timeout if has_pages or not self._feeds else timeout / 4)
        self._wake.clear()
        feeds = self._feeds
        count = self._ready_until([feed for feed, _ in feeds.values()]) - self._position
        block = np.zeros((min(max(count, 0), LONGEST_READ_S * RATE), len(self.seats)), np.float32)
        for seat, (feed, column) in feeds.items():
            heard = feed.samples.read(self._position, len(block))
            block[:, self.seats.index(seat)] = heard[:, column]
        self._position += len(block)
        return block

    def played(self, start: int, count: int) -> Samples:
        playout = self.playout
        return playout.played(start, count) if playout else np.zeros(count, np.float32)

    def _ready_until(self, feeds: Sequence[Feed]) -> int:
        for feed in feeds:
            feed.catch_up()
        now = int(self._clock.now() * RATE)
        ends = [feed.samples.end for feed in feeds]
        if awaited := [end for end in ends if end > now - STALLED_S * RATE]:
            return min(awaited)
        return max(*ends, now - int(_ALL_STALLED_S * RATE)) if ends else now
