"""Who sits at the table."""

from collections.abc import Sequence

COLOURS = ("red", "blue", "green", "yellow")
SKILLS = ("easy", "normal", "hard", "boss")


def seated(players: Sequence[str], fewest: int) -> tuple[str, ...]:
    """The players in turn order. Raises ValueError if they are not a possible table."""
    if not fewest <= len(players) <= len(COLOURS):
        raise ValueError(f"this game is for {fewest} to {len(COLOURS)} players")
    if len(set(players) & set(COLOURS)) != len(players):
        raise ValueError(f"each player needs a different colour: {', '.join(COLOURS)}")
    return tuple(players)
