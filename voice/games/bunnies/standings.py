"""Who is ahead and why: at the stop, after a stage, and at the end."""

from collections.abc import Mapping, Sequence

from engine.bunnies.events import GameEnded, RaceEnded, Verdict
from grammars.narration import counted, listed, named, word
from voice.cues import Sound
from voice.games.bunnies import robots
from voice.games.bunnies.wording import standings
from voice.host.context import Context
from voice.host.narrator import Part


def front_runners(coins: Mapping[str, int]) -> list[str]:
    return [player for player in coins if coins[player] == max(coins.values())]


def sole_leader(coins: Mapping[str, int]) -> str | None:
    leader, *others = front_runners(coins)
    return None if others else leader


def runner_up(coins: Mapping[str, int]) -> str:
    return sorted(coins, key=lambda player: -coins[player])[1]


def turning_point(context: Context, at_start: Mapping[str, int], stage: Sequence[Verdict]) -> str:
    """The card that last put the stage's leader in front."""
    coins = stage[-1].coins
    if (leader := sole_leader(coins)) is None:
        return context.line(
            "commentary.dead_heat", players=listed(map(named, front_runners(coins)))
        )
    before = [at_start, *(verdict.coins for verdict in stage)]
    turns = [v for v, earlier in zip(stage, before, strict=False) if sole_leader(earlier) != leader]
    if not turns:
        return context.line("commentary.never_caught", leader=named(leader))
    verdict = turns[-1]
    passed = verdict.track.obstacles
    if verdict.crashed or verdict.die == "rocket":
        cause, thing = "crash" if verdict.crashed else "rocket", verdict.met
    else:
        cause, thing = ("coin", passed[0]) if passed and not verdict.die else ("luck", verdict.met)
    fields = {"leader": named(leader), "player": named(verdict.player)}
    return context.line(f"commentary.turned_on_{cause}", thing=word("things", thing), **fields)


def race_ended(context: Context, ended: RaceEnded) -> list[Part]:
    if ended.fastest is None:
        return [Sound("finish"), context.line("commentary.all_played")]
    key = "commentary.fastest" if ended.prize else "commentary.fastest_unpaid"
    prize = counted(ended.prize, "coin")
    return [Sound("finish"), context.line(key, player=named(ended.fastest), prize=prize)]


def stage_ended(context: Context, stage: int, coins: Mapping[str, int]) -> list[Part]:
    key = "bunnies.score" if context.settings.replay == "short" else "commentary.after_stage"
    return [context.line(key, stage=stage, standings=standings(coins))]


def game_ended(context: Context, ended: GameEnded) -> list[Part]:
    starter = next(player for player, score in ended.scores.items() if score % 1)
    key = "commentary.winner" if len(ended.winners) == 1 else "commentary.winners"
    final = "evenings.final_score" if context.settings.replay == "short" else "commentary.final"
    return [
        context.line(final, starter=named(starter), standings=standings(ended.scores)),
        Sound("win"),
        context.line(key, winners=listed(map(named, ended.winners))),
        robots.last_word(context, ended.winners),
    ]
