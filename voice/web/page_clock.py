"""Turns a page's times into ours, whatever the network's delay. Ours are `time.perf_counter`'s."""

from collections import deque

_COMPARISONS = 60  # more find a quicker one, but follow a drifting crystal later
_RECENT = 15
# Seconds by which a page may date something before its arrival, beyond its slowest recent round
# trip, and at most. The first covers the way from a finger or a microphone to the socket.
WITHIN_THE_PAGE, FURTHEST_BACK = 0.06, 0.5


class PageClock:
    def __init__(self) -> None:
        # The least and the most that our clock can be ahead of the page's, by each ping.
        self._bounds: deque[tuple[float, float]] = deque(maxlen=_COMPARISONS)
        self._estimate: tuple[float, float] | None = None  # the offset, and the allowance

    def compare(self, sent: float, page_time: float, answered: float) -> None:
        """The quickest way out and the quickest way back need not be the same ping's."""
        bounds = self._bounds
        bounds.append((sent - page_time, answered - page_time))
        while (least := max(b[0] for b in bounds)) > (most := min(b[1] for b in bounds)):
            bounds.popleft()  # its clock has jumped, as after sleep
        slowest = max(late - early for early, late in list(bounds)[-_RECENT:])
        self._estimate = (least + most) / 2, min(slowest + WITHIN_THE_PAGE, FURTHEST_BACK)

    def when(self, page_time: float, arrived: float) -> float:
        """Never after its arrival, nor further before it than the network explains."""
        if self._estimate is None:
            return arrived
        offset, allowance = self._estimate
        return min(max(page_time + offset, arrived - allowance), arrived)
