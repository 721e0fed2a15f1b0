"""A stage's replay: judged card by card, and told in full or summed up."""

from collections.abc import Mapping
from copy import deepcopy

from engine.bunnies.bots import Bot
from engine.bunnies.cards import LANES, SAFE
from engine.bunnies.events import GameEnded, Question, Verdict
from engine.bunnies.moves import Judge, Steer
from engine.bunnies.rules import Bunnies
from engine.game import Event, Move
from voice.games.bunnies import standings
from voice.games.bunnies.commentary import Commentary
from voice.games.bunnies.turns import Turns
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.rehearsal import is_worth_rehearsing, prepare
from voice.host.waits import Script, listen_to


def replay(context: Context, match: Match[Bunnies], bots: Mapping[str, Bot]) -> Script[None]:
    """Judges no further than has been told, so that a pause or "score" fits what was heard."""
    game, people, stage = match.game, match.setup.people, match.game.stage
    reporter = Commentary(context, game.purse.coins, people)
    context.tell(*reporter.opening(stage))
    _rehearse(context, game, reporter, bots)
    is_skipped = False
    events: list[Event] = []
    while game.stage == stage and not game.over:
        question, is_short = game.question, context.settings.replay == "short"
        is_a_persons = question is not None and question.player in people
        obvious = _obvious_lane(question) if question and is_a_persons and is_short else None
        if question and is_a_persons and not obvious:
            context.address(question.player)
            events = yield from Turns(context, match).answer(question)
            context.address()
        else:
            if context.narrator.busy and (yield from listen_to(context)):
                is_skipped = True
            events = match.commit(obvious or _next_move(game, bots))
        parts = reporter.verdict(events[0]) if isinstance(events[0], Verdict) else []
        if is_a_persons or not is_skipped:
            context.tell(*parts)
        if is_a_persons and game.stage == stage:
            _rehearse(context, game, reporter, bots)
    if not is_skipped:
        context.tell(*reporter.closing())
    if isinstance(events[-1], GameEnded):
        context.tell(*standings.game_ended(context, events[-1]))
    else:
        context.tell(*standings.stage_ended(context, stage, game.purse.coins))


def _next_move(game: Bunnies, bots: Mapping[str, Bot]) -> Move:
    return bots[game.question.player].move(game) if game.question else Judge()


def _obvious_lane(question: Question) -> Steer | None:
    """For a turbo, unless there is a coin to weigh against the dice."""
    things = list(question.track.lanes.values())
    if question.about != "lane" or question.track.is_a_choice:
        return None
    return Steer(LANES[things.index(next(thing for thing in SAFE if thing in things))])


def _rehearse(
    context: Context, game: Bunnies, reporter: Commentary, bots: Mapping[str, Bot]
) -> None:
    """As far as the next question for a person."""
    if not is_worth_rehearsing(context):
        return
    game, bots, stage = deepcopy(game), deepcopy(bots), game.stage
    reporter = reporter.with_context(context.rehearsal())
    parts: list[Part] = []
    while game.stage == stage and not game.over:
        if game.question and game.question.player not in bots:
            break
        event, *_ = game.apply(_next_move(game, bots))
        parts += reporter.verdict(event) if isinstance(event, Verdict) else []
    else:
        parts += reporter.closing()
    prepare(context, parts)
