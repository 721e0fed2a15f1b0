"""Forty new race cards from a seed. Saved games depend on every draw made here."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.bunnies.cards import LANES, OBSTACLES, SAFE, Card, Decks, Track
from engine.chance import Chance
from engine.seats import COLOURS

FEWEST_ROADS = 25  # different ones, with all obstacles counted as one, beside the turbos' empty one
_BLOCK = "block"
# What each colour has in each lane, over its nine cards. The seed picks one for the whole deck.
# With a third coin, four racers would empty the stockpile long before the finish.
_MIXES = (
    ("coin",) * 2 + ("die",) + ("clear",) * 2 + (_BLOCK,) * 4,
    ("coin",) * 2 + ("die",) * 2 + ("clear",) + (_BLOCK,) * 4,
)
_EMPTY = Track("clear", "clear", "clear")

_Road = tuple[str, ...]


@lru_cache(maxsize=4)
def fresh_decks(seed: int) -> Decks:
    """Each colour has three roads, each moved over by none, one and two lanes, as in `cards`."""
    chance = Chance(seed, "deck")
    mix = chance.pick(_MIXES)
    while not _is_varied(roads := {colour: _three_roads(mix, chance) for colour in COLOURS}):
        pass
    obstacles = _obstacles(chance)
    return {colour: _cards(roads[colour], obstacles) for colour in COLOURS}


def _three_roads(mix: _Road, chance: Chance) -> list[_Road]:
    while True:
        things = chance.shuffled(mix)
        roads = [tuple(things[first : first + 3]) for first in (0, 3, 6)]
        if all(set(road) & set(SAFE) for road in roads):
            return roads


def _is_varied(roads: Mapping[str, list[_Road]]) -> bool:
    """Any two colours have between them a coin against the dice."""
    different = {_moved(road, by) for own in roads.values() for road in own for by in range(3)}
    choosers = sum(any({"coin", "die"} <= set(road) for road in own) for own in roads.values())
    return len(different) >= FEWEST_ROADS and choosers >= len(COLOURS) - 1


def _cards(roads: list[_Road], obstacles: Iterator[str]) -> list[Card]:
    cards = []
    for by, direction in enumerate(LANES):
        for road, has_banana in zip(roads, (True, False, False), strict=True):
            left, straight, right = (
                next(obstacles) if t == _BLOCK else t for t in _moved(road, by)
            )
            cards.append(Card(direction, Track(left, straight, right, has_banana)))
    return [*cards, Card("turbo", _EMPTY)]


def _moved(road: _Road, by: int) -> _Road:
    return road[-by:] + road[:-by]


def _obstacles(chance: Chance) -> Iterator[str]:
    """Round and round in one order, so that all are met and no road has one twice."""
    order = chance.shuffled(OBSTACLES)
    while True:
        yield from order
