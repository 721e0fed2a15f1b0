"""Orders plays by when they were spoken, however long each took to recognise."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.chance import Chance

T = TypeVar("T")

# Seconds. Longer is fairer to a stalled microphone, but freezes everyone else's race.
PATIENCE = 1.5


@dataclass(frozen=True)
class Ruling(Generic[T]):
    play: T
    late: bool  # a play spoken after it had already been let through


@dataclass(frozen=True)
class _Waiting(Generic[T]):
    play: T
    spoken_at: float
    tie_break: float
    arrived_at: float


class Arbiter(Generic[T]):
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._waiting: list[_Waiting[T]] = []
        self._released_up_to = float("-inf")

    @property
    def is_holding(self) -> bool:
        return bool(self._waiting)

    def submit(self, play: T, source: str, spoken_at: float, now: float) -> None:
        # Drawn from the play itself, so that the order of arrival cannot sway a tie.
        tie_break = Chance(self._seed, "tie", source, float(spoken_at)).fraction()
        self._waiting.append(_Waiting(play, spoken_at, tie_break, now))
        self._waiting.sort(key=lambda waiting: (waiting.spoken_at, waiting.tie_break))

    def release(self, now: float, undecided: Iterable[float] = ()) -> list[Ruling[T]]:
        """The plays that may land, in order. `undecided` has the starts still being recognised."""
        horizon = min(undecided, default=float("inf"))
        ready = [
            place
            for place, waiting in enumerate(self._waiting, start=1)
            if waiting.spoken_at < horizon or now - waiting.arrived_at >= PATIENCE
        ]
        count = max(ready, default=0)
        released, self._waiting = self._waiting[:count], self._waiting[count:]
        rulings = [Ruling(w.play, w.spoken_at < self._released_up_to) for w in released]
        if released:
            self._released_up_to = max(self._released_up_to, released[-1].spoken_at)
        return rulings
