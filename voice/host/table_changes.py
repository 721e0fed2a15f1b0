"""People come, go and miss a turn, and the game goes on. Each returns whether the table changed."""

from typing import Any

from engine.game import Pass, Seat
from engine.refusals import Refusal
from engine.seats import COLOURS
from grammars.introductions import NO_NAME, newcomers_in
from grammars.narration import listed, named, word
from voice.decision import Decision
from voice.host import namesakes, naming, teams
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.match import Match
from voice.host.name_prompts import as_remembered, ask_freely, is_unsure
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.waits import Script


def leave(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    if said.named and said.named not in context.people:
        context.reply(context.line("common.not_playing", player=named(said.named)))
        return False
    if (colour := (yield from naming.whose(context, said))) is None:
        return False
    roster = context.roster
    member = roster.member_in(said.text, colour)
    who = naming.alone(context, member)
    question = context.line("people.is_leaving", player=who)
    if is_unsure(said) and not (yield from yes_or_no(context, question, Confirmation)):
        return False
    context.tell(context.line("people.left", player=who))
    if colour in roster.teams:  # the other plays on
        roster.part(colour, colour if member == colour else None)
    else:
        _give_up(context, match, colour)
    return True


def join(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    if said.named in match.setup.people:
        context.reply(context.line("people.is_playing", player=named(str(said.named))))
        return False
    if not _free_seats(match):
        context.reply(context.line("people.table_full"))
        return False
    names = yield from newcomers(context, said)
    for name in names:
        if not (seats := _free_seats(match)):
            context.reply(context.line("people.table_full"))
            break
        colour = said.named if said.named in seats else seats[0]
        assert colour
        known_as = (yield from namesakes.identify(context, colour, name)) if name else None
        _take(context, match, colour)
        if name:
            context.roster.give_name(colour, name, known_as)
        key = "people.joined" if name else "people.joined_nameless"
        context.tell(context.line(key, player=named(colour), colour=colour))
        yield from naming.settle_in(context, colour, said)
    if names:
        yield from GAMES[match.setup.game].before_play(context, match.setup)
    return bool(names)


def newcomers(context: Context, said: Decision) -> Script[list[str]]:
    """The names of those who really are joining. It is empty for one who has given none."""
    assert said.command
    names = newcomers_in(said.command)
    if said.about == NO_NAME:
        said = yield from ask_freely(context, context.line("people.newcomer"))
        if not said.slot("name"):
            context.reply(context.line("common.all_right"))
            return []
        names = [*filter(None, names), said.slot("name")]
    seats = context.roster.seats
    for seat in (seats.get(name.casefold()) for name in names):
        if seat in context.people:
            context.reply(context.line("people.is_playing", player=named(str(seat))))
    names = [name for name in names if seats.get(name.casefold()) not in context.people]
    if not (names and is_unsure(said)):
        return names
    if said.spoken:
        names = [name and as_remembered(context, name) for name in names]
    context.roster.note_names(*filter(None, names))
    who = listed(name or word("small", "somebody") for name in names)
    key = "people.are_joining" if len(names) > 1 else "people.is_joining"
    agreed = yield from yes_or_no(context, context.line(key, name=who, names=who), Confirmation)
    return names if agreed else []


def team_up(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    if (team := (yield from teams.form(context, said))) is None:
        return False
    if given_up := team[1]:
        _give_up(context, match, given_up)
    context.note_table()
    yield from GAMES[match.setup.game].before_play(context, match.setup)
    return True


def split(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    """The partner gets a seat of their own."""
    if (seat := (yield from teams.to_split(context, said))) is None:
        return False
    if not (seats := _free_seats(match)):
        context.reply(context.line("people.table_full"))
        return False
    _take(context, match, seats[0])
    context.roster.part(seat, seats[0])
    context.tell(context.line("people.split", player=named(seats[0]), colour=seats[0]))
    yield from GAMES[match.setup.game].before_play(context, match.setup)
    return True


def _free_seats(match: Match[Any]) -> list[str]:
    setup = match.setup
    free, robots = [colour for colour in COLOURS if colour not in setup.players], setup.bots[::-1]
    return [*robots, *free] if GAMES[setup.game].robots_take_over else [*free, *robots]


def _take(context: Context, match: Match[Any], colour: str) -> None:
    if colour in match.setup.bots:
        context.tell(context.line("people.robot_gives_up", robot=named(colour)))
    match.commit(Seat(colour, "person"))
    context.note_table()


def _give_up(context: Context, match: Match[Any], colour: str) -> None:
    is_taken_over = GAMES[match.setup.game].robots_take_over
    match.commit(Seat(colour, "robot" if is_taken_over else "nobody"))
    context.roster.forget_voice(colour)
    context.note_table()
    if is_taken_over:
        context.tell(context.line("people.robot_takes_over", robot=named(colour)))


def pass_turn(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    yield from ()
    turn = getattr(match.game, "turn", None)
    if turn and (said.named or said.seat or turn) != turn:
        context.reply(context.line("common.not_your_turn", player=named(turn)))
        return False
    try:
        if turn in context.people:
            match.commit(Pass())
            context.tell(context.line("people.passed", player=named(str(turn))))
            return True
    except Refusal:
        pass
    context.reply(
        context.line("people.cannot_pass" if turn in context.people else "people.no_turn")
    )
    return False
