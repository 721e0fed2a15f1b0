"""Decides whose play a word in the race is, and asks when that or the word is unsure."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Setup
from grammars.narration import choices, named
from voice.decision import Decision
from voice.games.bunnies.doubts import Doubts
from voice.games.bunnies.sign_in import needs_signing_in
from voice.games.bunnies.who import who_spoke
from voice.host.context import Context

_QUESTION_LASTS = 6.0  # seconds in which a colour answers "Whose card?"


class Owners:
    def __init__(self, context: Context, setup: Setup, doubts: Doubts) -> None:
        self._context, self._setup, self._doubts = context, setup, doubts
        self._in_question: Decision | None = None

    def claimed_by(self, said: Decision) -> Decision | None:
        """The play that was in question, if this is a colour that claims it."""
        asked = self._in_question
        if not (asked and asked.command and said.intent == "colour") or said.more:
            return None
        if said.start - asked.start > _QUESTION_LASTS:
            return None
        return replace(asked, command=replace(asked.command, player=said.named), doubtful=False)

    def owner(self, said: Decision, finishers: Sequence[str]) -> str | None:
        """The person whose card or stop this is. None if the table has been asked, or told why."""
        context, self._in_question = self._context, None
        player = who_spoke(context, self._setup, said)
        if player is None and said.intent == "stop" and len(finishers) == 1:
            player = finishers[0]  # only one person has been told to say it
        if player is None:
            self._ask_whose(said, finishers)
            return None
        if player not in self._setup.people:
            key = "bunnies.is_a_robot" if player in self._setup.bots else "common.not_playing"
            context.mention(context.line(key, player=named(player)))
            return None
        is_expected = said.intent == "stop" and player in finishers
        if said.doubtful and not (is_expected or self._doubts.is_settled_by(player, said.command)):
            self._doubts.add(player, said.command, said.start)
            return None
        self._doubts.settle(player)
        return player

    def _ask_whose(self, said: Decision, finishers: Sequence[str]) -> None:
        context = self._context
        may_be_a_racer = said.suspect or (
            said.intent == "play" and self._doubts.may_be_a_card(said)
        )
        if may_be_a_racer and not needs_signing_in(context, self._setup):
            self._doubts.add(said.suspect, said.command if said.suspect else None, said.start)
        elif said.intent == "stop" and not finishers:
            context.mention(context.line("bunnies.nobody_finished"))
        else:
            self._in_question = said
            context.mention(
                context.line("bunnies.who_was_that", colours=choices(self._setup.people))
            )
