"""People come, go and miss a turn, and the game goes on. Each returns whether the table changed."""

from typing import Any

from engine.game import Pass, Seat
from engine.refusals import Refusal
from engine.seats import COLOURS
from grammars.narration import named, word
from voice.decision import Decision
from voice.host import naming
from voice.host.context import Context
from voice.host.hosted_game import GAMES
from voice.host.match import Match
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.waits import Script


def leave(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    if said.named and said.named not in context.people:
        context.reply(context.line("common.not_playing", player=named(said.named)))
        return False
    if (colour := (yield from naming.whose(context, said))) is None:
        return False
    question = context.line("people.is_leaving", player=named(colour))
    if said.spoken and not (yield from yes_or_no(context, question, Confirmation)):
        return False
    context.tell(context.line("people.left", player=named(colour)))
    is_taken_over = GAMES[match.setup.game].robots_take_over
    match.commit(Seat(colour, "robot" if is_taken_over else "nobody"))
    context.roster.forget_voice(colour)
    context.note_table()
    if is_taken_over:
        context.tell(context.line("people.robot_takes_over", robot=named(colour)))
    return True


def join(context: Context, match: Match[Any], said: Decision) -> Script[bool]:
    setup, hosted, name = match.setup, GAMES[match.setup.game], said.slot("name")
    if said.named in setup.people:
        context.reply(context.line("people.is_playing", player=named(str(said.named))))
        return False
    free, robots = [colour for colour in COLOURS if colour not in setup.players], setup.bots[::-1]
    seats = [*robots, *free] if hosted.robots_take_over else [*free, *robots]
    if not seats:
        context.reply(context.line("people.table_full"))
        return False
    colour, name = (said.named, None) if said.named in seats else (seats[0], name)
    assert colour
    context.roster.note_names(*filter(None, [name]))
    question = context.line("people.is_joining", name=name or word("small", "somebody"))
    if said.spoken and not (yield from yes_or_no(context, question, Confirmation)):
        return False
    known_as = (yield from naming.identify(context, colour, name)) if name else None
    if colour in setup.bots:
        context.tell(context.line("people.robot_gives_up", robot=named(colour)))
    match.commit(Seat(colour, "person"))
    context.note_table()
    if name:
        context.roster.give_name(colour, name, known_as)
    key = "people.joined" if name else "people.joined_nameless"
    context.tell(context.line(key, player=named(colour), colour=word("colours", colour).lower()))
    yield from hosted.before_play(context, match.setup)
    return True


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
