"""Asks racers to say a card again, and keeps the call open until they have."""

from dataclasses import dataclass

from grammars import Command
from grammars.narration import named
from voice.host.talk import Talk

# Seconds. The first is for a racer to answer; longer holds the race up after a false alarm.
# The second is for other voices to end, since "Blue?" over them would spoil their cards too.
_TIME_TO_REPEAT, _WAITS_FOR_QUIET = 2.0, 1.0
_MOST_ASKS = 2  # of one racer for one call, so that chatter cannot stop the race


@dataclass
class _Doubt:
    heard: Command | None
    since: float
    is_asked: bool = False


class Doubts:
    def __init__(self, talk: Talk, is_alone: bool) -> None:
        self._talk, self._is_alone = talk, is_alone
        self._open: dict[str, _Doubt] = {}
        self._asks: dict[str, int] = {}

    @property
    def are_open(self) -> bool:
        return bool(self._open)

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(player for player, doubt in self._open.items() if doubt.is_asked)

    def add(self, player: str, heard: Command | None) -> None:
        if self._asks.get(player, 0) < _MOST_ASKS:
            self._open[player] = _Doubt(heard, self._talk.now)

    def add_in_case(self, player: str) -> None:
        """For a racer who may not have spoken at all, and so is asked only once."""
        if not self._asks.get(player):
            self._open.setdefault(player, _Doubt(None, self._talk.now))

    def wait_for(self, player: str) -> None:
        """For a racer who has been told already that their word did not do."""
        if self._asks.get(player, 0) < _MOST_ASKS:
            self._asks[player] = self._asks.get(player, 0) + 1
            self._open[player] = _Doubt(None, self._talk.now, is_asked=True)

    def is_settled_by(self, player: str, heard: Command | None) -> bool:
        """Whether a card that is doubtful by itself is good enough as a repeat."""
        doubt = self._open.get(player)
        return doubt is not None and (doubt.heard == heard or (doubt.is_asked and not doubt.heard))

    def settle(self, player: str) -> None:
        self._open.pop(player, None)

    def clear(self) -> None:
        self._open.clear()
        self._asks.clear()

    def tick(self) -> None:
        talk = self._talk
        for player, doubt in list(self._open.items()):
            if not doubt.is_asked and talk.is_due(doubt.since, _WAITS_FOR_QUIET):
                doubt.is_asked, doubt.since = True, talk.now
                self._asks[player] = self._asks.get(player, 0) + 1
                again = self._asks[player] > 1
                talk.mention(
                    talk.line("bunnies.say_again")
                    if self._is_alone
                    else ask_by_name(talk, player, again)
                )
            elif doubt.is_asked and self._has_had_time(doubt):
                del self._open[player]

    def _has_had_time(self, doubt: _Doubt) -> bool:
        narrator = self._talk.narrator
        asked_at = max(doubt.since, narrator.quiet_since)
        return not narrator.busy and self._talk.is_due(asked_at + _TIME_TO_REPEAT)


def ask_by_name(talk: Talk, player: str, again: bool) -> str:
    return talk.line("bunnies.ask_again" if again else "bunnies.ask", player=named(player))
