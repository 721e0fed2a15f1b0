"""Finds a choice that is described and not named, as in "the cold one with a carrot nose"."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grammars.english import ARTICLE, DETERMINERS, JOINERS, PERSONAL_PRONOUNS, stem
from grammars.text import NUMBER_WORDS
from grammars.understanding.lexicon import Clue, Marker, Sense, Telling
from grammars.understanding.sentence import Choice, Piece, Sentence, phrase_of
from grammars.understanding.spotting import Slots, Spot, Spotter, Value

_TURNS = (Marker.CORRECTION, Marker.NEGATION, Marker.EITHER)
_LEADS_IN = (Marker.WISH, Marker.FILLER, Marker.CORRECTION)
_LONGEST_NOUN = 3  # words, with its adjectives


def with_descriptions(sentence: Sentence) -> Sentence:
    """Divided anew, with each description as one choice. One that fits several is a `pick`."""
    spots = Spotter(list(map(stem, sentence.words)), {}).spots(sentence.lexicon.clues)
    named = [choice for choice in sentence.choices if not choice.label.weak]
    wishes = [piece for piece in sentence.pieces if piece.label is Marker.WISH]  # "pop open"
    clues = [
        spot
        for spot in spots
        if len("".join(sentence.words[spot.start : spot.end])) >= spot.label.fewest_letters
        and not any(_has(choice, spot) for choice in named)
        and not any(_has(other, spot) and not _has(spot, other) for other in (*spots, *wishes))
    ]
    parts = _parts(sentence) if clues else ()
    found = [one for part in parts if (one := _description(sentence, part, clues))]
    for choice in named:
        longer = _with_adjectives(choice, clues)
        if longer.start < choice.start and not any(_has(one, choice) for one in found):
            found.append(longer)
    return sentence.with_choices(found) if found else sentence


def _with_adjectives(choice: Choice, clues: Sequence[Spot[Clue]]) -> Choice:
    """Those that fit it, as in "the glittery gem"."""
    for clue in clues:
        fits = clue.label.sense.phrase({"it": clue.label.value}) == phrase_of(choice)
        if fits and clue.end == choice.start:
            return _with_adjectives(replace(choice, start=clue.start), clues)
    return choice


def _parts(sentence: Sentence) -> Iterator[Piece]:
    """The stretches that each speak of one thing. A reason speaks of none."""
    cuts, end, is_denial = [0], len(sentence.words), False
    links = {spot.start for spot in sentence.listed("link")}
    for place, piece in enumerate(sentence.pieces):
        if piece.label is Marker.REASON and place:
            end = piece.start
            break
        later = sentence.pieces[place + 1 :]
        then = next((p for p in later if p.label is not Marker.WISH), None)
        leads_on = then and (isinstance(then.label, Sense) or sentence.words[then.start] == ARTICLE)
        is_a_wish, is_named = later[:1] != [then], any(_is_firm(p) for p in later[:2])
        joins = piece.start in links and (is_a_wish or piece.label is Marker.WISH)
        joins |= sentence.words[piece.start] in JOINERS and is_named
        if leads_on and (joins or piece.label in _TURNS):
            cuts, is_denial = [*cuts, piece.start], piece.label is Marker.NEGATION
        elif is_denial and sentence.marks[piece.end - 1]:
            cuts, is_denial = [*cuts, piece.end], False
    return (Spot(start, stop, None, {}) for start, stop in pairwise([*cuts, end]))


def _description(sentence: Sentence, part: Piece, every: Sequence[Spot[Clue]]) -> Choice | None:
    clause = _free_relative(sentence, part)
    part = part if clause else _before_any_verdict(sentence, part)
    clues = [clue for clue in every if _has(clause or part, clue)]
    if not clues or (span := clause or _span(sentence, part, clues)) is None:
        return None
    votes: Counter[tuple[Sense, Value]] = Counter()
    for sense, value, telling, _ in (clue.label for clue in clues):
        votes[sense, value] += telling
    senses = sentence.lexicon.descriptions
    sense, value = max(votes, key=lambda one: (votes[one], -senses.index(one[0])))
    most = votes[sense, value]
    if most == Telling.TRAIT and not span.slots.get("vague head"):
        return None  # one trait is enough only in "the round one"
    fitting = [sense.phrase({"it": v}) for (s, v), n in votes.items() if s is sense and n == most]
    for choice in sentence.choices:  # what is named outweighs what is described
        is_rival = _has(span, choice) or (_has(part, choice) and choice.label.kind == sense.kind)
        is_a_count = _has(span, choice) and sentence.words[choice.start] in NUMBER_WORDS
        gives_way = choice.label.weak or is_a_count or any(_has(clue, choice) for clue in clues)
        # There is no step in "big back wheels".
        gives_way |= choice.label.kind != sense.kind and any(c.start == choice.end for c in clues)
        if is_rival and not gives_way and [phrase_of(choice)] != fitting:
            return None
    telling_words = {at for clue in clues for at in range(clue.start, clue.end)}
    rest = [sentence.words[at] for at in range(span.start, span.end) if at not in telling_words]
    evidence = {
        "clues": most,
        "clue lead": most - max((n for n in votes.values() if n < most), default=0),
        "loose words": sum(word not in sentence.lexicon.words for word in rest),
        "inner remarks": _statements(sentence, span, telling_words),
    }
    own = (clue for clue in clues if clue.label[:2] == (sense, value))
    wordings = "|".join(" ".join(sentence.words[clue.start : clue.end]) for clue in own)
    if len(fitting) > 1:
        sense = Sense("which one", intent="pick", about=" or ".join(fitting), kind=sense.kind)
    slots: Slots = {"it": value, "wordings": wordings, **evidence, **span.slots}
    return Spot(span.start, span.end, sense, slots)


def _is_firm(piece: Piece) -> bool:
    return isinstance(piece.label, Sense) and (not piece.label.weak or piece.label.kind == "pick")


def _free_relative(sentence: Sentence, part: Piece) -> Piece | None:
    """All of "what a farmer drives", which is no question as "what does he drive" is."""
    own = [piece for piece in sentence.pieces if _has(part, piece)]
    first = next((piece.start for piece in own if piece.label not in _LEADS_IN), None)
    if first is None or all(spot.start != first for spot in sentence.listed("free_relative")):
        return None
    end = min(
        part.end, next(at + 1 for at in range(first, len(sentence.words)) if sentence.marks[at])
    )
    is_a_question = any(first <= spot.start < end for spot in sentence.listed("inversion"))
    return None if is_a_question else Spot(first, end, None, {"headed": 1, "relative": 1})


def _statements(sentence: Sentence, span: Piece, telling_words: Collection[int]) -> int:
    """How many words make it a remark, as "is" does of "the monster is scary"."""
    inner = (s.start for s in sentence.listed("relative_word") if span.start <= s.start)
    end = min([span.end, *inner])
    remarks = (piece.start for piece in sentence.pieces if piece.label is Marker.REMARK)
    owned = {spot.start for spot in sentence.listed("owned")}
    stating = (at for at in remarks if sentence.words[at] not in PERSONAL_PRONOUNS)
    stating = (
        at for at in stating if not (sentence.words[at] == "is" and owned & {at + 1, at + 2})
    )
    return sum(span.start <= at < end and at not in telling_words for at in stating)


def _before_any_verdict(sentence: Sentence, part: Piece) -> Piece:
    """There is no soggy one in "the cold one was soggy", as in "the one that was soggy"."""
    inner = [s.start for s in sentence.listed("relative_word") if part.start < s.end - 1]
    verbs = [s.end - 1 for s in sentence.listed("verdict") if part.start < s.end - 1]
    ends = [at for at in verbs if at < min(inner, default=part.end)]
    return replace(part, end=min([part.end, *ends]))


def _span(sentence: Sentence, part: Piece, clues: Sequence[Spot[Clue]]) -> Piece | None:
    """From "the" to the end of the clause, if it has a head such as "one". Else just the clues."""
    words, marks = sentence.words, sentence.marks
    named = [choice for choice in sentence.choices if not choice.label.weak]
    heads = [h for h in sentence.listed("head") if _has(part, h)]
    heads = [head for head in heads if not any(_has(choice, head) for choice in named)]
    is_vague = any(head.label == "any" for head in heads)
    heads = heads or _modifier(sentence, part)
    # Beside a named choice, "pop" and "mate" are only the wish and the filler that they seem.
    idle = [piece for piece in sentence.pieces if piece.label in (Marker.WISH, Marker.FILLER)]
    telling = (c for c in clues if c.label.telling is Telling.CLUE)
    anchors: Sequence[Spot[object]] = heads or [
        clue for clue in telling if not (named and any(_has(piece, clue) for piece in idle))
    ]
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
    is_pointed_at = any(spot.end == end for spot in sentence.listed("pointing"))
    if is_pointed_at and not any(p.label in _TURNS and _has(part, p) for p in sentence.pieces):
        start = part.start  # "you blow it up, that one"
    for spot in sentence.listed("relation"):  # "the one after the cold one" is not the cold one
        if start <= spot.start < end and not any(_has(clue, spot) for clue in clues):
            return None
    if not heads:
        return Spot(start, end, None, {})
    close = next(at + 1 for at in range(end - 1, len(words)) if marks[at])
    return Spot(start, min(close, part.end), None, {"headed": 1, "vague head": is_vague})


def _modifier(sentence: Sentence, part: Piece) -> list[Spot[Value | None]]:
    """The "who" of "the baddie who sails", if the part opens with that noun and its adjectives."""
    own = [piece for piece in sentence.pieces if _has(part, piece)]
    noun = next((piece.start for piece in own if piece.label not in _LEADS_IN), part.start)
    if ARTICLE not in sentence.words[part.start : noun]:
        return []
    end = next((piece.start for piece in own if piece.label is Marker.REMARK), part.end)
    last = min(end, noun + _LONGEST_NOUN, part.end - 1)
    return [spot for spot in sentence.listed("modifier") if noun < spot.start <= last][:1]


def _has(outer: Spot[object], inner: Spot[object]) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end
