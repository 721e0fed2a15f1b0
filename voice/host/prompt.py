"""A question to the players, with its repairs and its patience."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from grammars import Command
from grammars.english import ALSO_YES
from voice.host.context import Context
from voice.host.inputs import Said
from voice.host.narrator import LineKind, Part
from voice.host.waits import Script, Wait

THINKING_SECONDS = 20.0
GENTLE_PROMPTS = 2
# An utterance with more words than this is more likely table talk than a garbled command.
_LONGEST_ATTEMPT = 3
# After this many spoken misses in a row the room is just talking, and repairs would only nag.
_MOST_SPOKEN_REPAIRS = 5
YES, NO = Command("yes", text="yes"), Command("no", text="no")


@dataclass(frozen=True)
class Offer:
    """A yes-or-no way out, for a player who cannot make themselves understood."""

    action: str  # completes "Shall I ...?"
    command: Command


@dataclass(frozen=True)
class Ask:
    parts: Callable[[], Sequence[Part]]  # called each time, so that the words vary and shrink
    intents: Collection[str]
    help: str
    example: str
    offers: Sequence[Offer] = ()
    costly: bool = False  # a doubtful answer is confirmed first


class Prompt(Wait):
    def __init__(self, context: Context, ask: Ask) -> None:
        super().__init__(context)
        self.ask = ask
        self._asked = False
        self._answer: Said | None = None
        self._awaiting_yes: Said | None = None
        self._misses = self._silences = self._offers_made = 0
        self._let_talk_pass = False
        self._heard_at = context.now

    @property
    def takes_cards(self) -> bool:
        return "play" in self.ask.intents

    def answer(self) -> Script[Said]:
        """Asks, the first time, and waits for one of the intents."""
        self.done, self._answer = False, None
        if not (self._asked or self.context.breath.has_an_answer_coming):
            self._put_question()
        self._asked = True
        while self._answer is None:
            yield self
        return self._answer

    def refuse(self, reason: str) -> None:
        """The answer was understood but cannot be taken. What followed it is dropped too."""
        self.context.breath.drop_rest()
        self._misses += 1
        self.context.reply(reason)
        if self._misses > 2 and self.ask.offers:
            self._offer()

    def expects(self, said: Said | None = None) -> bool:
        return not self.context.narrator.busy

    def hear(self, said: Said) -> bool:
        self._heard_at, self._silences = self.context.now, 0
        pending = self._awaiting_yes
        if (pending or "yes" in self.ask.intents) and _also_means_yes(said):
            said = replace(said, command=YES)
        if pending and said.intent == "yes":
            return self._accept(replace(pending, doubtful=False, more=False, start=said.start))
        if pending and said.intent == "no":
            self._decline(pending)
            return True
        if said.intent not in self.ask.intents:
            return False
        said_twice = pending is not None and pending.command == said.command
        if said.doubtful and self.ask.costly and not said_twice:
            self._confirm(said)
            return True
        return self._accept(said)

    def miss(self, said: Said) -> None:
        if said.spoken and (not said.text or self._is_table_talk(said)):
            return
        self._misses += 1
        self._awaiting_yes = None
        context = self.context
        context.hush()
        if said.overlapped:
            context.mention(context.line("common.one_at_a_time"))
        elif self._misses == 1 and said.command:
            context.mention(context.line("common.not_now", heard=said.command.text), self.ask.help)
        elif self._misses == 1:
            context.mention(context.line("common.nudge"))
        elif self._misses > 2 and self.ask.offers:
            self._offer()
        elif self._misses % 2 == 0:
            context.mention(self._example("common.example"))
        else:
            context.mention(context.line("common.once_more"), *self.ask.parts())

    def tick(self) -> None:
        context = self.context
        if context.capabilities.untimed or context.narrator.busy:
            return
        if not context.is_due(max(self._heard_at, context.narrator.quiet_since) + THINKING_SECONDS):
            return
        self._heard_at, self._awaiting_yes = context.now, None
        self._silences += 1
        if self._silences > GENTLE_PROMPTS:
            self.gave_up, self._silences = True, 0
        elif self._silences == 1:
            context.mention(context.line("common.take_your_time"), *self.ask.parts())
        else:
            context.mention(self._example("common.still_there"))

    def resume(self, ask_again: bool) -> None:
        self._heard_at = self.context.now
        if ask_again:
            self._awaiting_yes = None
            self._put_question()

    def help(self) -> str:
        return self.ask.help

    def _example(self, key: str) -> str:
        # A child says what it is told to, and "yes" alone would settle "Do you want to quit?".
        if self.ask.example == YES.text:
            return self.context.line(f"{key}_yes_no")
        return self.context.line(key, example=self.ask.example)

    def _put_question(self) -> None:
        self.context.narrator.say(LineKind.PROMPT, self.ask.parts())

    def _accept(self, said: Said) -> bool:
        if not self.context.breath.continues:
            self.context.hush()
        self._answer, self._awaiting_yes, self.done = said, None, True
        return True

    def _confirm(self, said: Said) -> None:
        self.context.hush()
        self.context.breath.drop_rest()
        self._awaiting_yes = said
        heard = said.command.text if said.command else said.text
        self.context.reply(self.context.line("common.did_you_say", heard=heard))

    def _decline(self, pending: Said) -> None:
        self.context.hush()
        self._awaiting_yes = None
        if self.context.breath.has_more:
            return
        if not pending.doubtful and self._offers_made < len(self.ask.offers):
            self._offer()
        else:
            self._misses = self._offers_made = 0
            self.context.reply(self.context.line("common.all_right"))
            self._put_question()

    def _offer(self) -> None:
        offer = self.ask.offers[self._offers_made % len(self.ask.offers)]
        self._offers_made += 1
        self._awaiting_yes = Said(offer.command.text, offer.command, self.context.now)
        self.context.reply(self.context.line("common.offer", action=offer.action))

    def _is_table_talk(self, said: Said) -> bool:
        if self.context.narrator.busy or self._misses >= _MOST_SPOKEN_REPAIRS:
            return True
        if said.intent in ("yes", "no", "colour") or len(said.text.split()) > _LONGEST_ATTEMPT:
            # Every other one gets a repair, in case it was meant for us after all.
            self._let_talk_pass = not self._let_talk_pass
            return self._let_talk_pass
        return False


class Confirmation(Prompt):
    """A yes-or-no question in the middle of something else. Moving on counts as no."""

    def hear(self, said: Said) -> bool:
        if super().hear(said):
            return True
        if said.intent in (None, "help", "repeat", "skip", "colour", "status", "rate", "volume"):
            return False
        self.context.breath.hand_on(said)
        return self._accept(replace(said, command=NO))


def yes_or_no(context: Context, question: str, kind: type[Prompt] = Prompt) -> Script[bool]:
    help_ = context.line("common.help_yes_no", question=question)
    intents = ("yes", "no") if kind is Confirmation else ("yes", "no", "skip")
    ask = Ask(lambda: [question], intents, help_, example="yes", costly=kind is Confirmation)
    said = yield from kind(context, ask).answer()
    return said.intent == "yes"


def _also_means_yes(said: Said) -> bool:
    return said.command is not None and said.command.text in ALSO_YES
