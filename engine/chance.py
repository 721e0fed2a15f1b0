"""All chance comes from one seed, split into independent streams by name."""

import math
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Uses only `random()`, the one sequence Python keeps the same in every version.

    Saved games hold a seed and moves, so a change here would change them.
    """

    def __init__(self, seed: int, *stream: object) -> None:
        self._random = random.Random("/".join(map(str, (seed, *stream))))

    def fraction(self) -> float:
        """Not a stored `random` method: a game's deep copy would share that, and roll its dice."""
        return self._random.random()

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def around(self, median: float, spread: float) -> float:
        """Log-normal, like people's reaction times: never negative, with a long slow tail."""
        radius = math.sqrt(-2 * math.log(1 - self.fraction()))
        return median * math.exp(spread * radius * math.cos(math.tau * self.fraction()))
