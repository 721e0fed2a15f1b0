"""Asks racers to say a card again, and keeps the call open until they have."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from engine.bunnies.calls import Calls
from engine.bunnies.cards import DIRECTIONS
from engine.bunnies.rules import Bunnies
from engine.moves import Setup
from grammars import Command
from grammars.narration import named
from voice.games.bunnies.who import sharing_a_microphone
from voice.host.inputs import Said
from voice.host.talk import Talk

# Seconds. The first is for a racer to answer; longer holds the race up after a false alarm.
# The second is for other voices to end, since "Blue?" over them would spoil their cards too.
_TIME_TO_REPEAT, _WAITS_FOR_QUIET = 2.0, 1.0
_ANSWERS_BEGIN_WITHIN = 2.0  # seconds of a call's end; later talk is not taken for a garbled card
_WORD_LASTS = 0.5  # seconds
_MOST_ASKS = 2  # of one racer for one call, so that chatter cannot stop the race


@dataclass
class _Doubt:
    heard: Command | None
    since: float
    is_asked: bool = False


class Doubts:
    def __init__(self, talk: Talk, setup: Setup, game: Bunnies, calls: Calls) -> None:
        self._talk, self._setup, self._game, self._calls = talk, setup, game, calls
        self._open: dict[str, _Doubt] = {}
        self._asks: Counter[str] = Counter()
        self._onsets: list[float] = []  # of this call's cards at the shared microphone

    @property
    def are_open(self) -> bool:
        return bool(self._open)

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(player for player, doubt in self._open.items() if doubt.is_asked)

    def unplayable(self, player: str) -> tuple[str, ...]:
        playable = [*self._game.hand(player)] or ["stop"]
        owes = self._owes_a_word(player)
        return tuple(card for card in (*DIRECTIONS, "stop") if not (owes and card in playable))

    def is_answer_time(self, spoken_at: float) -> bool:
        call = self._calls.latest
        return bool(call and call.ended and 0 <= spoken_at - call.ended <= _ANSWERS_BEGIN_WITHIN)

    def add(self, player: str | None, heard: Command | None) -> None:
        """An unclear sound. It may also hide a neighbour's card, so they are asked too, once."""
        talk = self._talk
        if player and player in self._setup.people and self._may_ask(player):
            self._open[player] = _Doubt(heard, talk.now)
        sharing = sharing_a_microphone(talk, self._setup)
        if self._game.pace == "fair" and player in (None, *sharing):
            for other in sharing:
                has_cards = other in talk.signed_in and self._game.hand(other)
                if has_cards and self._owes_a_word(other) and not self._asks[other]:
                    self._open.setdefault(other, _Doubt(None, talk.now))

    def note_card(self, onset: float) -> None:
        self._onsets.append(onset)

    def mind_the_drowned_out(self) -> None:
        """A third voice can be lost altogether under two."""
        if any(abs(one - other) < _WORD_LASTS for one, other in combinations(self._onsets, 2)):
            self._onsets.clear()
            self.add(None, None)

    def let_retry(self, said: Said, player: str) -> None:
        """They have been told that their word did not do. The slip may have been the machine's."""
        if said.spoken and self._may_ask(player):
            self._asks[player] += 1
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
        self._onsets.clear()

    def tick(self) -> None:
        talk = self._talk
        for player, doubt in list(self._open.items()):
            if not doubt.is_asked and talk.is_due(doubt.since, _WAITS_FOR_QUIET):
                doubt.is_asked, doubt.since = True, talk.now
                self._asks[player] += 1
                again = self._asks[player] > 1
                talk.mention(
                    talk.line("bunnies.say_again")
                    if len(self._setup.people) == 1
                    else ask_by_name(talk, player, again)
                )
            elif doubt.is_asked and self._has_had_time(doubt):
                del self._open[player]

    def _may_ask(self, player: str) -> bool:
        return self._owes_a_word(player) and self._asks[player] < _MOST_ASKS

    def _owes_a_word(self, player: str) -> bool:
        call = self._calls.latest
        if self._game.pace != "fair" or not self._game.hand(player):
            return True
        return call is not None and player not in call.answered_by

    def _has_had_time(self, doubt: _Doubt) -> bool:
        narrator = self._talk.narrator
        asked_at = max(doubt.since, narrator.quiet_since)
        return not narrator.busy and self._talk.is_due(asked_at + _TIME_TO_REPEAT)


def ask_by_name(talk: Talk, player: str, again: bool) -> str:
    return talk.line("bunnies.ask_again" if again else "bunnies.ask", player=named(player))
