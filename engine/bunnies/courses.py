"""Crash Test Bunnies as a registered game: its moves, its options, and which course they give."""

from engine.bunnies.cards import DECKS
from engine.bunnies.farm_course import FarmCourse
from engine.bunnies.fresh_deck import fresh_decks
from engine.bunnies.moves import Judge, Play, Steer, Stop, TakePower
from engine.bunnies.rules import PACES, Bunnies
from engine.bunnies.short_course import ShortCourse
from engine.game import TABLE_MOVES, Option, Rules, Setup

COURSES = ("full", "short", "farm")
DECK_NAMES = ("classic", "fresh")


def _begin(setup: Setup) -> Bunnies:
    pace, course, deck = (setup.options[name] for name in ("pace", "course", "deck"))
    if course not in COURSES:
        raise ValueError(f"the course must be one of {', '.join(COURSES)}")
    if deck not in DECK_NAMES:
        raise ValueError(f"the deck must be one of {', '.join(DECK_NAMES)}")
    if (course, pace) == ("farm", "turns"):
        return FarmCourse(setup.players, setup.seed)
    decks = fresh_decks(setup.seed) if deck == "fresh" else DECKS
    if (course, pace) == ("short", "turns"):
        return ShortCourse(setup.players, setup.seed, decks)
    return Bunnies(setup.players, setup.seed, pace, decks)


BUNNIES = Rules(
    "bunnies",
    _begin,
    {"play": Play, "stop": Stop, "judge": Judge, "steer": Steer, "take": TakePower, **TABLE_MOVES},
    (
        Option("pace", PACES, "fair", "How the race is run.", for_little_ones="turns"),
        Option(
            "course",
            COURSES,
            "full",
            "The race in turns: the whole game, or one of two for small children.",
            for_little_ones="short",
            successors={"short": "farm"},
        ),
        Option("deck", DECK_NAMES, "classic", "The race's roads.", successors={"classic": "fresh"}),
    ),
    fewest_players=2,
)
