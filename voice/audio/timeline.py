"""Places a device's blocks on the game's clock."""

from collections import deque
from statistics import median

# Blocks that vote on the device's timing: single timestamps stray by tens of milliseconds.
WINDOW = 15
# Blocks to see before the first is placed. More would delay the first word.
SETTLING = 7
# A whole window this far out (seconds) means that samples were lost: jump, do not glide.
JUMP_S = 0.005
# Seconds over which drift is learnt: quickly at first, then slowly, because an echo canceller
# needs the delay between loudspeaker and microphone to hold still.
QUICKEST_S, SLOWEST_S = 2.0, 15.0
# The most that speed is ever corrected, as a share. It cannot be heard.
MOST_DRIFT = 0.003


class Timeline:
    """Counts samples, and steers the count gently towards the device's timestamps."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._counted = 0.0  # seconds of samples so far, at the nominal rate
        self._seen: deque[float] = deque(maxlen=WINDOW)  # timestamp minus count
        self._offset = 0.0  # clock time minus count
        self._drift = 0.0

    @property
    def settled(self) -> bool:
        """Whether `place` has seen enough blocks to be believed."""
        return len(self._seen) >= SETTLING

    def place(self, frames: int, timestamp: float) -> tuple[float, float]:
        """When the next block begins and ends. It begins where the last ended, barring a jump."""
        was_settled = self.settled
        self._seen.append(timestamp - self._counted)
        measured = median(self._seen)
        if not was_settled or self._has_jumped():
            self._offset = measured
        error = _within(measured - self._offset, JUMP_S / 2)

        start = self._offset + self._counted
        seconds = frames / self._rate
        memory = min(max(self._counted / 2, QUICKEST_S), SLOWEST_S)
        self._drift = _within(self._drift + seconds * error / memory**2, MOST_DRIFT)
        self._offset += seconds * _within(self._drift + 2 * error / memory, MOST_DRIFT)
        self._counted += seconds
        return start, self._offset + self._counted

    def _has_jumped(self) -> bool:
        return min(self._seen) > self._offset + JUMP_S or max(self._seen) < self._offset - JUMP_S


def _within(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
