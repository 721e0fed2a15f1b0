"""What the game has just offered decides what "the first one" or "the penguin" means."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from grammars import Command, Grammar, normalise
from grammars.english import likeness, sounds

_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
_A_FEW = 3
# How like a choice's name the misses must sound, on average. Lower offers it for any mumble.
_ALIKE = 0.65
_OTHER_START = 0.1  # taken off when the first sounds differ


@dataclass(frozen=True)
class Offer:
    """One of the answers to a question."""

    action: str  # completes "Shall I ...?"
    command: Command
    names: Sequence[str] = ()  # what the narrator calls it
    is_tried: bool = False


def picked(
    which: str, choices: Sequence[Offer], pointed_at: Command | None, chance: random.Random
) -> Offer | None:
    """None if it could be several."""
    untried = [choice for choice in choices if not choice.is_tried]
    others = [
        choice for choice in choices if not pointed_at or choice.command.effect != pointed_at.effect
    ]
    if which in ("any", "new"):
        pool = untried or (choices if which == "any" else [])
        return chance.choice(pool) if pool else None
    if which == "that":
        fitting = [c for c in choices if c not in others] or choices
    elif which == "other":
        fitting = others
    elif which == "middle":
        fitting = choices[(len(choices) - 1) // 2 : len(choices) // 2 + 1]
    else:
        fitting = choices[_PLACES[which] :][:1]
    return fitting[0] if len(fitting) == 1 else None


def at_its_place(command: Command | None, choices: Sequence[Offer]) -> Offer | None:
    """Among a few, "the second suitcase" is the second of those, and not number two."""
    way, _, place = str(command and command.about).partition(" ")
    is_among_them = way == "number" and int(place) <= len(choices) <= _A_FEW
    return choices[int(place) - 1] if is_among_them else None


def described(either: str, choices: Sequence[Offer], grammar: Grammar) -> list[Offer]:
    """Those of "open 3 or open 7" that are on offer, or all of them if none is."""
    commands = [command for phrase in either.split(" or ") for command in grammar.parse(phrase)]
    offered = [c for c in choices if c.command.effect in [command.effect for command in commands]]
    return offered or [Offer(command.text, command, [command.text]) for command in commands]


def kept_saying(misses: Sequence[str], choices: Sequence[Offer]) -> Offer | None:
    """The choice that the sentences which were not understood sound most like."""
    wishes = [normalise(text).split() for text in misses]

    def alike(choice: Offer) -> float:
        return sum(_likeness_within(words, choice.names) for words in wishes) / len(wishes)

    best = max(choices, key=alike, default=None) if wishes else None
    return best if best and alike(best) >= _ALIKE else None


def _likeness_within(words: Sequence[str], names: Sequence[str]) -> float:
    pieces = {" ".join(words[at : at + size]) for size in (1, 2) for at in range(len(words))}
    return max(
        (
            likeness(piece, name) - _OTHER_START * (sounds(piece)[:1] != sounds(name)[:1])
            for piece in pieces
            for name in names
        ),
        default=0.0,
    )
