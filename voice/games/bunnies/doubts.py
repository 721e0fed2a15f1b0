"""Asks racers to say a card again, and keeps the call open until they have.

One is asked at a time, so that the answer is alone and the listener knows whose it is.
"""

from collections import Counter
from dataclasses import dataclass

from engine.bunnies.calls import Calls
from engine.bunnies.cards import DIRECTIONS
from engine.bunnies.rules import Bunnies
from engine.game import Setup
from grammars import Command
from grammars.narration import named
from voice.decision import Decision
from voice.games.bunnies.who import sharing_a_microphone
from voice.host.context import Context

# Seconds. The first is for a racer to answer; longer holds the race up after a false alarm.
# The second is for other voices to end, since "Blue?" over them would spoil their cards too.
_TIME_TO_REPEAT, _WAITS_FOR_QUIET = 2.0, 1.0
_ANSWERS_BEGIN_WITHIN = 2.0  # seconds of a call's end; later talk is not taken for a garbled card
_OTHERS_ANSWER_WITHIN = 1.3  # seconds of a call's end; a question sooner is spoken over them
_WORD_LASTS = 0.5  # seconds
_CLEAR = 0.9  # confidence; less asks fewer slow racers needlessly, and loses more cards
_MOST_ASKS = 2  # of one racer for one call, so that chatter cannot stop the race


@dataclass
class _Doubt:
    heard: Command | None
    since: float
    is_asked: bool = False


class Doubts:
    def __init__(self, context: Context, setup: Setup, game: Bunnies, calls: Calls) -> None:
        self._context, self._setup, self._game, self._calls = context, setup, game, calls
        self._open: dict[str, _Doubt] = {}
        self._asks: Counter[str] = Counter()
        self._lost = 0
        self._onsets: list[float] = []  # of this call's cards at the shared microphone
        self._may_hide_a_card = False

    @property
    def hold_the_race(self) -> bool:
        return bool(self._open) and self._game.pace == "fair"

    def take_lost(self) -> int:
        """How many racers have lately answered their last question in vain."""
        lost, self._lost = self._lost, 0
        return lost

    def was_asked(self, player: str) -> bool:
        return self._asks[player] > 0

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(player for player, doubt in self._open.items() if doubt.is_asked)

    def unplayable(self, player: str) -> tuple[str, ...]:
        playable = [*self._game.hand(player)] or ["stop"]
        owes = self.owes_a_word(player)
        return tuple(card for card in (*DIRECTIONS, "stop") if not (owes and card in playable))

    def may_be_a_card(self, said: Decision) -> bool:
        """Whatever it sounded like: whether it began when a signed-in racer would be answering."""
        if not (said.spoken and self._context.signed_in):
            return False
        call = self._calls.latest
        follows = call and call.ended and 0 <= said.start - call.ended <= _ANSWERS_BEGIN_WITHIN
        return bool(follows or self._answering(said.start))

    def add(self, player: str | None, heard: Command | None, spoken_at: float) -> None:
        """An unclear sound. It may also hide a neighbour's card, so they are asked too, once."""
        context = self._context
        if player and player == self._answering(spoken_at) and self._asks[player] >= _MOST_ASKS:
            self._lost += 1  # it was their own voice, and not mere talk
            del self._open[player]
        if heard is None:
            player = self._answering(spoken_at) or player
        if player and player in self._setup.people and self._may_ask(player):
            self._open[player] = _Doubt(heard, context.now)
        sharing = sharing_a_microphone(context, self._setup)
        if self._game.pace == "fair" and player in (None, *sharing):
            for other in sharing:
                has_cards = other in context.signed_in and self._game.hand(other)
                if has_cards and self.owes_a_word(other) and not self._asks[other]:
                    self._open.setdefault(other, _Doubt(None, context.now))

    def note_card(self, said: Decision) -> None:
        """A voice can be lost altogether under two others, or under one that it makes unclear."""
        overlaps = any(abs(said.start - onset) < _WORD_LASTS for onset in self._onsets)
        self._may_hide_a_card |= overlaps or said.confidence < _CLEAR
        self._onsets.append(said.start)

    def mind_the_drowned_out(self) -> bool:
        """Returns whether the race must wait for them."""
        if self._may_hide_a_card:
            self._may_hide_a_card = False
            self.add(None, None, self._context.now)
        return self.hold_the_race

    def let_retry(self, said: Decision, player: str) -> None:
        """They have been told that their word did not do. The slip may have been the machine's."""
        if said.spoken and self._may_ask(player):
            self._asks[player] += 1
            self._open[player] = _Doubt(None, self._context.now, is_asked=True)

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
        self._may_hide_a_card = False

    def tick(self) -> None:
        for player in self.asked:
            if self._has_had_time(self._open[player]):
                del self._open[player]
        if self._open and not self.asked and self._others_have_had_time():
            player, doubt = next(iter(self._open.items()))
            if self._context.is_due(doubt.since, _WAITS_FOR_QUIET):
                self._ask(player, doubt)

    def _ask(self, player: str, doubt: _Doubt) -> None:
        context = self._context
        doubt.is_asked, doubt.since = True, context.now
        self._asks[player] += 1
        if len(self._setup.people) == 1:
            context.mention(context.line("bunnies.say_again"))
        else:
            context.mention(ask_by_name(context, player, again=self._asks[player] > 1))

    def _answering(self, spoken_at: float) -> str | None:
        """Who had been asked when a sound began."""
        return next((p for p in self.asked if spoken_at >= self._open[p].since), None)

    def _others_have_had_time(self) -> bool:
        call = self._calls.latest
        if self._game.pace != "fair" or call is None or call.ended is None:
            return True
        silent = [p for p in self._setup.people if self._game.hand(p) and self.owes_a_word(p)]
        return len(silent) < 2 or self._context.now >= call.ended + _OTHERS_ANSWER_WITHIN

    def _may_ask(self, player: str) -> bool:
        return self.owes_a_word(player) and self._asks[player] < _MOST_ASKS

    def owes_a_word(self, player: str) -> bool:
        call = self._calls.latest
        if self._game.pace != "fair" or not self._game.hand(player):
            return True
        return call is not None and player not in call.answered_by

    def _has_had_time(self, doubt: _Doubt) -> bool:
        narrator = self._context.narrator
        asked_at = max(doubt.since, narrator.quiet_since)
        time = _TIME_TO_REPEAT * (1 + self._context.settings.patience)
        return not narrator.busy and self._context.is_due(asked_at + time)


def ask_by_name(context: Context, player: str, again: bool) -> str:
    return context.line("bunnies.ask_again" if again else "bunnies.ask", player=named(player))
