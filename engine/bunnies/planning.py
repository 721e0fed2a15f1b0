"""Plans a hand: what each card is worth now, and what keeping it is worth on the roads to come.

It is given a track as it was called, and what anyone can ask about: its own cards, how many its
rivals hold, the coins and the power-ups. Of roads to come it assumes only the usual mix, with every
lane alike. Against the clock it sits out a bad road, if that is worth the risk to the stop,
and in the last stage it may gamble on a call that it missed.
"""

from collections import Counter, defaultdict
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
_ANSWERS = 0.85  # of calls; a racer is still busy with the one before for the rest
# The chance of the stop, on playing one's last card, by how many a rival held at that call.
_FIRST_TO_STOP = {0: 0.2, 1: 0.9}

_Hand = tuple[int, ...]  # how many of each of DIRECTIONS


@dataclass(frozen=True)
class Standing:
    """One racer's position, as it bears on what things are worth. All worths are in coins."""

    player: str
    purse: Purse
    stage: int
    rival_cards: int | None  # the fewest that any holds; None with no clock, and so no stop

    @property
    def has_brakes(self) -> bool:
        return self.purse.holders.get("abs") == self.player

    def power_worth(self, power: str) -> float:
        holder, stages_left = self.purse.holders.get(power), STAGES - self.stage
        if power == "starter":
            # The starter has one card fewer, so usually wins the next stop, and a rival does not.
            has_next_stop = self.rival_cards is not None and stages_left
            worth = 1.0 + (2 * (self.stage + 1) if has_next_stop else 0)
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
    """There is no track in the warm-up, or when the call was missed."""
    plans = _plans_for(hand, track, standing)
    return max(plans, key=plans.__getitem__)


def is_worth_sitting_out(hand: Counter[str], track: Track | None, standing: Standing) -> bool:
    """Whether to play no card on this call."""
    stakes = _Stakes.of(standing)
    if track is None and not stakes.gambles:
        return True
    waiting = _prospects(_held(hand), standing.rival_cards, stakes, waits=True)
    return waiting > max(_plans_for(hand, track, standing).values())


@dataclass(frozen=True)
class _Stakes:
    safe: tuple[float, ...]  # the worth of each of SAFE
    has_brakes: bool
    prize: int

    @classmethod
    def of(cls, standing: Standing) -> "_Stakes":
        return cls(tuple(map(standing.worth, SAFE)), standing.has_brakes, standing.stage)

    @property
    def gambles(self) -> bool:
        """On a call that it missed. Only for the last stop, or it would outpace the hard robot."""
        return self.prize == STAGES

    def gains(self, road: tuple[str, ...], banana: bool) -> tuple[float, ...]:
        """What each of DIRECTIONS brings on this road."""
        lanes = [self.safe[SAFE.index(thing)] if thing in SAFE else _CRASH for thing in road]
        return (*lanes, _CRASH if banana and not self.has_brakes else max(lanes))


def _held(hand: Counter[str]) -> _Hand:
    return tuple(hand[direction] for direction in DIRECTIONS)


def _plans_for(hand: Counter[str], track: Track | None, standing: Standing) -> dict[str, float]:
    """For each card in the hand, what the rest of the stage brings if it is played now."""
    stakes = _Stakes.of(standing)
    gains = stakes.gains(tuple(track.lanes.values()), track.banana) if track else _blind(stakes)
    afterwards = _afterwards(_held(hand), standing.rival_cards, stakes)
    return {DIRECTIONS[card]: gains[card] + later for card, later in afterwards.items()}


def _afterwards(hand: _Hand, rival: int | None, stakes: _Stakes) -> dict[int, float]:
    """For each card in the hand, the worth of being left without it."""
    return {
        card: _prospects((*hand[:card], count - 1, *hand[card + 1 :]), rival, stakes)
        for card, count in enumerate(hand)
        if count
    }


def _prospects(hand: _Hand, rival: int | None, stakes: _Stakes, waits: bool = False) -> float:
    """The worth of leaving a call with this hand, when a rival met it with so many cards."""
    hand = (*sorted(hand[: len(LANES)]), hand[-1])  # lanes are alike
    if rival is None:
        return float("-inf") if waits else _expected(hand, None, stakes)
    if not any(hand):
        return stakes.prize * (2 * _FIRST_TO_STOP.get(rival, 1.0) - 1)
    answered = _expected(hand, max(0, rival - 1), stakes)
    if waits:  # there is no new call until the rival has answered
        return answered
    return _ANSWERS * answered + (1 - _ANSWERS) * _expected(hand, rival, stakes)


@cache
def _expected(hand: _Hand, rival: int | None, stakes: _Stakes) -> float:
    """The worth of a hand just before a call."""
    if rival == 0:
        return -stakes.prize
    if not any(hand):
        return 0.0
    afterwards, waiting = _afterwards(hand, rival, stakes), _prospects(hand, rival, stakes, True)
    best = sum(
        chance * max(waiting, *(gains[card] + later for card, later in afterwards.items()))
        for gains, chance in _roads_to_come(stakes)
    )
    if rival is None:
        return best
    gamble = max(_blind(stakes)[card] + later for card, later in afterwards.items())
    missed = max(waiting, gamble) if stakes.gambles else waiting
    return _ANSWERS * best + (1 - _ANSWERS) * missed


@cache
def _blind(stakes: _Stakes) -> tuple[float, ...]:
    """What each of DIRECTIONS brings on a road that was not heard."""
    roads = _roads_to_come(stakes)
    return tuple(
        sum(gains[card] * chance for gains, chance in roads) for card in range(len(DIRECTIONS))
    )


@cache
def _roads_to_come(stakes: _Stakes) -> list[tuple[tuple[float, ...], float]]:
    """Each as its gains, with its chance."""
    roads = [road for usual in _USUAL_ROADS for road in permutations(usual)]
    chances: defaultdict[tuple[float, ...], float] = defaultdict(float)
    for road in roads:
        for banana, chance in ((True, _BANANAS), (False, 1 - _BANANAS)):
            chances[stakes.gains(road, banana)] += chance / len(roads)
    return list(chances.items())
