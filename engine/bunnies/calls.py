"""When a track is called in a race against the clock, and which call a card answers.

All times are seconds, and are passed in.
"""

from dataclasses import dataclass, field

from engine.bunnies.rules import Bunnies
from engine.refusals import NoCallToAnswer

# From the first card to the next call. Shorter makes more players miss a call; longer makes the
# starter, who has one card fewer, ever surer to finish first.
BEAT = 0.35
# From the end of a call to the next, at least, while someone has yet to answer.
LEAST_TIME_TO_ANSWER = 1.0
# The same, while the only cards were blurted out before the call had ended. Someone who does not
# listen must not be able to hurry those who do.
TIME_AFTER_A_BLURT = 3.0
# Nobody can react to a call sooner than this after it begins.
QUICKEST_REACTION = 0.3


@dataclass
class TrackCall:
    place: int  # in the pile
    began: float
    ended: float | None = None
    first_landed: float | None = None  # of the cards spoken after it had ended
    last_landed: float | None = None
    answered_by: set[str] = field(default_factory=set)


class Calls:
    """The calls of one race."""

    def __init__(self, game: Bunnies) -> None:
        self._game = game
        self._calls: list[TrackCall] = []

    @property
    def latest(self) -> TrackCall | None:
        return self._calls[-1] if self._calls else None

    def begin(self, place: int, at: float) -> TrackCall:
        self._calls.append(TrackCall(place, at))
        return self._calls[-1]

    def interrupt(self) -> None:
        """Forgets a call that was cut short: nobody can be judged against it."""
        if self._calls and self._calls[-1].ended is None:
            self._calls.pop()

    def answered(self, player: str, spoken_at: float) -> TrackCall | None:
        """The call that a card spoken then answers. At fair pace there must be an unused one."""
        begun = [call for call in self._calls if call.began <= spoken_at]
        whole = [call for call in begun if call.ended is not None and call.ended <= spoken_at]
        if self._game.pace != "fair":
            return whole[-1] if whole else None
        # Someone who speaks during a call is late for the last one, or else quick with this one.
        quick = [call for call in begun[-1:] if spoken_at - call.began >= QUICKEST_REACTION]
        repeated = bool(whole) and whole[-1].place == begun[-1].place
        for call in begun[-1:] if repeated else whole[-1:] + quick:
            if player not in call.answered_by:
                return call
        raise NoCallToAnswer

    def land(self, player: str, call: TrackCall | None, spoken_at: float, now: float) -> None:
        if call:
            call.answered_by.add(player)
        latest = self.latest
        # A late answer to the call before must not hurry those who are answering this one.
        if latest and (call is latest or self._game.pace != "fair"):
            latest.last_landed = now
            listened = latest.ended is not None and spoken_at >= latest.ended
            if listened and latest.first_landed is None:
                latest.first_landed = now

    @property
    def next_due(self) -> float | None:
        """When to call the top card. None while the table has yet to answer."""
        call = self.latest
        if call is None or call.last_landed is None:
            return None
        if self._game.pace != "fair":
            return call.last_landed
        if call.ended is None:
            return None
        due = call.ended + TIME_AFTER_A_BLURT
        if call.first_landed is not None:
            due = max(call.first_landed + BEAT, call.ended + LEAST_TIME_TO_ANSWER)
        if all(p in call.answered_by or not self._game.hand(p) for p in self._game.players):
            return min(due, max(call.last_landed, call.ended) + BEAT)
        return due
