"""Places a device's blocks on the game's clock.

An echo canceller needs the delay from loudspeaker to microphone to hold still to a fraction of a
sample, and a sound server's timestamps wander by milliseconds. So samples are counted at a fixed
speed, which changes only on clear evidence. The clock itself follows the first microphone, so
devices that share its crystal need no correction at all.
"""

from collections import deque
from itertools import pairwise
from statistics import median

# Blocks that vote on the device's timing: single timestamps stray by tens of milliseconds.
WINDOW = 15
# Blocks to see before the first is placed. More would delay the first word.
SETTLING = 7
SMOOTHING_S = 1.0
# A whole window suddenly this far out (seconds) means that samples were lost.
JUMP_S = 0.005
# The furthest that the count may stray from the timestamps before it is put right.
STRAY_S = 0.012
# Drift is believed when this many legs, of this many seconds each, agree about it.
LEGS, LEG_S = 3, 8.0
# As shares of speed: less harms no canceller, and more is no crystal's doing.
LEAST_DRIFT, MOST_DRIFT = 4e-6, 0.005
# Seconds in which the clock closes on its microphone. Less passes on more of the wander.
STEERING_S = 4.0


class Timeline:
    """An offset here is a time on the clock minus the seconds of samples counted by then."""

    def __init__(self, rate: float, wander: float = 0.0) -> None:
        """`wander` is the seconds by which timestamps may shift for long, with no sample lost."""
        self._rate = rate
        self._jump, self._stray = JUMP_S + wander, STRAY_S + wander
        self._counted = 0.0
        self._seen: deque[float] = deque(maxlen=WINDOW)  # offsets by the latest timestamps
        self._measured = 0.0  # the same, smoothed
        self._offset = 0.0  # the one in use
        self._drift = 0.0
        # Pairs of seconds counted and offset measured: at the last jump, and at each leg's end.
        self._origin = (0.0, 0.0)
        self._marks: deque[tuple[float, float]] = deque(maxlen=LEGS + 1)

    @property
    def clock_speed(self) -> float:
        """How fast the clock should run to keep pace with this device."""
        return 1 - _within((self._measured - self._offset) / STEERING_S, MOST_DRIFT)

    def place(self, frames: int, timestamp: float) -> tuple[float, float] | None:
        """When the next block begins and ends, or None for the first few.

        It begins where the last one ended, barring a jump.
        """
        seconds = frames / self._rate
        self._seen.append(timestamp - self._counted)
        if len(self._seen) <= SETTLING or self._has_lost_samples():
            self._jump_to(median(self._seen))
        else:
            news = _within(median(self._seen) - self._measured, JUMP_S)
            self._measured += news * min(seconds / SMOOTHING_S, 1)
            self._learn_drift()
        start = self._offset + self._counted
        self._offset += seconds * self._drift
        self._counted += seconds
        return (start, self._offset + self._counted) if len(self._seen) >= SETTLING else None

    def _has_lost_samples(self) -> bool:
        return not min(self._seen) - self._jump < self._measured < max(self._seen) + self._jump

    def _jump_to(self, offset: float) -> None:
        self._offset = self._measured = offset
        self._origin = (self._counted, offset)
        self._marks.clear()
        self._marks.append(self._origin)

    def _learn_drift(self) -> None:
        mark = (self._counted, self._measured)
        if abs(self._measured - self._offset) > self._stray:
            self._drift = _slope(self._origin, mark)
            self._jump_to(self._measured)
        elif self._counted - self._marks[-1][0] >= LEG_S:
            self._marks.append(mark)
            slopes = [_slope(*leg) for leg in pairwise(self._marks)]
            change = abs(median(slopes) - self._drift)
            if len(slopes) == LEGS and change > max(LEAST_DRIFT, 2 * (max(slopes) - min(slopes))):
                self._drift = median(slopes)


def _slope(first: tuple[float, float], last: tuple[float, float]) -> float:
    return _within((last[1] - first[1]) / (last[0] - first[0]), MOST_DRIFT)


def _within(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
