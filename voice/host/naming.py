"""Giving a name, choosing one's own level of help, and being forgotten."""

from collections.abc import Sequence
from dataclasses import replace

from engine.seats import COLOURS
from grammars import Command
from grammars.narration import choices, named, script, word
from grammars.people import tidy_name
from voice.decision import Decision
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.prompt import YES, Ask, Confirmation, Prompt, yes_or_no
from voice.host.waits import Script

_TRIES = 2  # at catching a name, before fun ones are offered
_FUN_NAMES = 3


class _NamePrompt(Prompt):
    """A name is whatever is said, unless that is a request."""

    def in_context(self, said: Decision) -> Decision:
        game = GAMES.get(self.context.topic)
        is_a_move = game is not None and said.intent in (*game.move_intents, "colour")
        if said.intent in (None, "noise", "pick") or is_a_move:
            name = tidy_name(said.text)
            command = Command("name", {"name": name} if name else {}, text=said.text)
            return replace(said.taken_as(command), doubtful=False)
        return said


class _TypedNameCheck(Confirmation):
    """Typing is seldom mistaken, so moving on counts as yes."""

    moving_on = YES


def whose(context: Context, said: Decision, likely: Sequence[str] = ()) -> Script[str | None]:
    """The person whom a request is about. It asks, unless one is named or only one is `likely`."""
    people = context.people
    if sure := speaker_of(context, said):
        return sure
    if len(likely) == 1:
        return likely[0]
    called = [context.roster.names.get(colour, colour) for colour in people]
    question = context.line("people.who", colours=choices(called))
    offers = [
        Offer(word("offers", "person", player=name), Command("colour", player=c, text=c), [name])
        for c, name in zip(people, called, strict=True)
    ]
    ask = Ask(lambda: [question], ("colour", "no", "skip"), question, people[0], offers)
    answer = yield from Prompt(context, ask).answer()
    return answer.named if answer.named in people else None


def speaker_of(context: Context, said: Decision) -> str | None:
    only = context.people[0] if len(context.people) == 1 else None
    return next((p for p in (said.named, said.seat, said.voice) if p in context.people), only)


def take_name(context: Context, said: Decision) -> Script[None]:
    context.chain.drop_rest()
    colour = yield from _seat_to_name(context, said)
    if colour is None:
        return
    name = said.slot("name")
    for tries in range(_TRIES):
        if name is None:
            said = yield from _ask_name(context, again=bool(tries))
            if said.intent != "name":
                return
            name = said.slot("name")
        if name and (yield from _is_right(context, said, colour, name)):
            break
        name = None
    if name := name or (yield from _fun_name(context)):
        is_known = name.casefold() in context.roster.known
        context.roster.give_name(colour, name)
        key = "people.hello_again" if is_known else "people.hello"
        context.reply(context.line(key, player=named(colour)))
        yield from offer_to_keep_voice(context, colour)


def offer_to_keep_voice(context: Context, colour: str, is_new: bool = False) -> Script[None]:
    """Only to someone with a name, since colours change hands. It asks each person once."""
    roster, voices = context.roster, context.capabilities.voices
    if not (voices and colour in voices.players and colour in roster.names):
        return
    agrees = roster.player(colour).keeps_voice
    if agrees is None:
        question = context.line("people.keep_voice", player=named(colour))
        agrees = yield from yes_or_no(context, question, Confirmation)
        context.reply(context.line("people.voice_kept" if agrees else "people.voice_not_kept"))
    elif not is_new:
        return
    voice, is_secret = voices.features(colour) if agrees else b"", colour in voices.secret_words
    roster.update(colour, keeps_voice=agrees, voice=voice, has_secret_words=is_secret)


def set_level(context: Context, said: Decision) -> Script[bool]:
    """Returns whether it was set."""
    if not context.people:
        context.reply(context.line("people.level_later"))
        return False
    if (colour := (yield from whose(context, said))) is None:
        return False
    context.roster.set_level(colour, is_little := bool(said.slot("little")))
    key = "people.more_help" if is_little else "people.less_help"
    context.reply(context.line(key, player=named(colour)))
    return True


def forget(context: Context, said: Decision) -> Script[None]:
    roster, last = context.roster, context.roster.last_table
    who = said.slot("name") or said.named
    if not (who or context.people):  # at the menu
        known = list((roster.names or (last.names if last else {}) or roster.known).values())
        if len(known) > 1:
            context.reply(context.line("people.forget_whom", name=known[0]))
            return
        who = known[0] if known else COLOURS[0]
    if who := who or (yield from whose(context, said)):
        question = context.line("people.forget", player=named(who) if who in COLOURS else who)
        if (yield from yes_or_no(context, question, Confirmation)):
            roster.forget(who)
            context.reply(context.line("people.forgotten"))


def _seat_to_name(context: Context, said: Decision) -> Script[str | None]:
    people, names = context.people, context.roster.names
    if not people:  # nobody has said yet how many are playing
        return said.named or next((c for c in COLOURS if c not in names), COLOURS[-1])
    nameless = [colour for colour in people if colour not in names]
    turn = getattr(context.match.game, "turn", None) if context.match else None
    return (yield from whose(context, said, [turn] if turn in nameless else nameless))


def _ask_name(context: Context, again: bool) -> Script[Decision]:
    question = context.line("people.name_again" if again else "people.name")
    ask = Ask(lambda: [question], ("name", "no", "skip"), context.line("people.name_help"), "skip")
    return (yield from _NamePrompt(context, ask).answer())


def _is_right(context: Context, said: Decision, colour: str, name: str) -> Script[bool]:
    key = "people.is_it" if len(context.people) < 2 else "people.is_colour"
    question = context.line(key, name=name, colour=word("colours", colour).lower())
    return (
        yield from yes_or_no(context, question, Confirmation if said.spoken else _TypedNameCheck)
    )


def _fun_name(context: Context) -> Script[str | None]:
    taken = {*context.roster.known, *context.roster.seats}
    spare = [name for name in script()["words.fun_names"] if name.casefold() not in taken]
    names = context.chance().sample(spare, min(len(spare), _FUN_NAMES))
    if not names:
        return None
    offers = [
        Offer(word("offers", "name", name=name), Command("name", {"name": name}, text=name), [name])
        for name in names
    ]
    question = context.line("people.fun_name", names=choices(names))
    ask = Ask(lambda: [question], ("name", "no", "skip"), question, names[0], offers)
    name: str | None = (yield from Prompt(context, ask).answer()).slot("name")
    return name
