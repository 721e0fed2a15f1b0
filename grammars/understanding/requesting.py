"""Which question or request a sentence makes. Little is lost if that is wrong."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from itertools import product

from grammars.command import Command
from grammars.grammar import Grammar
from grammars.understanding.evidence import for_request
from grammars.understanding.lexicon import Marker
from grammars.understanding.odds import chances_of_requests
from grammars.understanding.sentence import Sentence
from grammars.understanding.spotting import Spot

_LIKELY = 0.35  # lower answers more questions, and more table talk
# The share of the words that key phrases must cover, and how many may be of no use to the game.
_ENOUGH, _ENOUGH_IF_RARE = (0.65, 0), (0.5, 1)
_BY_KEY_PHRASES = 0.7  # the chance then
_DENIES_WITHIN = 2  # words between a negation and what it denies
_BESIDE_A_WHOLE = (Marker.FILLER, Marker.WISH, Marker.CORRECTION)


@dataclass(frozen=True)
class Requested:
    commands: tuple[Command, ...]
    means: str
    size: int = 0  # how many words its key phrases cover
    fills_a_clause: bool = False
    chance: float = 0.0  # 1 if nothing but fillers stands beside them

    @property
    def key(self) -> tuple[str, int, bool]:
        return self.means, self.size, self.fills_a_clause


def requested(sentence: Sentence, grammar: Grammar) -> Requested | None:
    keyed = keyed_in(sentence, grammar)
    chances = chances_of_requests(for_request(sentence, [request.key for request in keyed]))
    if keyed and keyed[0].chance == 1:
        return keyed[0]
    if keyed and _is_mostly(keyed[0], sentence, chances):
        return replace(keyed[0], chance=max(_BY_KEY_PHRASES, chances.get(keyed[0].means, 0)))
    senses = {sense.means: sense for sense in reversed(sentence.lexicon.senses)}
    means = max((means for means in chances if means in senses), key=chances.__getitem__)
    if chances[means] < _LIKELY:
        return None
    own = (request.commands for request in keyed if request.means == means)
    return Requested(next(own, senses[means].commands({}, grammar)), means, chance=chances[means])


def keyed_in(sentence: Sentence, grammar: Grammar) -> list[Requested]:
    """The requests whose key phrases are there, and not denied. The fullest comes first."""
    return [request for _, request in sorted(_keyed(sentence, grammar), key=lambda one: one[0])]


def _is_mostly(request: Requested, sentence: Sentence, learned: Container[str]) -> bool:
    """Whether its key phrases are enough by themselves."""
    strays = sum(word not in sentence.lexicon.words for word in sentence.words)
    is_for_a_person = {Marker.VETO, Marker.ASIDE} & set(sentence.labels) or (
        sentence.labels[-1] is Marker.REMARK and any(sentence.marks[-2:-1])
    )
    is_rare = request.means not in learned or request.commands[0].about is not None
    share, most_strays = _ENOUGH_IF_RARE if is_rare else _ENOUGH
    is_enough = request.size >= max(2, share * len(sentence.words)) and strays <= most_strays
    return is_enough and not is_for_a_person


def _keyed(
    sentence: Sentence, grammar: Grammar
) -> Iterator[tuple[tuple[int, bool, int], Requested]]:
    spotted: dict[int, dict[int, list[Spot[tuple[int, int]]]]] = defaultdict(dict)
    for spot in sentence.spotter.spots(sentence.lexicon.requests):
        spotted[spot.label[0]].setdefault(spot.label[1], []).append(spot)
    for order, by_part in spotted.items():
        key = sentence.lexicon.keys[order]
        for parts in product(*by_part.values()) if len(by_part) == key.parts else ():
            covered = {at for part in parts for at in range(part.start, part.end)}
            rest = [p for p in sentence.pieces if not covered.issuperset(range(p.start, p.end))]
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
            if commands := key.sense.commands(slots, grammar):
                request = Requested(
                    commands, key.sense.means, len(covered), fills_a_clause, float(is_whole)
                )
                yield (-len(covered), not key.is_whole, order), request
