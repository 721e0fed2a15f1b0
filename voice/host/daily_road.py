"""The daily road is a game whose seed is the date, so everyone gets it, and journals keep it."""

_SPACING = 1000  # between days' seeds: "another game" adds one, and must not give tomorrow's
_DAYS = range(2000_01_01, 3000_01_01)


def seed_of(day: int) -> int:
    """A day is written as a number, such as 20270131."""
    return day * _SPACING


def day_of(seed: int) -> int | None:
    """None for an ordinary seed."""
    day, rest = divmod(seed, _SPACING)
    return day if day in _DAYS and not rest else None
