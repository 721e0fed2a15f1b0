"""Two people share a seat, as a parent and a small child may, and either voice plays for it."""

from engine.seats import COLOURS
from grammars.narration import named, word
from voice.decision import Decision
from voice.family import partner_of
from voice.host import namesakes, naming
from voice.host.context import Context
from voice.host.name_prompts import is_unsure
from voice.host.prompt import Confirmation, yes_or_no
from voice.host.waits import Script


def form(context: Context, said: Decision) -> Script[tuple[str, str | None] | None]:
    """Returns the team's seat, and the seat that the partner has given up, if they had one."""
    roster, people = context.roster, context.people or COLOURS[:1]
    first, partner = said.slot("first"), said.slot("partner")
    if partner in people and first not in (None, *people):
        first, partner = partner, first
    if absent := [one for one in (first, partner) if one in COLOURS and one not in people]:
        context.reply(context.line("common.not_playing", player=named(absent[0])))
        return None
    others = [colour for colour in people if colour != partner]
    if not others:  # "Sam and I", where Sam has the only seat
        others, partner = [partner], None
    seat = first if first in others else (yield from _speaker(context, said, others))
    if seat is None:
        return None
    is_a_guess = partner is None and len(people) == 2
    if is_a_guess:
        partner = next(colour for colour in people if colour != seat)
    if not {seat, partner}.isdisjoint(roster.teams):
        context.reply(context.line("people.team_is_full"))
        return None
    given_up = partner if partner in people else None
    roster.note_names(*(one for one in (first, partner) if one and one not in COLOURS))
    one = named(seat) if first in (None, seat) else first
    other = named(given_up) if given_up else partner or word("small", "somebody")
    question = context.line("people.is_team", one=one, other=other)
    if (is_a_guess or is_unsure(said)) and not (
        yield from yes_or_no(context, question, Confirmation)
    ):
        return None
    if first not in (None, seat):
        roster.give_name(seat, first, (yield from namesakes.identify(context, seat, first)))
    is_new = partner and not given_up
    known_as = (
        (yield from namesakes.identify(context, partner_of(seat), partner)) if is_new else None
    )
    context.tell(context.line("people.team", one=one, other=other))
    roster.pair(seat, given_up)
    if is_new:
        roster.give_name(partner_of(seat), partner, known_as)
    context.speak_of(partner_of(seat))
    return seat, given_up


def to_split(context: Context, said: Decision) -> Script[str | None]:
    """The seat of the team that is meant."""
    teams = [seat for seat in context.people if seat in context.roster.teams]
    if not teams:
        context.reply(context.line("people.no_team"))
        return None
    seat = teams[0] if len(teams) == 1 else (yield from naming.whose(context, said))
    return seat if seat in teams else None


def _speaker(context: Context, said: Decision, among: list[str]) -> Script[str | None]:
    turn = getattr(context.match.game, "turn", None) if context.match else None
    signs = (said.seat, said.voice, among[0] if len(among) == 1 else turn)
    if likely := next((colour for colour in signs if colour in among), None):
        return likely
    if len(among) == 2 and not said.slot("partner"):
        return among[0]
    seat = yield from naming.ask_who(context)
    return seat if seat in among else None
