"""A live test says each word once. It says more only when the narrator asks for it."""

from tests.support.lines import reads_as

_CONFIRMING = ("common.did_you_say", "common.did_you_mean")
_REPAIRING = ("common.nudge", "common.example", "common.example_yes_no", "bunnies.say_again")
MOST_SAYINGS = 3


def reply_to(line, words):
    """What a player who has just said `words` says after this line, if it asks for anything."""
    if any(reads_as(line, key) for key in _CONFIRMING):
        return "yes"
    is_asked = any(reads_as(line, key) for key in _REPAIRING) or line in ("Red?", "Again, Red?")
    return words if is_asked else None
