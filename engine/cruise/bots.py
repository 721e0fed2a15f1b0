"""Shipmates that know only what the table has seen, and may forget it."""

from collections.abc import Collection

from engine.chance import Chance
from engine.cruise.rules import Cruise, Suitcase

# The chance that a memory of a suitcase survives one turn.
RETENTION = {"easy": 0.8, "normal": 0.97, "hard": 1.0, "boss": 1.0}


def plan_turn(game: Cruise, skill: str, seed: int) -> tuple[str, int]:
    """Which way to move Noah, and which suitcase to open then."""
    chance = Chance(seed, "shipmate", len(game.history))
    memory = _memory(game, RETENTION[skill], seed)
    known = {case.animal: number for number, case in memory.items()}
    reachable = {"stay": game.beside_noah, **({} if game.has_moved else game.neighbours)}
    for way, animal in reachable.items():
        if animal in known:
            return way, known[animal]
    unknown = [number for number in game.remaining if number not in memory]
    places = [place for place, animal in enumerate(game.line) if animal in known]
    if not places or game.has_moved:
        return "stay", chance.pick(unknown)
    nearest = min(places, key=lambda place: abs(place - game.noah))
    return "forward" if nearest < game.noah else "back", chance.pick(unknown)


def three_choices(game: Cruise, seed: int, unwanted: Collection[int] = ()) -> list[int]:
    """What to offer a small child: any match that was seen, then suitcases not yet opened."""
    seen = game.seen

    def promise(number: int) -> int:
        if number not in seen:
            return 1
        return 0 if seen[number].animal == game.beside_noah else 2 + seen[number].spots

    chance = Chance(seed, "choices", len(game.history))
    ranked = sorted(chance.shuffled(game.remaining), key=lambda n: (n in unwanted, promise(n)))
    return chance.shuffled(ranked[:3])


def _memory(game: Cruise, retention: float, seed: int) -> dict[int, Suitcase]:
    last_opened = {opened.number: turn for turn, opened in enumerate(game.history)}
    return {
        number: case
        for number, case in game.seen.items()
        if Chance(seed, "memory", last_opened[number]).happens(
            retention ** (len(game.history) - last_opened[number])
        )
    }
