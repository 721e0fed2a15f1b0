"""The game's one clock."""

import time


class Clock:
    """Seconds since it was made. Microphones and the loudspeaker all keep in step with it."""

    def __init__(self) -> None:
        # Unlike monotonic() before Python 3.13, this is finer than a sample on Windows too.
        self._zero = time.perf_counter()

    def now(self) -> float:
        return time.perf_counter() - self._zero
