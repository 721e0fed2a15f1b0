"""What is kept of a voyage: steps towards badges, and how close it was."""

from collections.abc import Mapping

from engine.cruise.rules import SPOTS, TILES, Cruise
from grammars.narration import counted
from voice.host.context import Context
from voice.host.hosted_game import Badge
from voice.host.match import Match

BADGES = (
    Badge("deckhand", "played", 5),
    Badge("dry_socks", "dry", 3),
    Badge("admiral", f"won/10/{len(SPOTS)}", 3),
)
_STILL_DRY = 2  # flooded tiles


def feats(match: Match[Cruise]) -> list[str]:
    game, could_flood = match.game, match.setup.options["soggy"]
    return ["dry"] if could_flood and not game.line and game.wet <= _STILL_DRY else []


def margin(game: Cruise) -> float:
    """The tiles that stayed dry, or else the animals that were left."""
    return -len(game.line) if game.line else TILES - game.wet


def last_time(context: Context, margins: Mapping[str, float]) -> str:
    margin = next(iter(margins.values()))
    if margin > 0:
        return context.line("evenings.voyage_won", tiles=counted(margin, "tile"))
    return context.line("evenings.voyage_lost", animals=counted(-margin, "animal"))
