"""The game's one clock."""

import time


class Clock:
    """Seconds since it was made. Microphones and the loudspeaker all keep in step with it."""

    def __init__(self) -> None:
        # One tuple, so that other threads never see half a change: system time, ours, speed.
        # Unlike monotonic() before Python 3.13, perf_counter() is fine-grained on Windows too.
        self._course = (time.perf_counter(), 0.0, 1.0)

    def now(self) -> float:
        system, ours, speed = self._course
        return ours + (time.perf_counter() - system) * speed

    def steer(self, speed: float) -> None:
        """Runs a shade fast or slow from now on, to keep pace with the first microphone."""
        system, ours, old_speed = self._course
        moment = time.perf_counter()
        self._course = (moment, ours + (moment - system) * old_speed, speed)
