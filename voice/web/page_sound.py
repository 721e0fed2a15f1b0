"""A page as a sound card. Its samples carry its own count, so a late packet keeps its true time."""

import time
from collections import deque
from collections.abc import Callable

import numpy as np

from voice.audio import Samples
from voice.audio.clock import Clock
from voice.audio.loudspeaker import LEAD_S, Playout
from voice.audio.microphones import Capture
from voice.speaking.cue_player import AudioCuePlayer
from voice.web.messages import BLOCK_HEAD, FULL_SCALE, AudioPacket
from voice.web.page_clock import PageClock

# The count is tied to the clock by the promptest of this many packets: two seconds' worth. A
# browser's count slips when it is busy, so it cannot be tied once and for all.
_ANCHORING = 100
# A browser's timestamps shift by a buffer or two while its samples run on unbroken. Following
# them would move the narrator's echo, and let it past the canceller.
_WANDER_S = 0.024
# Seconds by which sound is sent ahead. Less confirms a card sooner, but a block that comes late is
# lost; so each loss adds a step, which then wears off.
_LEAST_AHEAD, _MOST_AHEAD, _STEP_AHEAD, _WEARS_OFF_A_SECOND = 0.04, 0.4, 0.02, 0.003
_STARTING_S = 1.0  # a page is busy as it starts, so those losses say nothing of the rest
_BLOCK_S = 0.02


def on_clock(clock: Clock, moment: float) -> float:
    """A time of `time.perf_counter`, on the game's clock."""
    return clock.now() - (time.perf_counter() - moment)


class PageSound:
    """Each packet from the page brings its microphone, and draws more for its loudspeaker."""

    def __init__(self, rate: int, clock: Clock, page_clock: PageClock) -> None:
        self.rate = rate
        self.capture: Capture | None = None
        self.playout: Playout | None = None
        self._clock, self._page_clock = clock, page_clock
        self._on_capture: Callable[[Capture], None] = lambda capture: None
        self._stamped: deque[float] = deque(maxlen=_ANCHORING)
        self._arrived: deque[float] = deque(maxlen=_ANCHORING)
        self._ahead = _LEAST_AHEAD
        self._sent_until: int | None = None

    def listen(self, on_capture: Callable[[Capture], None]) -> Capture:
        self._on_capture, self.capture = on_capture, Capture(self.rate, 1, _WANDER_S)
        return self.capture

    def play(self, cue_player: AudioCuePlayer) -> Playout:
        self.playout = Playout(cue_player.render, cue_player.skip_to, self.rate, _WANDER_S)
        return self.playout

    def take(self, packet: AudioPacket, arrived: float) -> list[bytes]:
        """Returns the blocks to send back."""
        end = (packet.first + packet.frames) / self.rate
        self._stamped.append(packet.time - end)
        self._arrived.append(arrived - end)
        ended = self._page_clock.when(min(self._stamped) + end, min(self._arrived) + end)
        origin = on_clock(self._clock, ended) - end  # of the page's count
        if (capture := self.capture) and len(packet.samples):
            capture.add(packet.samples, origin + packet.first / self.rate)
            self._on_capture(capture)
        return self._blocks(playout, packet, origin) if (playout := self.playout) else []

    def _blocks(self, playout: Playout, packet: AudioPacket, origin: float) -> list[bytes]:
        change = -_WEARS_OFF_A_SECOND * packet.frames / self.rate
        if packet.blocks_missed and packet.first > _STARTING_S * self.rate:
            change += _STEP_AHEAD
        self._ahead = min(max(self._ahead + change, _LEAST_AHEAD), _MOST_AHEAD)
        now, size, blocks = packet.first + packet.frames, round(_BLOCK_S * self.rate), []
        due = now + round(self._ahead * self.rate)
        if self._sent_until is None or abs(due - self._sent_until) > self.rate:
            self._sent_until = due - size
        while self._sent_until < due:
            block: Samples = np.zeros((size, 2), np.float32)
            playout.fill(block, origin + self._sent_until / self.rate - LEAD_S)
            if block.any():
                samples = (block * FULL_SCALE).astype("<i2")
                blocks.append(BLOCK_HEAD.pack(self._sent_until) + samples.tobytes())
            self._sent_until += size
        return blocks
