"""What is kept of a race: bests, steps towards badges, the margin, and the daily road's scores."""

from collections.abc import Mapping

from engine.bunnies.events import GameEnded, StageBegan, Verdict, Visited
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.rules import Bunnies
from engine.bunnies.short_course import ShortCourse
from engine.game import Setup
from grammars.narration import amount, counted, joined, named, script
from voice.games.bunnies import stopwatch
from voice.host.context import Context
from voice.host.daily_road import day_of
from voice.host.hosted_game import Badge, Score
from voice.host.match import Match

BADGES = (
    Badge("pit_crew", "played", 5),
    Badge("champion", "won", 10),
    Badge("clean_wheels", "clean", 4),
    Badge("lightning", "lightning", 3),
    Badge("daily_driver", "daily", 5),
    Badge("boss_beater", "boss", 1),
    Badge("sharp_ears", "sharp", 3),
)
_LIGHTNING = 0.6  # seconds, as a game's usual time
_WHOLE_STAGE = 7  # cards; with fewer, it is too easy not to crash
_NEARLY_ALL = 0.8  # of the farm's coins


def scores(match: Match[Bunnies], player: str) -> list[Score]:
    coins, course = match.game.scores[player], _course(match.game)
    kept = [Score("score", coins, course)]
    if (seconds := stopwatch.usual_time(match, player)) is not None:
        kept.append(Score("reaction", seconds, is_low_best=True))
    if day := _day(match.setup):
        kept.append(Score("daily", coins, f"{day}/{course}"))
    return kept


def feats(context: Context, match: Match[Bunnies], player: str) -> list[str]:
    setup, game, seconds = match.setup, match.game, stopwatch.usual_time(match, player)
    visits = [e.found for e in match.events if isinstance(e, Visited) and e.player == player]
    day, bests = _day(setup), context.roster.player(player).best
    has_boss = setup.bots and setup.skill == "boss" and not isinstance(game, ShortCourse)
    done = {
        "clean": _had_a_clean_stage(match, player),
        "lightning": seconds is not None and seconds <= _LIGHTNING,
        "daily": day and not any(record.startswith(_daily_records(day)) for record in bests),
        "boss": has_boss and player in game.leaders,
        "sharp": visits and sum(visits) >= _NEARLY_ALL * len(visits),
    }
    return [feat for feat, is_done in done.items() if is_done]


def margin(game: Bunnies, player: str) -> float:
    """Over the best of the others."""
    return game.scores[player] - max(s for rival, s in game.scores.items() if rival != player)


def last_time(context: Context, margins: Mapping[str, float]) -> str:
    """Of whoever did best."""
    player = max(margins, key=margins.__getitem__)
    gap = margins[player]
    key = "race_won" if gap > 0 else "race_lost" if gap < 0 else "race_tied"
    coins = script()["evenings.half_a_coin"] if abs(gap) == 0.5 else counted(abs(gap), "coin")
    return context.line(f"evenings.{key}", player=named(player), coins=coins)


def daily_welcome(context: Context, match: Match[Bunnies]) -> str:
    """Nothing, on any other road."""
    if not (day := _day(match.setup)):
        return ""
    welcome = context.line("evenings.daily")
    for name, coins in _board(context, f"{_daily_records(day)}{_course(match.game)}")[:1]:
        fields = {"player": name, "coins": counted(coins, "coin")}
        return joined(welcome, context.line("evenings.daily_leader", **fields))
    return welcome


def daily_board(context: Context) -> str:
    board = _board(context, _daily_records(context.capabilities.today()))
    standings = ", ".join(f"{name} {amount(coins)}" for name, coins in board)
    return context.line(
        "evenings.daily_board" if board else "evenings.daily_undriven", standings=standings
    )


def _board(context: Context, records: str) -> list[tuple[str, float]]:
    """Everyone in the house who has such a record, the best first."""
    board = []
    for player in context.roster.family.players.values():
        if own := [coins for record, coins in player.best.items() if record.startswith(records)]:
            # In lower case, a colour is not taken for whoever has its seat tonight.
            board.append((player.name or player.key, max(own)))
    return sorted(board, key=lambda entry: -entry[1])


def _daily_records(day: int) -> str:
    return f"bunnies/daily/{day}/"


def _day(setup: Setup) -> int | None:
    return day_of(setup.seed) if setup.options["deck"] == "fresh" else None


def _course(game: Bunnies) -> str:
    if isinstance(game, ShortCourse):
        return "farm" if isinstance(game, FarmCourse) else "short"
    return "turns" if game.pace == "turns" else "full"


def _had_a_clean_stage(match: Match[Bunnies], player: str) -> bool:
    crashes: list[bool] = []
    for event in match.events:
        if isinstance(event, Verdict) and event.player == player:
            crashes.append(event.crashed)
        elif isinstance(event, StageBegan | GameEnded):
            if len(crashes) >= _WHOLE_STAGE and not any(crashes):
                return True
            crashes = []
    return False
