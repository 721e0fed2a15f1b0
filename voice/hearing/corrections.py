"""A command is given as soon as it is whole. The next words may take it back, or complete it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from grammars import Grammar, normalise
from grammars.command import effects
from grammars.english import PRONOUN, TEEN, TEENS, sounds_like_teen
from grammars.prediction import could_continue
from grammars.understanding import has_correction, understand
from voice.audio.spectra import frames
from voice.deciding.candidate import Action, Candidate
from voice.hearing.front_end.isolate import Utterance
from voice.hearing.front_end.segmenter import Span

_CORRECTED_WITHIN, _HESITATION, _REPEATED_WITHIN = frames(2.0), frames(1.0), frames(0.7)


@dataclass(frozen=True)
class Segment:
    """An utterance with its chosen candidate."""

    span: Span
    after: int  # the frame at which the utterance before it ended
    utterance: Utterance
    best: Candidate
    grammar: Grammar
    takes_back: bool = False  # it replaces the command before it
    is_spliced: bool = False  # its pauses have been cut out

    @property
    def is_unfinished(self) -> bool:
        return self.best.meaning.is_unfinished or could_continue(self.grammar, self.best.text)

    @property
    def is_move(self) -> bool:
        return self.grammar.is_move(self.best.commands[-1:])

    @property
    def is_sure_phrase(self) -> bool:
        return self.best.is_exact and self.best.action is Action.ACT


def corrects(earlier: Sequence[Segment], said: Segment) -> bool:
    """Whether it replaces the last move, as "no, sorry, forward" does after "back".

    `earlier` has that move and all since. A pause may come between "no, wait" and the new move.
    """
    move, *since = earlier
    if not since:
        return said.span.start - move.span.end <= _CORRECTED_WITHIN and said.best.meaning.takes_back
    pauses = (after.span.start - before.span.end for before, after in pairwise([*earlier, said]))
    is_retracted = any(has_correction(one.best.text, one.grammar) for one in since)
    return is_retracted and said.is_move and max(pauses) <= _HESITATION


def stutters(given: Segment, said: Segment) -> bool:
    """Whether it only says the same move again. In a race, that is another card."""
    earlier = given.best.commands[-1:]
    is_made = given.grammar.cost(earlier) == "move" and given.best.action is Action.ACT
    is_soon = said.span.start - given.span.end <= _REPEATED_WITHIN
    return is_made and is_soon and effects(said.best.commands) == effects(earlier)


def completed(given: Segment, said: Segment, spliced: Callable[[], Segment]) -> Segment | None:
    """The whole of "four ... teen", or as much as there is of "one ... step ... back"."""
    last = given.best.commands[-1]
    if given.grammar.cost([last]) != "move":
        return None  # nothing else waits long enough to be called off
    if teen := TEENS.get((last.text.split()[-1], TEEN)):
        whole = spliced()
        if sounds_like_teen(said.best.text) or teen in normalise(whole.best.text).split():
            meaning = understand(f"{last.text} {TEEN}", said.grammar)[0]
            best = replace(given.best, text=f"{last.text}{TEEN}", meaning=meaning)
            return replace(whole, best=best, takes_back=True)
    elif last.text == PRONOUN:
        whole = spliced()
        if whole.is_unfinished or any(c.intent != last.intent for c in whole.best.commands[:1]):
            return replace(whole, takes_back=True)
    return None
