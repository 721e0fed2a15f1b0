"""The short course: a small child names what to drive at, and hears at once what happens."""

from collections.abc import Mapping

from engine.bunnies.bots import Bot
from engine.bunnies.events import GameEnded, StageBegan, Verdict
from engine.bunnies.rules import Bunnies
from engine.game import Event
from grammars.narration import listed, named, word
from voice.cues import Sound
from voice.games.bunnies import robots, wording
from voice.games.bunnies.turns import Turns
from voice.host.context import Context
from voice.host.match import Match
from voice.host.narrator import Part
from voice.host.rehearsal import prepare_outcomes
from voice.host.waits import Script, listen_to


def play(context: Context, match: Match[Bunnies], bots: Mapping[str, Bot]) -> Script[None]:
    game, setup, turns = match.game, match.setup, Turns(context, match)
    if not match.is_under_way:
        is_new = context.is_learning and not (match.resumed or context.is_in_a_hurry)
        people = listed(map(named, setup.people or setup.players))
        key = "little_race.begin" if is_new else "little_race.begin_again"
        context.tell(context.line(key, people=people, robots=robots.introduced(context, setup)))
        context.tell(race_number(context, game.stage))
    while player := game.turn:
        context.address(player)
        if player in bots:
            move = bots[player].move(game)
            prepare_outcomes(context, game, [move], _all_told)
            yield from listen_to(context)
            events = match.commit(move)
        else:
            events = yield from turns.card(player, _all_told)
        for event in events:
            context.tell(*told(context, game, event))


def _all_told(context: Context, game: Bunnies, events: list[Event]) -> list[Part]:
    return [part for event in events for part in told(context, game, event)]


def race_number(context: Context, stage: int) -> str:
    return context.line("little_race.round", stage=stage, scenery=word("scenery", stage))


def told(context: Context, game: Bunnies, event: Event) -> list[Part]:
    """`game` is as the move left it."""
    match event:
        case Verdict():
            return _verdict(context, event)
        case StageBegan(stage):
            count = context.line("little_race.count", standings=wording.standings(game.scores))
            return [Sound("finish"), count, race_number(context, stage)]
        case GameEnded(scores, winners):
            count = context.line("little_race.count_at_last", standings=wording.standings(scores))
            key = "little_race.winner" if len(winners) == 1 else "commentary.winners"
            won = context.line(key, winners=listed(map(named, winners)))
            return [Sound("finish"), count, Sound("win"), won, robots.last_word(context, winners)]
    return []


def _verdict(context: Context, verdict: Verdict) -> list[Part]:
    player = named(verdict.player)
    if verdict.crashed:
        is_first = bool(verdict.changes) and context.needs_explaining("bump")
        cost = context.line("little_race.drops_a_coin") if is_first else ""
        joke = context.line(f"little_race.bump_{verdict.met}", player=player)
        return [Sound("bump", thing=verdict.met), joke, cost]
    passed = verdict.track.obstacles[0]
    gained = verdict.changes.get(verdict.player, 0)
    if verdict.met == "clear":
        sound, key = Sound("card", verdict.player, verdict.direction), "clear"
    elif verdict.met == "die":
        sound, key = Sound("die"), ("unlucky", "coin", "lucky")[gained]
    else:
        sound, key = Sound("coin"), "coin" if gained else "no_coins_left"
    thing = wording.little_name(passed, with_article=True)
    return [sound, context.line(f"little_race.{key}", player=player, thing=thing)]
