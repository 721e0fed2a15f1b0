"""Which questions or requests a sentence may make."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from grammars.command import Command
from grammars.grammar import Grammar
from grammars.understanding.lexicon import Marker
from grammars.understanding.sentence import Sentence
from grammars.understanding.signs import for_key
from grammars.understanding.spotting import Slots, Spot
from grammars.understanding.word_models import commonness, odds_of

_DENIES_WITHIN = 2  # words between a negation and what it denies
_BESIDE_A_WHOLE = (Marker.FILLER, Marker.WISH, Marker.CORRECTION)


@dataclass(frozen=True)
class Requested:
    commands: tuple[Command, ...]
    means: str
    covered: tuple[int, ...] = ()  # the places of the words of its key phrases
    fills_a_clause: bool = False
    is_whole: bool = False  # nothing but fillers stands beside them
    is_narrowed: bool = False  # as a hint about one animal is

    @property
    def size(self) -> int:
        return len(self.covered)

    def phrase(self, sentence: Sentence) -> str:
        return " ".join(sentence.words[at] for at in self.covered)

    @property
    def key(self) -> tuple[str, int, bool]:
        return self.means, self.size, self.fills_a_clause


def requests_in(
    sentence: Sentence,
    grammar: Grammar,
    keyed: Sequence[Requested],
    odds: Mapping[str, float],
    names_a_choice: bool,
) -> Iterator[tuple[tuple[Command, ...], dict[str, float]]]:
    """The request with the fullest key phrases and the word model's favourite, with evidence.

    The favourite may be a move only if nothing names one, as in "as quick as she'll go".
    """
    senses = sentence.lexicon.broadest
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)
    means = next(m for m in ranked if not (names_a_choice and grammar.is_move(grammar.parse(m))))
    unkeyed = Requested(senses[means].commands(_degree(sentence), grammar), means)
    favourite = next((request for request in keyed if request.means == means), unkeyed)
    requests = {one.means: one for one in (*keyed[:1], favourite) if one.commands}
    if keyed and not keyed[0].is_whole and _are_opposite(keyed[0], favourite):
        which_way = senses[f"which {favourite.commands[0].intent}"].commands({}, grammar)
        requests = {means: replace(favourite, commands=which_way)}
    for request in requests.values():
        evidence: dict[str, float] = {
            "whole": request.is_whole and request is keyed[0],
            "key words": request.size,
            "only asks": grammar.cost(request.commands) == "answer",
            "unnamed move": grammar.is_move(request.commands) and not request.covered,
            "covered share": request.size / len(sentence.words),
            "fills a clause": request.fills_a_clause,
            **_of_the_key(sentence, request),
        }
        # The word model has no examples of a rare request, or of a narrowed one.
        if request.means in odds and not request.is_narrowed:
            evidence["request odds"] = odds[request.means]
        yield request.commands, evidence


def keyed_in(sentence: Sentence, grammar: Grammar) -> list[Requested]:
    """The requests whose key phrases are there, and not denied. The fullest comes first."""
    return [request for _, request in sorted(_keyed(sentence, grammar), key=lambda one: one[0])]


def _of_the_key(sentence: Sentence, request: Requested) -> dict[str, float]:
    if not request.covered:
        return {}
    rest = [piece.label for piece in sentence.pieces if piece.start not in request.covered]
    return {
        "key odds": odds_of("key", for_key(sentence, request.means, request.covered)),
        # That families say "help me carry this" tells nothing of "help me".
        "commonness": 0 if request.is_whole else commonness([request.phrase(sentence)]),
        "other words": rest.count(None),
        "other remarks": rest.count(Marker.REMARK),
    }


def _degree(sentence: Sentence) -> Slots:
    """How much a setting is to change, wherever that is said."""
    longest = max(sentence.listed("degree"), key=lambda s: s.end - s.start, default=None)
    return {"degree": str(longest.label)} if longest else {}


def _are_opposite(one: Requested, other: Requested) -> bool:
    """As louder and quieter are, between which the game would rather ask than guess."""
    pair = [c for c in (*one.commands, *other.commands) if c.intent in ("volume", "rate")]
    return len({c.intent for c in pair}) < len({c.slots.get("change") for c in pair})


def _keyed(
    sentence: Sentence, grammar: Grammar
) -> Iterator[tuple[tuple[int, bool, int], Requested]]:
    spotted: dict[int, dict[int, list[Spot[tuple[int, int]]]]] = defaultdict(dict)
    inside = {at for s in sentence.listed("unbroken") for at in range(s.start + 1, s.end)}
    for spot in sentence.spotter.spots(sentence.lexicon.requests):
        if spot.end not in inside:
            spotted[spot.label[0]].setdefault(spot.label[1], []).append(spot)
    degree_words = {at for s in sentence.listed("degree") for at in range(s.start, s.end)}
    subjects = {s.end: set(range(s.start, s.end)) for s in sentence.listed("subject")}
    for order, by_part in spotted.items():
        key = sentence.lexicon.keys[order]
        for parts in product(*by_part.values()) if len(by_part) == key.parts else ():
            covered = {at for part in parts for at in range(part.start, part.end)}
            spent = covered | (degree_words if key.sense.about == "{degree}" else set())
            if not key.is_whole:
                spent |= subjects.get(min(covered), set())
            rest = [p for p in sentence.pieces if not spent.issuperset(range(p.start, p.end))]
            is_whole = all(piece.label in _BESIDE_A_WHOLE for piece in rest)
            is_denied = any(
                piece.label is Marker.NEGATION and 0 <= min(covered) - piece.end <= _DENIES_WITHIN
                for piece in rest
            )
            overlaps = len(covered) < sum(part.end - part.start for part in parts)
            first, last = min(covered), max(covered)
            fills_a_clause = all(
                piece.label in _BESIDE_A_WHOLE
                or any(sentence.marks[piece.end - 1 : first])
                or any(sentence.marks[last : piece.start])
                for piece in rest
            )
            if overlaps or is_denied or (key.is_whole and not is_whole):
                continue
            slots = {name: value for part in parts for name, value in part.slots.items()}
            if commands := key.sense.commands({**_degree(sentence), **slots}, grammar):
                means = key.sense.means
                is_narrowed = key.sense.about != sentence.lexicon.broadest[means].about
                request = Requested(
                    commands, means, tuple(sorted(covered)), fills_a_clause, is_whole, is_narrowed
                )
                yield (-len(covered), not key.is_whole, order), request
