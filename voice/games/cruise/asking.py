"""Asks for a suitcase, in a simpler way for a player who keeps being missed."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum

from engine.cruise.rules import Cruise
from grammars import Command, load_grammar
from grammars.expectation import Expectation
from grammars.loading import suitcase_pictures
from grammars.narration import choices, joined
from voice.deciding.typed import decide_typed
from voice.decision import Decision
from voice.games.cruise import facts, references
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.match import Match
from voice.host.prompt import MOST_SAYINGS, Ask, Prompt
from voice.host.waits import Script

_TOO_LATE_FOR = 4.0  # seconds after it is shown, in which "no, nine" is a correction gone stale
_NO_SUCH_SUITCASE = "no_such_suitcase"
_EASY_TURNS = 3  # in a row, after which the freer way is tried again


class WayOfAsking(IntEnum):
    ANY_SUITCASE = 0
    PICTURES = 1  # three of them, which sound less alike than numbers do
    QUESTIONS = 2  # yes or no

    @classmethod
    def after(cls, repeats: int) -> "WayOfAsking":
        """Within one turn."""
        if repeats >= MOST_SAYINGS:
            return cls.QUESTIONS
        return cls.PICTURES if repeats == MOST_SAYINGS - 1 else cls.ANY_SUITCASE


class Struggles:
    """How each player is to be asked, from how often they have had to repeat themselves."""

    def __init__(self) -> None:
        self._ways: dict[str, WayOfAsking] = defaultdict(lambda: WayOfAsking.ANY_SUITCASE)
        self._repeats: dict[str, list[int]] = defaultdict(list)  # in each turn asked that way

    def way(self, player: str) -> WayOfAsking:
        return self._ways[player]

    def note(self, player: str, repeats: int) -> None:
        """A turn is over. One bad turn may be a noisy moment, so it takes two."""
        way, turns = self._ways[player], self._repeats[player]
        turns.append(repeats)
        is_hard = len(turns) > 1 and all(turns[-2:]) and sum(turns[-2:]) >= MOST_SAYINGS
        is_easy = len(turns) >= _EASY_TURNS and not any(turns[-_EASY_TURNS:])
        if (step := way + is_hard - is_easy) != way and step in range(len(WayOfAsking)):
            self._ways[player] = WayOfAsking(step)
            turns.clear()


class TurnPrompt(Prompt):
    """It asks in a simpler way as its misses mount up."""

    def __init__(
        self,
        context: Context,
        asking: Callable[[WayOfAsking, Sequence[Command]], Ask],
        shown_at: float,
        way: WayOfAsking,
        match: Match[Cruise],
    ) -> None:
        """`asking` puts the question in one way, and offers none of those refused commands."""
        super().__init__(context, asking(way, ()))
        self._asking, self._shown_at, self._way = asking, shown_at, way
        self._said_back = references.said_back(match)
        self._suitcase_count = match.game.suitcase_count

    def follow(self, refused: Sequence[Command], repeats: int = 0) -> None:
        """Takes over from an earlier prompt of the same turn."""
        self.refused, self.repeats = list(refused), repeats
        self._adapt()

    def note_misheard(self, command: Command) -> None:
        super().note_misheard(command)
        self._adapt()

    def _adapt(self) -> None:
        self._way = max(self._way, WayOfAsking.after(self.repeats))
        self.ask = self._asking(self._way, self.refused)

    @property
    def expectation(self) -> Expectation:
        usual = super().expectation
        return replace(usual, answers=(*usual.answers, *self._said_back))

    def answer(self) -> Script[Decision]:
        if self._way is WayOfAsking.QUESTIONS and not self._asked:
            self._asked = True
            self.context.tell(*self.ask.parts())
            self.offer()
        return super().answer()

    def hear(self, said: Decision) -> bool:
        if said.spoken and said.command and self.refused.count(said.command) >= MOST_SAYINGS - 1:
            # A child's "three" can be heard as "two" every time, however often they say no.
            self.context.hush()
            self.context.chain.drop_rest()
            self.repeats += 1
            self._adapt()
            self.offer()
            return True
        if not said.takes_back and super().hear(said):
            return True
        if said.spoken and said.intent == _NO_SUCH_SUITCASE:  # a miss, if "fifty" was "fifteen"
            self.repeats += 1
            self.context.hush()
            self.repair(said)
            return True
        if said.intent == "no" and said.start < self._shown_at + _TOO_LATE_FOR:
            # People also groan "no!" at a soggy suitcase; only a correction gets an answer.
            if said.more:
                self.context.chain.drop_rest()
                self.context.reply(self.context.line("cruise.already_shown"), *self.ask.parts())
            return said.more or said.spoken
        return said.takes_back or (said.intent == "no" and said.more)

    def name_of(self, choice: Offer) -> str:
        """Also of a suitcase that is not among a small child's three."""
        number = choice.command.slots.get("number")
        return suitcase_pictures()[int(number)] if number else super().name_of(choice)

    def question_about(self, doubtful: Decision) -> str:
        if doubtful.about != references.INSIDE:
            return super().question_about(doubtful)
        context = self.context
        name = facts.suitcase(context, doubtful.slot("number"))
        return joined(
            context.line("cruise.not_tried", suitcase=name), context.line("cruise.open_it")
        )

    def miss(self, said: Decision) -> None:
        is_past_the_last = said.guess and _is_no_such_suitcase(said.text)
        super().miss(replace(said, guess=None) if is_past_the_last else said)

    def repair(self, said: Decision) -> None:
        """After the second miss come three pictures, and after the third, questions."""
        self._adapt()
        if said.spoken and self._way is WayOfAsking.QUESTIONS:
            self.offer()
        elif said.spoken and WayOfAsking.after(self.repeats) is WayOfAsking.PICTURES:
            pictures = choices([offer.names[0] for offer in self.ask.offers])
            self.context.mention(self.context.line("cruise.try_pictures", pictures=pictures))
        elif said.spoken and _is_no_such_suitcase(said.text):
            self.context.reply(self.context.line("cruise.only_up_to", count=self._suitcase_count))
        else:
            super().repair(said)


def _is_no_such_suitcase(words: str) -> bool:
    """However unsurely they were heard: the limit is more help than "Pardon?" or a guess."""
    commands = decide_typed(words, load_grammar("cruise")).commands
    return any(command.intent == _NO_SUCH_SUITCASE for command in commands)
