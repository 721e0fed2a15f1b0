"""The robots' characters: a hello, one excuse each in a game, and a last word."""

from collections.abc import Sequence

from engine.bunnies.events import Verdict
from engine.game import Setup
from grammars.narration import joined, listed, named, script, word
from voice.host.context import Context


def introduced(context: Context, setup: Setup) -> str:
    if not setup.bots:
        return ""
    if len(setup.bots) > 1:
        who = context.line("bunnies.robots", bots=listed(map(named, setup.bots)))
    else:
        colour = word("colours", setup.bots[0]).lower()
        who = context.line("bunnies.robot", bots=named(setup.bots[0]), colour=colour)
    if context.capabilities.untimed:
        return who
    return joined(who, _in_character(context, _spokesman(context, setup), "hello"))


def excuse(context: Context, crash: Verdict) -> str:
    """A rehearsed crash is not yet among the match's events."""
    if not context.match or crash.player not in context.match.setup.bots:
        return ""
    verdicts = (event for event in context.match.events if isinstance(event, Verdict))
    first = next((v for v in verdicts if v.crashed and v.player == crash.player), crash)
    return _in_character(context, crash.player, "crash") if first is crash else ""


def last_word(context: Context, winners: Sequence[str]) -> str:
    if not (context.match and context.match.setup.bots) or context.capabilities.untimed:
        return ""
    setup = context.match.setup
    winner = next((bot for bot in setup.bots if bot in winners), None)
    return _in_character(
        context, winner or _spokesman(context, setup), "wins" if winner else "loses"
    )


def _spokesman(context: Context, setup: Setup) -> str:
    """They take it in turns, from game to game."""
    return setup.bots[(context.games_played(setup.game) - 1) % len(setup.bots)]


def _in_character(context: Context, robot: str, moment: str) -> str:
    setup = context.match.setup if context.match else None
    if setup is None or not setup.people or context.settings.detail == "brief":
        return ""
    name = context.roster.called[robot]
    character = setup.skill if name == script()["words.robots"][setup.skill][0] else name.lower()
    return context.line(f"robots.{moment}_{character}", robot=named(robot))
