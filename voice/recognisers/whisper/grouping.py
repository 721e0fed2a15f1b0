"""Groups the phrases that a search found by what they would do in the game."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from grammars import Command, Grammar
from grammars.command import effects
from grammars.english import syllables
from voice.recognisers.whisper.search import Hypothesis

# Nats for each syllable of "left, left, left" beyond those that were heard, and for each one short.
# Whisper tends to repeat a word, and a click can pass for a syllable, so fewer is the safer guess.
_TOO_MANY, _TOO_FEW = 4.0, 0.7
# Nats for each word that adds nothing, such as "um": they fit too many other sounds.
_FILLER = 2.0


@dataclass(frozen=True)
class PhraseGroup:
    meaning: object  # the same for "go left", "Left!" and "left, left"
    commands: tuple[Command, ...]
    path: Hypothesis  # the transcript that stands for it
    score: float  # log-probability, over all of its transcripts

    @property
    def text(self) -> str:
        return " ".join(self.path.words)


def grouped(paths: list[Hypothesis], grammar: Grammar, heard_syllables: int) -> list[PhraseGroup]:
    """The likeliest first."""
    groups: dict[object, list[tuple[float, Hypothesis, tuple[Command, ...]]]] = {}
    for path in paths:
        commands = grammar.parse(" ".join(path.words))
        meaning: object = tuple(effect for effect, _ in groupby(effects(commands)))
        fillers = len(path.words) - sum(len(command.text.split()) for command in commands)
        cost = _FILLER * max(0, fillers - len(commands) + 1)
        groups.setdefault(meaning, []).append((path.score - cost, path, commands))
    found = []
    for meaning, group in groups.items():
        _, path, commands = max(group, key=lambda one: one[0] - _miscount(one[1], heard_syllables))
        total = float(np.logaddexp.reduce([score for score, _, _ in group]))
        found.append(PhraseGroup(meaning, commands, path, total))
    return sorted(found, key=lambda group: -group.score)


def _miscount(path: Hypothesis, heard: int) -> float:
    spare = syllables(" ".join(path.words)) - heard
    return max(_TOO_MANY * spare, -_TOO_FEW * spare)
