"""Crash Test Bunnies as a registered game: its moves, its options, and which course they give."""

from engine.bunnies.moves import Judge, Play, Steer, Stop, TakePower
from engine.bunnies.rules import PACES, Bunnies
from engine.bunnies.short_course import ShortCourse
from engine.game import TABLE_MOVES, Option, Rules, Setup

COURSES = ("full", "short")


def _begin(setup: Setup) -> Bunnies:
    pace, course = setup.options["pace"], setup.options["course"]
    if course not in COURSES:
        raise ValueError(f"the course must be one of {', '.join(COURSES)}")
    if (course, pace) == ("short", "turns"):
        return ShortCourse(setup.players, setup.seed)
    return Bunnies(setup.players, setup.seed, pace)


BUNNIES = Rules(
    "bunnies",
    _begin,
    {"play": Play, "stop": Stop, "judge": Judge, "steer": Steer, "take": TakePower, **TABLE_MOVES},
    (
        Option("pace", PACES, "fair", "How the race is run.", for_little_ones="turns"),
        Option("course", COURSES, "full", "The race's length, in turns.", for_little_ones="short"),
    ),
    fewest_players=2,
)
