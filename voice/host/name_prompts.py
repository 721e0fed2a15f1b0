"""Catches a name: a remembered one first, then as it is said or spelt, and last a fun one."""

from collections.abc import Sequence
from dataclasses import replace

from grammars import Command
from grammars.english import likeness
from grammars.introductions import GUESS
from grammars.narration import choices, script, word
from grammars.people import letters_in, spelt_name, tidy_name
from voice.decision import Decision
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.prompt import YES, Ask, Confirmation, Prompt, yes_or_no
from voice.host.waits import Script

_TRIES = 2  # at catching a name, before fun ones are offered
_NAMES_OFFERED = 3
_SOUNDS_LIKE = 0.6  # a remembered name; lower asks about more of them before the one that was heard
_BETWEEN_LETTERS = 2.5  # pauses' worth of quiet, after which a spelling is over


class NamePrompt(Prompt):
    """A name is whatever is said, unless that is a request. Its letters may come one at a time."""

    _letters = ""

    def in_context(self, said: Decision) -> Decision:
        said = super().in_context(said)
        game = GAMES.get(self.context.topic)
        is_a_move = game is not None and said.intent in (*game.move_intents, "colour")
        is_a_word = said.about is not None and not said.is_exact and " " not in said.text.strip()
        is_spelling = bool(letters_in(said.text))
        if said.intent == "name":
            return said
        if said.intent in (None, "pick", "language") or is_a_move or is_a_word or is_spelling:
            name = spelt_name(said.text) or tidy_name(said.text)
            command = Command("name", {"name": name} if name else {}, text=said.text)
            return replace(said.taken_as(command), doubtful=False)
        return said

    def hear(self, said: Decision) -> bool:
        if said.spoken and said.intent == "name" and (letters := letters_in(said.text)):
            self.context.hush()
            self._letters, self._heard_at = self._letters + letters, self.context.now
            return True
        self._letters = ""
        return super().hear(said)

    def expects(self, said: Decision | None = None) -> bool:
        return super().expects(said) and not self._letters

    def tick(self) -> None:
        context = self.context
        if not self._letters:
            super().tick()
        elif context.is_due(self._heard_at + _BETWEEN_LETTERS * context.longest_pause):
            name = tidy_name(self._letters)
            command = Command("name", {"name": name} if name else {}, text=self._letters)
            self._accept(Decision(self._letters, command, context.now, spoken=True))


class TypedCheck(Confirmation):
    """Typing is seldom mistaken, so moving on counts as yes."""

    moving_on = YES


def is_unsure(said: Decision) -> bool:
    """Whether nothing should be done to a player on these words without a yes."""
    return said.spoken or said.doubtful or said.about == GUESS


def catch_name(
    context: Context, said: Decision, colour: str, replaces: bool = False
) -> Script[str | None]:
    """Goes on from the name that `said` gave, if it gave one. None if they would rather not."""
    name, refused = said.slot("name"), set[str]()
    for tries in range(_TRIES):
        if name is None:
            said = yield from _ask(context, "name_again" if tries else "name", refused)
            if said.intent != "name":
                return None
            name = said.slot("name")
        for guess in _guesses(context, name, said.spoken, refused) if name else ():
            kind = Confirmation if replaces or is_unsure(said) else TypedCheck
            if (yield from _is_right(context, colour, guess, kind)):
                return guess
            refused.add(guess)
        if context.chain.is_handing_on or said.about == GUESS:
            return None
        name = None
    return (yield from _fun_name(context))


def ask_freely(context: Context, question: str, offers: Sequence[Offer] = ()) -> Script[Decision]:
    help_ = context.line("people.name_help")
    ask = Ask(lambda: [question], ("name", "no", "skip"), help_, "skip", offers)
    return (yield from NamePrompt(context, ask).answer())


def name_offers(names: Sequence[str]) -> list[Offer]:
    return [
        Offer(word("offers", "name", name=name), Command("name", {"name": name}, text=name), [name])
        for name in names
    ]


def as_remembered(context: Context, heard: str) -> str:
    """A recogniser seldom writes a name as it is spelt, so one that sounds like it comes first."""
    if heard.casefold() in context.roster.known:
        return heard
    nearest = max(context.roster.absent_names, key=lambda name: likeness(name, heard), default="")
    return nearest if nearest and likeness(nearest, heard) >= _SOUNDS_LIKE else heard


def _guesses(context: Context, heard: str, is_spoken: bool, refused: set[str]) -> list[str]:
    likelier = as_remembered(context, heard) if is_spoken else heard
    return [heard] if likelier in (heard, *refused) else [likelier, heard]


def _ask(context: Context, key: str, refused: set[str]) -> Script[Decision]:
    names = [name for name in context.roster.absent_names if name not in refused][:_NAMES_OFFERED]
    remembered = context.line("people.name_known", names=choices(names)) if names else ""
    question = context.line(f"people.{key}", remembered=remembered)
    return (yield from ask_freely(context, question, name_offers(names)))


def _is_right(context: Context, colour: str, name: str, kind: type[Prompt]) -> Script[bool]:
    if context.chain.is_handing_on:
        return False
    context.roster.note_names(name)
    key = "people.is_it" if len(context.people) < 2 else "people.is_colour"
    question = context.line(key, name=name.rstrip("."), colour=word("colours", colour).lower())
    return (yield from yes_or_no(context, question, kind))


def _fun_name(context: Context) -> Script[str | None]:
    taken = {*context.roster.known, *context.roster.seats}
    spare = [name for name in script()["words.fun_names"] if name.casefold() not in taken]
    names = context.chance().sample(spare, min(len(spare), _NAMES_OFFERED))
    if not names:
        return None
    question = context.line("people.fun_name", names=choices(names))
    ask = Ask(lambda: [question], ("name", "no", "skip"), question, names[0], name_offers(names))
    name: str | None = (yield from Prompt(context, ask).answer()).slot("name")
    return name
