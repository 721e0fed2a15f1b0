"""Finds a choice that is described and not named, as in "the cold one with a carrot nose"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grammars.english import ARTICLE, DETERMINERS, JOINERS, stem
from grammars.text import NUMBER_WORDS
from grammars.understanding.lexicon import Clue, Marker, Sense, Telling
from grammars.understanding.sentence import Choice, Piece, Sentence, phrase_of
from grammars.understanding.spotting import Spot, Spotter, Value

_TURNS = (Marker.CORRECTION, Marker.NEGATION, Marker.EITHER)


def with_descriptions(sentence: Sentence) -> Sentence:
    """Divided anew, with each description as one choice. One that fits several is a `pick`."""
    spots = Spotter(list(map(stem, sentence.words)), {}).spots(sentence.lexicon.clues)
    named = [choice for choice in sentence.choices if not choice.label.weak]
    clues = [
        spot
        for spot in spots
        if not any(_has(choice, spot) for choice in named)
        and not any(_has(other, spot) and not _has(spot, other) for other in spots)
    ]
    parts = _parts(sentence) if clues else ()
    found = [one for part in parts if (one := _description(sentence, part, clues))]
    return sentence.with_choices(found) if found else sentence


def _parts(sentence: Sentence) -> Iterator[Piece]:
    """The stretches that each speak of one thing. A reason speaks of none."""
    cuts, end, is_denial = [0], len(sentence.words), False
    for place, piece in enumerate(sentence.pieces):
        if piece.label is Marker.REASON and place:
            end = piece.start
            break
        later = sentence.pieces[place + 1 :]
        then = next((p for p in later if p.label is not Marker.WISH), None)
        leads_on = then and (isinstance(then.label, Sense) or sentence.words[then.start] == ARTICLE)
        joins = sentence.words[piece.start] in JOINERS and later[:1] != [then]
        if leads_on and (joins or piece.label in _TURNS):
            cuts, is_denial = [*cuts, piece.start], piece.label is Marker.NEGATION
        elif is_denial and sentence.marks[piece.end - 1]:
            cuts, is_denial = [*cuts, piece.end], False
    return (Spot(start, stop, None, {}) for start, stop in pairwise([*cuts, end]))


def _description(sentence: Sentence, part: Piece, every: Sequence[Spot[Clue]]) -> Choice | None:
    part = _before_any_verdict(sentence, part)
    clues = [clue for clue in every if _has(part, clue)]
    if not clues or (span := _span(sentence, part, clues)) is None:
        return None
    votes: Counter[tuple[Sense, Value]] = Counter()
    for sense, value, telling in (clue.label for clue in clues):
        votes[sense, value] += telling
    sense, value = max(votes, key=lambda one: (votes[one], -sentence.lexicon.rank(one[0])))
    most = votes[sense, value]
    fitting = [sense.phrase({"it": v}) for (s, v), n in votes.items() if s is sense and n == most]
    for choice in sentence.choices:  # what is named outweighs what is described
        is_rival = _has(span, choice) or (_has(part, choice) and choice.label.kind == sense.kind)
        is_a_count = _has(span, choice) and sentence.words[choice.start] in NUMBER_WORDS
        gives_way = choice.label.weak or is_a_count or any(_has(clue, choice) for clue in clues)
        if is_rival and not gives_way and [phrase_of(choice)] != fitting:
            return None
    telling_words = {at for clue in clues for at in range(clue.start, clue.end)}
    rest = [sentence.words[at] for at in range(span.start, span.end) if at not in telling_words]
    evidence = {
        "clues": most,
        "clue lead": most - max((n for n in votes.values() if n < most), default=0),
        "loose words": sum(word not in sentence.lexicon.words for word in rest),
    }
    if len(fitting) > 1:
        sense = Sense("which one", intent="pick", about=" or ".join(fitting), kind=sense.kind)
    return Spot(span.start, span.end, sense, {"it": value, **evidence, **span.slots})


def _before_any_verdict(sentence: Sentence, part: Piece) -> Piece:
    """There is no soggy one in "the cold one was soggy", as in "the one that was soggy"."""
    inner = [s.start for s in sentence.listed("relative_word") if part.start < s.start]
    verbs = [s.end - 1 for s in sentence.listed("verdict") if part.start < s.end - 1]
    ends = [at for at in verbs if at < min(inner, default=part.end)]
    return replace(part, end=min([part.end, *ends]))


def _span(sentence: Sentence, part: Piece, clues: Sequence[Spot[Clue]]) -> Piece | None:
    """From "the" to the end of the clause, if it has a head such as "one". Else just the clues."""
    words, marks = sentence.words, sentence.marks
    named = [choice for choice in sentence.choices if not choice.label.weak]
    heads = [h for h in sentence.listed("head") if _has(part, h)]
    heads = [head for head in heads if not any(_has(choice, head) for choice in named)]
    anchors: Sequence[Spot[object]] = heads or [c for c in clues if c.label[2] is Telling.CLUE]
    if not anchors:
        return None
    start = first = anchors[0].start
    end = max(anchors[0].end, *(clue.end for clue in clues))
    stops = [p.end for p in sentence.pieces if p.label in (Marker.WISH, *_TURNS) and p.end <= first]
    for at in reversed(range(max([part.start, *stops]), first)):
        if marks[at] and not any(clue.end == at + 1 for clue in clues):
            break
        if words[at] in DETERMINERS or any(clue.start == at for clue in clues):
            start = at
        if words[at] in DETERMINERS:
            break
    for spot in sentence.listed("relation"):  # "the one after the cold one" is not the cold one
        if start <= spot.start < end and not any(_has(clue, spot) for clue in clues):
            return None
    if not heads:
        return Spot(start, end, None, {})
    close = next(at + 1 for at in range(end - 1, len(words)) if marks[at])
    return Spot(start, min(close, part.end), None, {"headed": 1})


def _has(outer: Spot[object], inner: Spot[object]) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end
