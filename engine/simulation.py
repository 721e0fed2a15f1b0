"""Whole games between bots, on a pretend clock."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from engine.bunnies.bots import STYLES, Bot, BotRacers
from engine.bunnies.calls import CALL_SECONDS, Calls
from engine.bunnies.rules import Bunnies, Phase
from engine.chance import Chance
from engine.cruise.bots import plan_turn
from engine.cruise.rules import Cruise
from engine.moves import Event, Game, Judge, Move, Open, Play, Steer, Stop, TakePower, Walk, apply
from engine.refusals import NoCallToAnswer

_SECONDS_A_STEP = 2.0  # for anything that is not raced

Step = tuple[float, Move, list[Event]]


def simulate(game: Game, skills: Mapping[str, str], seed: int) -> Iterator[Step]:
    """Plays the game to its end, yielding each move with its time and what it caused."""
    moves = (
        _cruise(game, skills, seed) if isinstance(game, Cruise) else _bunnies(game, skills, seed)
    )
    for at, move in moves:
        yield at, move, apply(game, move)


def bot_move(game: Bunnies, bot: Bot) -> Move:
    """What a bot does when the game waits for it alone."""
    if game.question:
        choice = bot.answer(game, game.question)
        return Steer(choice) if game.question.about == "lane" else TakePower(choice)
    return Play(bot.player, bot.card(game, game.pile[-1].track if game.pile else None))


def _cruise(game: Cruise, skills: Mapping[str, str], seed: int) -> Iterator[tuple[float, Move]]:
    while not game.over:
        now = _SECONDS_A_STEP * (len(game.history) + 1)
        way, number = plan_turn(game, skills[game.turn], seed)
        yield now, Walk(way)
        yield now, Open(number)


def _bunnies(game: Bunnies, skills: Mapping[str, str], seed: int) -> Iterator[tuple[float, Move]]:
    bots = {p: Bot(p, STYLES[skills[p]], Chance(seed, "bot", p)) for p in game.players}
    now = 0.0
    while not game.over:
        now += _SECONDS_A_STEP
        if game.turn:
            yield now, bot_move(game, bots[game.turn])
        elif game.phase is Phase.REPLAY:
            yield now, Judge()
        else:
            for now, move in _race(game, bots, now):  # noqa: B020
                yield now, move


def _race(game: Bunnies, bots: Mapping[str, Bot], now: float) -> Iterator[tuple[float, Move]]:
    calls, racers = Calls(game), BotRacers(game, bots, now)
    call = calls.begin(0, now)
    racers.call_began(call)
    while True:
        ends = call.began + CALL_SECONDS if call.ended is None else None
        times = [t for t in (ends, calls.next_due, racers.next_due) if t is not None]
        now = max(now, min(times, default=now + _SECONDS_A_STEP))
        if now == ends:
            call.ended = now
            racers.call_ended(call, now)
        for intention in racers.due(now):
            if intention.is_stop:
                yield now, Stop(intention.player)
                return
            with suppress(NoCallToAnswer):
                answered = calls.answered(intention.player, now)
                place = answered.place if answered else None
                yield now, Play(intention.player, racers.card(intention), place)
                calls.land(intention.player, answered, now, now)
                racers.played(intention.player, now)
        # When everyone has missed a call, the top card is called afresh.
        if not times or (calls.next_due is not None and calls.next_due <= now):
            call = calls.begin(len(game.pile) - 1, now)
            racers.call_began(call)
