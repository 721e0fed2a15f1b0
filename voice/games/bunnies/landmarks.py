"""Lanes that are named by what is in the others, as in "between the stones and the dice"."""

from itertools import product

from engine.bunnies.cards import LANES, Track
from grammars.narration import script
from voice.games.bunnies import wording
from voice.games.bunnies.json_events import command_for
from voice.host.choices import Offer


def lanes_by_landmark(track: Track | None) -> list[Offer]:
    """A thing that is in two lanes is no landmark."""
    if track is None:
        return []
    things, ways = list(track.lanes.values()), script()["words.landmarks"]
    left, _, right = (_names(thing) if things.count(thing) == 1 else [] for thing in things)
    both = (*product(left, right), *product(right, left))
    middle = [way.format(*pair) for way in ways["between"] for pair in both]
    middle += [way.format(name) for way in ways["beside"] for name in (*left, *right)]
    far = [
        [way.format(name) for way in ways["opposite"] for name in side] for side in (right, left)
    ]
    names = zip(LANES, (far[0], middle, far[1]), strict=True)
    return [Offer("", command_for(lane), own) for lane, own in names]


def _names(thing: str) -> list[str]:
    """The few likeliest, since every pair of them is listed."""
    return [wording.little_name(thing).lower(), *script()["words.also_called"].get(thing, ())[:2]]
