"""A question to the players, with its repairs and its patience."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from grammars import Command, load_grammar, normalise
from grammars.english import ALSO_YES
from grammars.english import NO as THE_WORD_NO
from grammars.expectation import Expectation
from grammars.narration import choices, script
from voice.decision import Decision
from voice.host.choices import Offer, at_its_place, described, kept_saying, picked
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.narrator import LineKind, Part
from voice.host.waits import Script, Wait

THINKING_SECONDS = 20.0  # and as long again for each step of patience
GENTLE_PROMPTS = 2
# An utterance with more words than this is more likely table talk than a garbled command.
_LONGEST_ATTEMPT = 3
# After this many spoken misses in a row the room is just talking, and repairs would only nag.
_MOST_SPOKEN_REPAIRS = 5
_MISSES_KEPT = 4
MOST_SAYINGS = 3  # of one answer; then the game finds another way
_NOT_MOVING_ON = ("yes", "help", "repeat", "skip", "colour", "status", "rate", "volume", "feeling")
YES, NO = Command("yes", text="yes"), Command("no", text="no")


@dataclass(frozen=True)
class Ask:
    parts: Callable[[], Sequence[Part]]  # called each time, so that the words vary and shrink
    intents: Collection[str]
    help: str
    example: str
    offers: Sequence[Offer] = ()  # ways out, for a player who cannot make themselves understood
    costly: bool = False  # a doubtful answer is confirmed first
    choices: Sequence[Offer] = ()  # every answer, in the order they were told; else the offers
    also_yes: Sequence[str] = ()  # the question's own words, as "again" is after "Another game?"
    turn: str | None = None  # who is to answer, if it matters
    landmarks: Sequence[Offer] = ()  # more names for answers: "opposite the dice"


class Prompt(Wait):
    def __init__(self, context: Context, ask: Ask) -> None:
        super().__init__(context)
        self.ask = ask
        self._asked = False
        self._answer: Decision | None = None
        self._awaiting_yes: Decision | None = None
        self._misses = self._silences = self._offers_made = 0
        self.repeats = 0  # how often a spoken answer has had to be said again
        self.refused: list[Command] = []  # what was misheard, by the player's own account
        self._let_talk_pass = self._doubted_a_yes = False
        self._heard_at = context.now
        self._missed: deque[str] = deque(maxlen=_MISSES_KEPT)
        self._between: list[Offer] = []  # those that a description fitted

    @property
    def takes_cards(self) -> bool:
        return any(card in self.ask.intents for g in GAMES.values() for card in g.card_intents)

    @property
    def awaits_yes(self) -> bool:
        """Whether "Did you say ...?" or "Shall I ...?" is open."""
        return self._awaiting_yes is not None

    @property
    def offered(self) -> Decision | None:
        """What a yes would agree to just now."""
        return self._awaiting_yes

    @property
    def expectation(self) -> Expectation:
        ask = self.ask
        answers = [*(ask.choices or ask.offers), *ask.landmarks, Offer("", YES, ask.also_yes)]
        return Expectation(
            tuple((answer.command, tuple(answer.names)) for answer in answers if answer.names),
            tuple(choice.command for choice in ask.choices if not self._is_refused(choice.command)),
            ask.turn,
            is_yes_costly=ask.costly and ("yes" in ask.intents or self._awaiting_yes is not None),
        )

    def answer(self) -> Script[Decision]:
        """Asks, the first time, and waits for one of the intents."""
        self.done, self._answer = False, None
        if not (self._asked or self.context.chain.has_an_answer_coming):
            self._put_question()
        self._asked = True
        while self._answer is None:
            yield self
        return self._answer

    def refuse(self, reason: str) -> None:
        """The answer was understood but cannot be taken. What followed it is dropped too."""
        self.context.chain.drop_rest()
        self._misses += 1
        self.context.reply(reason)
        if self._misses > 2 and self.ask.offers:
            self.offer()

    def expects(self, said: Decision | None = None) -> bool:
        return not self.context.narrator.busy

    def in_context(self, said: Decision) -> Decision:
        ask, context = self.ask, self.context
        if fitting := self._described(said):
            return said.taken_as(fitting[0].command) if len(fitting) == 1 else said
        among = self._between or ask.choices or ask.offers
        if choice := at_its_place(said.command, among):
            return said.taken_as(choice.command)
        if said.intent == "pick" and " or " not in said.about:
            pointed_at = self._awaiting_yes.command if self._awaiting_yes else context.pointed_at
            which, _, unwanted = str(said.about).partition(" ")
            pointed_at = next(iter(load_grammar(context.topic).parse(unwanted)), pointed_at)
            choice = picked(which, among, pointed_at, context.chance())
            return said.taken_as(choice.command) if choice else said
        if self._awaiting_yes or "no" in ask.intents:
            said = as_a_no(said)
        if said.command and said.is_exact and not said.more:  # "again" may be a yes, just now
            named = (a for a, names in self.expectation.answers if said.command.text in names)
            answer = next((a for a in named if a.effect != said.command.effect), None)
            return said.taken_as(answer) if answer else said
        return said

    def _described(self, said: Decision) -> list[Offer]:
        if said.intent != "pick" or " or " not in said.about:
            return []
        grammar = load_grammar(self.context.topic)
        fitting = described(said.about, self.ask.choices or self.ask.offers, grammar)
        return [choice for choice in fitting if choice in self._between] or fitting

    def hear(self, said: Decision) -> bool:
        self._heard_at, self._silences = self.context.now, 0
        pending = self._awaiting_yes
        if said.takes_back:
            return True  # what follows it is the answer
        if between := self._described(said):
            self.context.hush()
            self._between, self._awaiting_yes = between, None
            names = choices(map(self.name_of, between))
            self.context.reply(self.context.line("common.which_of", names=names))
            return True
        if said.intent == "pick":
            self.context.hush()
            self._misses += 1
            if self._misses > 2 and self.ask.offers:
                self.offer()
            else:
                self.context.reply(self.context.line("common.which_one"), self.ask.help)
            return True
        if (pending or "yes" in self.ask.intents) and _also_means_yes(said):
            said = replace(said, command=YES)
        if pending and said.intent == "yes" and said.doubtful and not self._doubted_a_yes:
            self._doubted_a_yes = True
            self.context.hush()
            self.context.reply(self.context.line("common.example_yes_no"))
            return True
        if pending and said.intent == "yes":
            return self._accept(replace(pending, doubtful=False, more=False, start=said.start))
        if pending and said.intent == "no":
            self._decline(pending)
            return True
        if said.intent not in self.ask.intents:
            is_no_again = said.intent == "no" and self._follows_a_no and not said.more
            if is_no_again:  # the question was held back for an answer that never came
                self._put_question()
            return is_no_again
        said_twice = pending is not None and pending.command == said.command
        if said.doubtful and (self.ask.costly or not said.is_exact) and not said_twice:
            self._confirm(said)
            return True
        return self._accept(said)

    @property
    def _follows_a_no(self) -> bool:
        return any(earlier.intent == "no" for earlier in self.context.chain.earlier)

    def miss(self, said: Decision) -> None:
        if said.command is None and said.text:
            if said.rules_out:
                if not said.spoken:  # aloud, it is for another player
                    self.context.reply(self.context.line("answers.not_that_one"), self.ask.help)
                return
            self._missed.append(said.text)
        if said.spoken and (said.is_aside or not said.text or self._is_table_talk(said)):
            return
        if said.spoken and said.guess and self._could_be_the_answer(said.guess):
            self._confirm(replace(said, command=said.guess, doubtful=True))
            return
        self._misses += 1
        self.repeats += said.spoken
        self._awaiting_yes = None
        self.context.hush()
        self.repair(said)

    def _is_refused(self, command: Command) -> bool:
        return any(command.effect == refused.effect for refused in self.refused)

    def _could_be_the_answer(self, guess: Command) -> bool:
        is_a_choice = bool(guess.slots) and guess.intent in self.ask.intents
        is_unwanted = self._is_refused(guess) or self.expectation.likes(guess) is False
        return is_a_choice and not (is_unwanted or self._awaiting_yes)

    def repair(self, said: Decision) -> None:
        """Says something new after each miss."""
        context = self.context
        if self.repeats >= MOST_SAYINGS and self.ask.offers:
            self.offer()
        elif said.overlapped:
            context.mention(context.line("common.one_at_a_time"))
        elif self._misses == 1 and said.command:
            context.mention(context.line("common.not_now", heard=said.command.text), self.ask.help)
        elif self._misses == 1:
            context.mention(context.line("common.nudge"))
        elif self._misses > 2 and self.ask.offers:
            self.offer()
        elif self._misses % 2 == 0:
            context.mention(self._example("common.example"))
        else:
            context.mention(context.line("common.once_more"), *self.ask.parts())

    def tick(self) -> None:
        context = self.context
        if context.capabilities.untimed or context.narrator.busy:
            return
        thinking = THINKING_SECONDS * (1 + context.settings.patience)
        if not context.is_due(max(self._heard_at, context.narrator.quiet_since) + thinking):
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
        self.context.point_at(
            next(iter(load_grammar(self.context.topic).parse(self.ask.example)), None)
        )
        return self.context.line(key, example=self.ask.example)

    def _put_question(self) -> None:
        self.context.narrator.say(LineKind.PROMPT, self.ask.parts())

    def _accept(self, said: Decision) -> bool:
        if not self.context.chain.continues:
            self.context.hush()
        self.context.point_at(None)
        self._between = []
        self._answer, self._awaiting_yes, self.done = said, None, True
        return True

    def _confirm(self, said: Decision) -> None:
        self.context.hush()
        self.context.chain.drop_rest()
        self._awaiting_yes = said
        self.context.reply(self.question_about(said))

    def name_of(self, choice: Offer) -> str:
        return choice.names[0]

    def question_about(self, doubtful: Decision) -> str:
        key = "common.did_you_say" if doubtful.is_exact else "common.did_you_mean"
        return self.context.line(key, heard=doubtful.phrase)

    def _decline(self, pending: Decision) -> None:
        self.context.hush()
        self._awaiting_yes = None
        self._missed.clear()
        if self.context.chain.has_more:
            return
        if pending.command and pending.doubtful and pending.spoken:
            self.note_misheard(pending.command)
        is_offering = not pending.doubtful or self.repeats >= MOST_SAYINGS
        if is_offering and self._offers_made < len(self.ask.offers):
            self.offer()
        else:
            self._misses = self._offers_made = 0
            self.context.reply(self.context.line("common.all_right"))
            self._put_question()

    def note_misheard(self, command: Command) -> None:
        self.repeats += 1
        self.refused.append(command)

    def offer(self) -> None:
        """What they keep saying, until they turn it down."""
        ask = self.ask
        offer = kept_saying(self._missed, ask.choices or ask.offers)
        if offer is None:
            offer = ask.offers[self._offers_made % len(ask.offers)]
            self._offers_made += 1
        self._awaiting_yes = Decision(offer.command.text, offer.command, self.context.now)
        self.context.reply(self.context.line("common.offer", action=offer.action))

    def _is_table_talk(self, said: Decision) -> bool:
        if self.context.narrator.busy or self._misses >= _MOST_SPOKEN_REPAIRS:
            return True
        if said.intent in ("yes", "no", "colour") or len(said.text.split()) > _LONGEST_ATTEMPT:
            # Every other one gets a repair, in case it was meant for us after all.
            self._let_talk_pass = not self._let_talk_pass
            return self._let_talk_pass
        return False


class Confirmation(Prompt):
    """A yes-or-no question in the middle of something else. Moving on counts as no."""

    moving_on = NO

    def repair(self, said: Decision) -> None:
        if self.repeats < MOST_SAYINGS:
            super().repair(said)
        else:
            self._accept(replace(said, command=NO))
            self.context.reply(self.context.line("common.taken_as_no"))

    def hear(self, said: Decision) -> bool:
        if super().hear(said):
            return True
        if said.doubtful or said.intent in (None, *_NOT_MOVING_ON):
            return False
        self.context.chain.hand_on(said)
        return self._accept(replace(said, command=self.moving_on))


def yes_or_no(context: Context, question: str, kind: type[Prompt] = Prompt) -> Script[bool]:
    help_ = context.line("common.help_yes_no", question=question)
    intents = ("yes", "no") if issubclass(kind, Confirmation) else ("yes", "no", "skip")
    ask = Ask(
        lambda: [question],
        intents,
        help_,
        "yes",
        costly=issubclass(kind, Confirmation),
        also_yes=also_yes(question),
    )
    said = yield from kind(context, ask).answer()
    return said.intent == "yes"


def also_yes(question: str) -> list[str]:
    """The words that agree to this question alone."""
    keys = (key for key, _ in getattr(question, "entries", ()))
    return [word for key in keys for word in script()["words.also_yes"].get(key, ())]


def as_a_no(said: Decision) -> Decision:
    """Where a no is wanted, "oh no" is more than a groan."""
    is_no = said.exclaims and not said.command and THE_WORD_NO in normalise(said.text).split()
    return said.taken_as(NO) if is_no else said


def _also_means_yes(said: Decision) -> bool:
    return said.command is not None and said.command.text in ALSO_YES
