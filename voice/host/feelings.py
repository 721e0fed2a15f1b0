"""Cheers, groans, courtesies and complaints. None is a miss, and none changes the game."""

from grammars.narration import script
from voice.decision import Decision
from voice.host.context import Context
from voice.host.narrator import Part
from voice.host.waits import Pause, Wait

_SHARED_EVERY = 3  # cheers and groans; a narrator who joined in with each would be a bore
_COURTESIES = ("greeting", "kindness")  # aloud, these are as likely meant for somebody else


def share(context: Context, said: Decision, wait: Wait) -> None:
    """Joins in now and then, if it has nothing else to say."""
    if wait.is_race or isinstance(wait, Pause) or context.narrator.busy:
        return
    # A speaker that takes turns has to answer something.
    is_owed = context.capabilities.untimed or (said.exclaims in _COURTESIES and not said.spoken)
    if context.times_heard("exclamation") % _SHARED_EVERY == 1 or is_owed:
        context.mention(context.line(f"feelings.{said.exclaims}"))


def comfort(context: Context, feeling: str) -> list[Part]:
    """One kind sentence, and an offer if this game has one that would help."""
    game = context.match.setup.game if context.match else "menu"
    has_robots = bool(context.match and context.match.setup.bots)
    keys = [f"{feeling}_{game}_robots"] * has_robots + [f"{feeling}_{game}", f"{feeling}_offer"]
    offer = next((key for key in keys if f"feelings.{key}" in script()), None)
    return [context.line(f"feelings.{key}") for key in (feeling, offer) if key]
