"""Plans a hand: what each card is worth now, and what keeping it is worth on the roads to come.

It is given a track as it was called, and what anyone can ask about: its own cards, the coins and
the power-ups. Of roads to come it assumes only the usual mix, with every lane alike.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from engine.bunnies.cards import DIRECTIONS, LANES, SAFE, Track
from engine.bunnies.purse import POWERS, ROCKET_COINS, Purse
from engine.bunnies.rules import DIE, STAGES

_USUAL_ROADS = (
    ("coin", "block", "clear"),
    ("coin", "block", "block"),
    ("die", "block", "clear"),
)
_BANANAS = 1 / 3  # of roads
_CRASH = -1.0
# How often a flag that is rolled decides who has it after the replay, as rivals roll too.
_FLAG_TAKEN, _FLAG_KEPT = 0.3, 0.1

_Hand = tuple[int, ...]  # how many of each of DIRECTIONS


@dataclass(frozen=True)
class Standing:
    """One racer's position, as it bears on what things are worth. All worths are in coins."""

    player: str
    purse: Purse
    stage: int
    is_timed: bool

    @property
    def has_brakes(self) -> bool:
        return self.purse.holders.get("abs") == self.player

    def power_worth(self, power: str) -> float:
        holder, stages_left = self.purse.holders.get(power), STAGES - self.stage
        if power == "starter":
            # The starter has one card fewer, so usually wins the next stop, and a rival does not.
            worth = 1.0 + (2 * (self.stage + 1) if self.is_timed and stages_left else 0)
            return worth * (_FLAG_KEPT if holder == self.player else _FLAG_TAKEN)
        if holder == self.player:
            return 0.0
        return 0.6 * (1 + bool(holder)) if power == "net" else 0.15 * stages_left

    def worth(self, thing: str) -> float:
        if thing != "die":
            return {"coin": 1.0, "clear": 0.0}.get(thing, _CRASH)
        leaders = self.purse.leaders
        faces = {power: self.power_worth(power) for power in POWERS}
        faces["wild"] = max(faces.values())
        hits_rival, hits_self = leaders != [self.player], self.player in leaders
        faces |= {"rocket": ROCKET_COINS * (hits_rival - hits_self), "coin": 1.0}
        return round(sum(faces[face] for face in DIE) / len(DIE), 1)


def best_card(hand: Counter[str], track: Track | None, standing: Standing) -> str:
    """The warm-up has no track."""
    held, worths = tuple(hand[d] for d in DIRECTIONS), _Worths.of(standing)
    road = tuple(track.lanes.values()) if track else ("clear",) * len(LANES)
    plans = _plans(held, road, bool(track and track.banana), worths)
    return max(plans, key=plans.__getitem__)


@dataclass(frozen=True)
class _Worths:
    safe: tuple[float, ...]  # of each of SAFE
    has_brakes: bool

    @classmethod
    def of(cls, standing: Standing) -> "_Worths":
        return cls(tuple(map(standing.worth, SAFE)), standing.has_brakes)


def _plans(
    hand: _Hand, road: tuple[str, ...], banana: bool, worths: _Worths
) -> Mapping[str, float]:
    """For each card in the hand, what the rest of the stage brings if it is played now."""
    lanes = [worths.safe[SAFE.index(thing)] if thing in SAFE else _CRASH for thing in road]
    turbo = _CRASH if banana and not worths.has_brakes else max(lanes)
    return {
        DIRECTIONS[card]: now + _prospects((*hand[:card], count - 1, *hand[card + 1 :]), worths)
        for card, (count, now) in enumerate(zip(hand, (*lanes, turbo), strict=True))
        if count
    }


def _prospects(hand: _Hand, worths: _Worths) -> float:
    return _expected((*sorted(hand[: len(LANES)]), hand[-1]), worths)  # lanes are alike


@cache
def _expected(hand: _Hand, worths: _Worths) -> float:
    if not any(hand):
        return 0.0
    roads = [road for usual in _USUAL_ROADS for road in permutations(usual)]
    return sum(
        chance * max(_plans(hand, road, banana, worths).values())
        for road in roads
        for banana, chance in ((True, _BANANAS), (False, 1 - _BANANAS))
    ) / len(roads)
