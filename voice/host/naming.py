"""Giving a name, choosing one's own level of help, and being forgotten."""

from collections.abc import Sequence
from dataclasses import replace

from engine.seats import COLOURS
from grammars import Command
from grammars.narration import choices, counted, listed, named, script, word
from grammars.people import tidy_name
from voice.decision import Decision
from voice.family import Player
from voice.host.choices import Offer
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.prompt import YES, Ask, Confirmation, Prompt, yes_or_no
from voice.host.waits import Script, Wait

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
    people = context.people
    if sure := speaker_of(context, said):
        return sure
    if len(likely) == 1:
        return likely[0]
    called = [context.roster.called.get(colour, colour) for colour in people]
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
        known_as = yield from identify(context, colour, name)
        context.roster.give_name(colour, name, known_as)
        key = "people.hello_again" if known_as else "people.hello"
        context.reply(context.line(key, player=named(colour)))
        yield from offer_to_keep_voice(context, colour)


def identify(context: Context, colour: str, name: str) -> Script[Player | None]:
    """The remembered player who has just given this name, or None for a new one."""
    roster = context.roster
    namesakes = roster.family.called(name)
    # Whoever has said who they are, in another seat, is somebody else.
    candidates = [
        player
        for player in namesakes
        if roster.seat_of(player) in (None, colour) or not roster.has_introduced(player)
    ]
    candidates.sort(key=lambda player: (roster.seat_of(player) != colour, player.colour != colour))
    if len(namesakes) == len(candidates) == 1 and roster.seat_of(candidates[0]) in (None, colour):
        return candidates[0]
    kind = Confirmation if context.capabilities.voices else _TypedNameCheck
    for player in candidates:
        question = context.line("people.is_namesake", who=_described(player))
        if (yield from yes_or_no(context, question, kind)):
            return player
    return None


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
    roster = context.roster
    candidates = yield from _to_forget(context, said)
    for player in candidates:
        who = _described(player) if len(candidates) > 1 else player.name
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
        return [roster.player(colour)] if colour else []
    likely = (
        [roster.player(colour) for colour in roster.names]
        or list(roster.named_at(last).values() if last else ())
        or [player for player in roster.family.players.values() if player.name]
    )
    if len(likely) > 1:
        context.reply(context.line("people.forget_whom", name=likely[0].name))
        return []
    return likely or [roster.player(COLOURS[0])]


def _described(player: Player) -> str:
    """Among people of one name."""
    wordings, games = script()["people.namesake"], sum(player.played.values())
    facts = [wordings["colour"].format(colour=player.colour)] if player.colour else []
    if games or not facts:
        facts.append(wordings["games"].format(games=counted(games, "game")))
    return str(wordings["normal"]).format(name=player.name, facts=listed(facts))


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
    context.roster.note_names(name)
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
