"""The signs that the word models weigh. Changing one needs a new fit."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from grammars.loading import load_grammar
from grammars.understanding.lexicon import Marker, Sense, lexicon_of
from grammars.understanding.sentence import Choice, Piece, Sentence, phrase_of
from grammars.understanding.words import meant

_STEM = 5  # letters
_COUNTS = ("loose words", "inner remarks", "vague head")  # of a description
_NOTHING = "|||"  # pads the ends of a sentence


def for_choice(sentence: Sentence, choice: Choice) -> set[str]:
    """The words around it matter, and hardly which choice it is."""
    place = next(n for n, piece in enumerate(sentence.pieces) if piece.start == choice.start)
    before, after = sentence.pieces[:place], sentence.pieces[place + 1 :]
    clause = [p for p in (*before, *after) if sentence.clause_of(p) == sentence.clause_of(choice)]
    own = sentence.words[choice.start : choice.end]
    kind = "-".join((choice.label.kind, *sorted(choice.slots)))
    rivals = [c for c in sentence.choices if c.label.kind == choice.label.kind and c != choice]
    signs = {
        "constant",
        f"kind {kind}",
        f"words {len(sentence.words) // 3}",
        f"unknown {min(sentence.labels.count(None), 6)}",
        f"own length {min(len(own), 3)}",
        f"clues {min(int(choice.slots.get('clues', 0)), 6)}",
        *(f"{name} {min(int(choice.slots[name]), 2)}" for name in _COUNTS if name in choice.slots),
        f"ends {sentence.marks[-1]}",
        f"first {_tokens(sentence, sentence.pieces, choice)[0]}",
        f"opens {' '.join(_tokens(sentence, sentence.pieces, choice)[:2])}",
        *(f"own {word}" for word in own),
        *(
            f"rival {rival.start > choice.start} {phrase_of(rival) == phrase_of(choice)}"
            for rival in rivals
        ),
    }
    sides = (("<", before, -1, choice.start - 1), (">", after, 1, choice.end - 1))
    for side, pieces, outward, edge in sides:
        is_parted = not pieces or bool(sentence.marks[edge])
        words = _tokens(sentence, pieces, choice)[::outward]
        near, roles = [*words, *_NOTHING], [*map(_role, pieces[::outward]), *_NOTHING]
        close = [piece for piece in pieces if piece in clause]
        signs |= {f"{side}1 {near[0]}", f"{side}2 {near[1]}", f"{side}12 {near[0]} {near[1]}"}
        signs |= {f"{side}1 {near[0]} {more}" for more in (is_parted, kind, own[::-outward][0])}
        signs |= {f"{side} roles {' '.join(roles[:n])} {is_parted}" for n in range(4)}
        signs |= {f"{side} has {sign}" for sign in (*words, *roles, *_pairs(words))}
        signs |= {
            f"{side} clause {s}" for s in (*_tokens(sentence, close, choice), *map(_role, close))
        }
        signs |= {f"has {word}" for word in words}
    signs.add(f"clause is {' '.join(sorted(set(map(_role, clause))))}")
    signs.add(f"clause ends {next(mark for mark in sentence.marks[choice.end - 1 :] if mark)}")
    return signs


def for_request(sentence: Sentence, keyed: Sequence[tuple[str, int, bool]]) -> set[str]:
    """`keyed` has each request whose key phrases are there, how many words they cover, and
    whether that is a whole clause.
    """
    described = [choice for choice in sentence.choices if "clues" in choice.slots]
    # Trees and dinners are what families talk of, but within a description they are no sign of it.
    inner = {at for c in described if "headed" in c.slots for at in range(c.start + 1, c.end)}
    words = [word for at, word in enumerate(sentence.words) if at not in inner]
    return {
        "constant",
        f"first {words[0]}",
        f"opens {' '.join(words[:2])}",
        f"ends {sentence.marks[-1]}",
        f"words {min(len(words) // 3, 4)}",
        f"strays {min(sum(word not in sentence.lexicon.words for word in words), 3)}",
        *words,
        *(f"{word[:_STEM]}-" for word in words if len(word) >= _STEM - 1),
        *_pairs(words),
        *(f"role {_role(piece)}" for piece in sentence.pieces),
        *(f"described {'headed' in c.slots} {min(int(c.slots['clues']), 6)}" for c in described),
        *(
            f"described {name} {min(int(c.slots.get(name, 0)), 3)}"
            for c in described
            for name in _COUNTS
        ),
        f"shape {' '.join(role for role, _ in groupby(map(_role, sentence.pieces)))}",
        *(f"key {means} {n}" for means, size, _ in keyed for n in range(min(size, 3))),
        *(f"key {means} clause" for means, _, is_clause in keyed if is_clause),
        *(f"keyed {min(size, 3)} {is_clause}" for _, size, is_clause in keyed[:1]),
    }


def for_key(sentence: Sentence, means: str, covered: Sequence[int]) -> set[str]:
    """The words around a request's key phrases, which tell much the same of any request."""
    words, first, last = sentence.words, covered[0], covered[-1]
    shape = ["KEY" if at in covered else word for at, word in enumerate(words)]
    shape = ["|", *(word for word, _ in groupby(shape)), "|"]
    rest = [p for p in sentence.pieces if not set(covered).issuperset(range(p.start, p.end))]
    others = [word for at, word in enumerate(words) if at not in covered]
    before, after = [*_NOTHING, *words[:first]], [*words[last + 1 :], *_NOTHING]
    return {
        "constant",
        f"means {means}",
        f"means {means} ends {sentence.marks[-1]}",
        f"own {' '.join(words[at] for at in covered)}",
        f"own length {min(len(covered), 5)}",
        f"gaps {min(last + 1 - first - len(covered), 4)}",
        f"rest {min(len(others), 8)}",
        f"strays {min(sum(word not in sentence.lexicon.words for word in others), 3)}",
        f"opens {' '.join(shape[1:3])}",
        f"<2 {' '.join(before[-2:])}",
        f">2 {' '.join(after[:2])}",
        f"parted {bool(first and sentence.marks[first - 1])} {bool(sentence.marks[last])}",
        *(f"own {words[at]}" for at in covered),
        *(f"has {word}" for word in others),
        *(f"{means} has {word}" for word in others),
        *(f"role {_role(piece)} {piece.start < first}" for piece in rest),
        *_pairs(shape),
    }


def fingerprint() -> str:
    """Changes when the signs do, so that a test can tell that the weights are out of date."""
    lexicon, signs = lexicon_of(load_grammar("cruise")), set[str]()
    assert lexicon
    text = "Well, don't open six, Mum, I want to go back and try the pizza or a whatsit?"
    sentence = Sentence(meant(text, lexicon.rewrites, lexicon.words, lexicon.by_sound), lexicon)
    signs.update(for_request(sentence, [("hint", 2, True)]))
    signs.update(for_key(sentence, "hint", (2, 4)))
    signs.update(sign for choice in sentence.choices for sign in for_choice(sentence, choice))
    return f"{zlib.crc32(repr(sorted(signs)).encode()):08x}"


def _tokens(sentence: Sentence, pieces: Sequence[Piece], choice: Choice) -> list[str]:
    return [
        word
        for piece in pieces
        for word in (
            ["THIS" if piece.start == choice.start else piece.label.kind.upper()]
            if isinstance(piece.label, Sense)
            else sentence.words[piece.start : piece.end]
        )
    ]


def _role(piece: Piece) -> str:
    if isinstance(piece.label, Marker):
        return piece.label.name
    return piece.label.kind.upper() if piece.label else "UNKNOWN"


def _pairs(words: Sequence[str]) -> Iterator[str]:
    return map(" ".join, pairwise(words))
