"""A question to the players, with its repairs and its patience."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from grammars import Command
from voice.host.inputs import Said
from voice.host.narrator import Kind, Part
from voice.host.talk import Talk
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
    def __init__(self, talk: Talk, ask: Ask) -> None:
        super().__init__(talk)
        self.ask = ask
        self._asked = False
        self._answer: Said | None = None
        self._awaiting_yes: Said | None = None
        self._misses = self._silences = self._offers_made = 0
        self._let_talk_pass = False
        self._heard_at = talk.now

    @property
    def takes_cards(self) -> bool:
        return "play" in self.ask.intents

    def answer(self) -> Script[Said]:
        """Asks, the first time, and waits for one of the intents."""
        self.done, self._answer = False, None
        if not self._asked and (not self.talk.mid_breath or self.talk.drop_rest_of_breath):
            self._put_question()
        self._asked = True
        while self._answer is None:
            yield self
        return self._answer

    def refuse(self, reason: str) -> None:
        """The answer was understood but cannot be taken. What followed it is dropped too."""
        self.talk.drop_rest_of_breath = self.talk.mid_breath
        self._misses += 1
        self.talk.reply(reason)
        if self._misses > 2 and self.ask.offers:
            self._offer()

    def expects(self, said: Said | None = None) -> bool:
        return not self.talk.narrator.busy

    def hear(self, said: Said) -> bool:
        self._heard_at, self._silences = self.talk.now, 0
        pending = self._awaiting_yes
        if (pending or "yes" in self.ask.intents) and _is_bare_right(said):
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
        talk = self.talk
        talk.hush()
        if said.overlapped:
            talk.mention(talk.line("common.one_at_a_time"))
        elif self._misses == 1 and said.command:
            talk.mention(talk.line("common.not_now", heard=said.command.text), self.ask.help)
        elif self._misses == 1:
            talk.mention(talk.line("common.nudge"))
        elif self._misses > 2 and self.ask.offers:
            self._offer()
        elif self._misses % 2 == 0:
            talk.mention(self._example("common.example"))
        else:
            talk.mention(talk.line("common.once_more"), *self.ask.parts())

    def tick(self) -> None:
        talk = self.talk
        if talk.room.untimed or talk.narrator.busy:
            return
        if not talk.is_due(max(self._heard_at, talk.narrator.quiet_since) + THINKING_SECONDS):
            return
        self._heard_at, self._awaiting_yes = talk.now, None
        self._silences += 1
        if self._silences > GENTLE_PROMPTS:
            self.gave_up, self._silences = True, 0
        elif self._silences == 1:
            talk.mention(talk.line("common.take_your_time"), *self.ask.parts())
        else:
            talk.mention(self._example("common.still_there"))

    def resume(self, ask_again: bool) -> None:
        self._heard_at = self.talk.now
        if ask_again:
            self._awaiting_yes = None
            self._put_question()

    def help(self) -> str:
        return self.ask.help

    def _example(self, key: str) -> str:
        # A child says what it is told to, and "yes" alone would settle "Do you want to quit?".
        if self.ask.example == YES.text:
            return self.talk.line(f"{key}_yes_no")
        return self.talk.line(key, example=self.ask.example)

    def _put_question(self) -> None:
        self.talk.narrator.say(Kind.PROMPT, self.ask.parts())

    def _accept(self, said: Said) -> bool:
        if not self.talk.continues_breath:
            self.talk.hush()
        self._answer, self._awaiting_yes, self.done = said, None, True
        return True

    def _confirm(self, said: Said) -> None:
        self.talk.hush()
        self.talk.drop_rest_of_breath = said.more
        self._awaiting_yes = said
        heard = said.command.text if said.command else said.text
        self.talk.reply(self.talk.line("common.did_you_say", heard=heard))

    def _decline(self, pending: Said) -> None:
        self.talk.hush()
        self._awaiting_yes = None
        if self.talk.mid_breath:
            return
        if not pending.doubtful and self._offers_made < len(self.ask.offers):
            self._offer()
        else:
            self._misses = self._offers_made = 0
            self.talk.reply(self.talk.line("common.all_right"))
            self._put_question()

    def _offer(self) -> None:
        offer = self.ask.offers[self._offers_made % len(self.ask.offers)]
        self._offers_made += 1
        self._awaiting_yes = Said(offer.command.text, offer.command, self.talk.now)
        self.talk.reply(self.talk.line("common.offer", action=offer.action))

    def _is_table_talk(self, said: Said) -> bool:
        if self.talk.narrator.busy or self._misses >= _MOST_SPOKEN_REPAIRS:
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
        self.talk.unheeded = said
        return self._accept(replace(said, command=NO))


def yes_or_no(talk: Talk, question: str, kind: type[Prompt] = Prompt) -> Script[bool]:
    help_ = talk.line("common.help_yes_no", question=question)
    intents = ("yes", "no") if kind is Confirmation else ("yes", "no", "skip")
    ask = Ask(lambda: [question], intents, help_, example="yes", costly=kind is Confirmation)
    said = yield from kind(talk, ask).answer()
    return said.intent == "yes"


def _is_bare_right(said: Said) -> bool:
    return said.command is not None and said.command.text == "right"
