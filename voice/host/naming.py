"""A player's own affairs: their name and its sound, their level of help, and being forgotten."""

from collections.abc import Mapping, Sequence

from engine.seats import COLOURS
from grammars import Command
from grammars.introductions import ANOTHER, IN_PASSING, is_a_grown_ups
from grammars.narration import choices, listed, named, word
from grammars.people import names_in
from voice.decision import Decision
from voice.family import Player
from voice.host import namesakes
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.name_prompts import TypedCheck, ask_freely, catch_name, is_unsure
from voice.host.prompt import Ask, Confirmation, Prompt, yes_or_no
from voice.host.waits import Script, Wait


class _Erasing(Wait):
    """Waits to hear from the disk, which takes no time on the game's clock."""

    def tick(self) -> None:
        self.done = self.context.roster.family.is_erased is not None

    def hear(self, said: Decision) -> bool:
        self.context.chain.hand_on(said)
        self.tick()
        return True


def whose(context: Context, said: Decision, likely: Sequence[str] = ()) -> Script[str | None]:
    """The person whom a request is about. It asks, unless one is named or only one is `likely`."""
    if sure := speaker_of(context, said):
        return sure
    if len(likely) == 1:
        return likely[0]
    return (yield from ask_who(context, said.slot("name") if said.intent == "name" else None))


def ask_who(context: Context, name: str | None = None) -> Script[str | None]:
    people = context.people
    if len(people) == 1:
        return people[0]
    called = [context.roster.called.get(colour, colour) for colour in people]
    question = context.line("people.who", colours=choices(called))
    if name:
        context.roster.note_names(name)
        question = context.line("people.whose_colour", name=name, colours=choices(people))
    offers = [
        Offer(word("offers", "person", player=name), Command("colour", player=c, text=c), [name])
        for c, name in zip(people, called, strict=True)
    ]
    ask = Ask(lambda: [question], ("colour", "no", "skip"), question, people[0], offers)
    answer = yield from Confirmation(context, ask).answer()
    return answer.named if answer.named in people else None


def speaker_of(context: Context, said: Decision) -> str | None:
    only = context.people[0] if len(context.people) == 1 else None
    return next((p for p in (said.named, said.seat, said.voice) if p in context.people), only)


def take_name(context: Context, said: Decision) -> Script[None]:
    context.chain.drop_rest()
    if (colour := (yield from _seat_to_name(context, said))) is None:
        return
    held = context.roster.names.get(colour)
    if context.chain.earlier and held and held == said.slot("name"):  # as in "yes, I'm Mia"
        yield from settle_in(context, colour, said)
        return
    replaces = said.about in (IN_PASSING, ANOTHER) and held not in (None, said.slot("name"))
    if name := (yield from catch_name(context, said, colour, replaces)):
        known_as = yield from namesakes.identify(context, colour, name)
        context.roster.give_name(colour, name, known_as)
        key = "people.hello_again" if known_as else "people.hello"
        context.reply(context.line(key, player=alone(context, colour)))
        yield from settle_in(context, colour, said)
        yield from offer_to_keep_voice(context, colour)


def take_names(context: Context, said: Decision) -> Script[None]:
    """Of "we're Ann and Bo", in the order of the seats."""
    context.chain.drop_rest()
    names = names_in(said.slot("names"))
    if len(names) != len(context.people):
        context.reply(context.line("people.one_by_one", name=names[0]))
        return
    by_colour = dict(zip(context.people, names, strict=True))
    kind = Confirmation if said.spoken or context.roster.names else TypedCheck
    if (yield from are_seated_so(context, by_colour, kind)):
        yield from give_names(context, by_colour)
        context.reply(context.line("people.hello", player=listed(map(named, by_colour))))


def are_seated_so(context: Context, names: Mapping[str, str], kind: type[Prompt]) -> Script[bool]:
    context.roster.note_names(*names.values())
    seats = listed(word("small", "seat", name=name, colour=c) for c, name in names.items())
    return (yield from yes_or_no(context, context.line("menu.is_who", seats=seats), kind))


def give_names(context: Context, names: Mapping[str, str]) -> Script[None]:
    for colour, name in names.items():
        known_as = yield from namesakes.identify(context, colour, name)
        context.roster.give_name(colour, name, known_as)


def alone(context: Context, member: str) -> str:
    """What to call one person, and not the team that they lead."""
    roster = context.roster
    return roster.names.get(member, named(member)) if member in roster.teams else named(member)


def roll_call(context: Context) -> str:
    if not context.people:
        return context.line("people.nobody_yet")
    names = context.roster.names
    seats = [
        word("small", "seat" if one in names else "free_seat", name=alone(context, one), colour=at)
        for at in context.people
        for one in context.roster.with_partners([at])
    ]
    key = "people.roll_call" if names else "people.roll_call_nameless"
    colours = listed(word("colours", colour).lower() for colour in context.people)
    return context.line(key, seats=listed(seats), colours=colours)


def settle_in(context: Context, colour: str, said: Decision) -> Script[None]:
    """For someone who has just been seated, perhaps with a word about their age."""
    context.speak_of(colour)
    if (is_little := said.slot("little")) is not None:
        give_level(context, colour, is_little)
    yield from namesakes.tell_apart(context, colour)


def pronounce(context: Context, said: Decision) -> Script[None]:
    context.chain.drop_rest()
    roster = context.roster
    likely = [context.spoken_of] if context.spoken_of in roster.names else list(roster.names)
    member = yield from _member(context, said, likely)
    if member not in roster.names:
        context.reply(context.line("people.name_first"))
        return
    if not said.slot("name"):
        said = yield from ask_freely(context, context.line("people.pronounce"))
    if not (spelling := said.slot("name")):
        return
    before = roster.player(member).pronunciation
    roster.update(member, pronunciation="" if spelling == roster.names[member] else spelling)
    question = context.line("people.pronounced", player=named(member))
    if (yield from yes_or_no(context, question, Confirmation if said.spoken else TypedCheck)):
        context.reply(context.line("people.pronunciation_kept"))
    else:
        roster.update(member, pronunciation=before)
        context.reply(context.line("people.pronunciation_dropped"))


def swap(context: Context) -> Script[bool]:
    """Two players trade colours. Returns whether they did."""
    yield from ()
    if len(context.people) != 2:
        context.reply(context.line("people.swap_whom"))
        return False
    context.roster.swap(*context.people)
    seats = [
        word("small", "seat", name=named(colour), colour=colour)
        for colour in context.people
        if colour in context.roster.names
    ]
    context.reply(
        context.line("people.swapped", seats=listed(seats))
        if seats
        else context.line("common.all_right")
    )
    return True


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
    if colour not in voices.players:  # they were forgotten meanwhile
        return
    voice, is_secret = voices.features(colour) if agrees else b"", colour in voices.secret_words
    roster.update(colour, keeps_voice=agrees, voice=voice, has_secret_words=is_secret)


def set_level(context: Context, said: Decision) -> Script[bool]:
    """Returns whether it was set."""
    present = context.roster.with_partners(context.people) or tuple(context.roster.names)
    if not present:
        context.reply(context.line("people.level_later"))
        return False
    if said.about == ANOTHER:  # so not whoever spoke
        others = [member for member in present if member not in (said.seat, said.voice)]
        if said.slot("little"):
            others = [m for m in others if not is_a_grown_ups(context.roster.names.get(m, ""))]
        likely = [context.spoken_of] if context.spoken_of in others else others
        member = (
            likely[0] if len(likely) == 1 else (yield from _member(context, said, is_self=False))
        )
    else:
        member = yield from _member(context, said, present)
    if member is None:
        return False
    is_little = bool(said.slot("little"))
    question = context.line(
        "people.is_little" if is_little else "people.is_big", player=named(member)
    )
    if is_unsure(said) and not (yield from yes_or_no(context, question, Confirmation)):
        return False
    give_level(context, member, is_little)
    return True


def give_level(context: Context, member: str, is_little: bool) -> None:
    context.roster.set_level(member, is_little)
    context.address(getattr(context.match.game, "turn", None) if context.match else None)
    key = "people.more_help" if is_little else "people.less_help"
    context.speak_of(member)
    context.reply(context.line(key, player=alone(context, member)))


def _member(
    context: Context, said: Decision, likely: Sequence[str] = (), is_self: bool = True
) -> Script[str | None]:
    """As `whose`, but of a team it may be the partner."""
    if not context.people:
        return likely[-1] if likely else None
    colour = yield from whose(context, said, likely) if is_self else ask_who(context)
    return colour and context.roster.member_in(said.text, colour)


def forget(context: Context, said: Decision) -> Script[None]:
    roster = context.roster
    candidates = yield from _to_forget(context, said)
    for player in candidates:
        who = namesakes.described(player) if len(candidates) > 1 else player.name
        seat = roster.seat_of(player) if player.name else player.key
        question = context.line("people.forget", player=named(seat) if seat else who)
        if (yield from yes_or_no(context, question, Confirmation)):
            roster.forget(player)
            yield _Erasing(context)
            is_erased = roster.family.is_erased
            context.reply(context.line("people.forgotten" if is_erased else "people.not_forgotten"))
            return
        if context.chain.is_handing_on:
            return


def _to_forget(context: Context, said: Decision) -> Script[list[Player]]:
    """Everyone who could be meant."""
    roster, last = context.roster, context.roster.last_table
    if name := said.slot("name"):
        return roster.family.called(name)
    if said.named or context.people:
        colour = said.named or (yield from whose(context, said))
        return [roster.player(roster.member_in(said.text, colour))] if colour else []
    likely = (
        [roster.player(colour) for colour in roster.names]
        or list(roster.named_at(last).values() if last else ())
        or [player for player in roster.family.players.values() if player.name]
    )
    if len(likely) > 1:
        context.reply(context.line("people.forget_whom", name=likely[0].name))
        return []
    return likely or [roster.player(COLOURS[0])]


def _seat_to_name(context: Context, said: Decision) -> Script[str | None]:
    people, names = context.people, context.roster.names
    if not people:  # nobody has said yet how many are playing
        return said.named or next((c for c in COLOURS if c not in names), COLOURS[-1])
    if context.spoken_of in set(context.roster.with_partners(people)) - {*people, *names}:
        return said.named or context.spoken_of  # a partner who has yet to give a name
    nameless = [colour for colour in people if colour not in names]
    if said.about == ANOTHER:  # so not whoever spoke
        others = [colour for colour in nameless if colour not in (said.seat, said.voice)]
        likely = [context.spoken_of] if context.spoken_of in others else others
        return likely[0] if len(likely) == 1 else (yield from ask_who(context, said.slot("name")))
    turn = getattr(context.match.game, "turn", None) if context.match else None
    return (yield from whose(context, said, [turn] if turn in nameless else nameless))
