"""The leading robot's character: a hello, one excuse a game, and a last word."""

from collections.abc import Sequence

from engine.bunnies.events import Verdict
from engine.game import Setup
from grammars.narration import joined, listed, named, word
from voice.host.context import Context


def introduced(context: Context, setup: Setup) -> str:
    if not setup.bots:
        return ""
    if len(setup.bots) > 1:
        who = context.line("bunnies.robots", bots=listed(map(named, setup.bots)))
    else:
        colour = word("colours", setup.bots[0]).lower()
        who = context.line("bunnies.robot", bots=named(setup.bots[0]), colour=colour)
    return joined(who, "" if context.capabilities.untimed else _in_character(context, "hello"))


def excuse(context: Context, player: str) -> str:
    if not context.match or context.match.setup.bots[:1] != (player,):
        return ""
    verdicts = (event for event in context.match.events if isinstance(event, Verdict))
    is_first = sum(v.crashed and v.player == player for v in verdicts) == 1
    return _in_character(context, "crash") if is_first else ""


def last_word(context: Context, winners: Sequence[str]) -> str:
    bots = context.match.setup.bots if context.match else ()
    if not bots or context.capabilities.untimed:
        return ""
    return _in_character(context, "wins" if bots[0] in winners else "loses")


def _in_character(context: Context, moment: str) -> str:
    setup = context.match.setup if context.match else None
    if setup is None or not setup.people or context.settings.detail == "brief":
        return ""
    return context.line(f"robots.{moment}_{setup.skill}", robot=named(setup.bots[0]))
