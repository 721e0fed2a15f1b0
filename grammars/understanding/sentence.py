"""A sentence, divided into the phrases that are known: choices, markers, and unknown words."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import pairwise

from grammars.english import ARTICLE, JOINERS, NO, OTHER, PRONOUN, SENTENCE_OPENERS
from grammars.understanding.lexicon import Lexicon, Marker, Sense
from grammars.understanding.spotting import PhraseTree, Spot, Spotter, Value
from grammars.understanding.words import Token

Piece = Spot[Sense | Marker | None]  # None is a word that is not known
Choice = Spot[Sense]
_BEFORE_A_NUMBER = (Marker.WISH, Marker.CORRECTION, Marker.NEGATION, Marker.EITHER)


class Sentence:
    def __init__(
        self, words: Sequence[Token], lexicon: Lexicon, choices: PhraseTree[Sense] | None = None
    ) -> None:
        """With `choices`, those are looked for in place of the lexicon's own."""
        self.lexicon = lexicon
        self.words, self.marks = [word.text for word in words], [word.mark for word in words]
        self.spotter = Spotter(self.words, lexicon.lists)
        self._spots: list[Piece] = [
            *self.spotter.spots(choices or lexicon.choices),
            *self.spotter.spots(lexicon.markers),
        ]
        self._divide()

    def with_choices(self, found: Sequence[Choice]) -> "Sentence":
        """Divided anew, with these in place of whatever they overlap."""
        other = copy(self)
        apart = (s for s in self._spots if all(s.end <= c.start or c.end <= s.start for c in found))
        other._spots = [*found, *apart]
        other._divide()
        return other

    def listed(self, name: str) -> list[Spot[Value | None]]:
        """Every phrase of that list, wherever it stands."""
        return self.spotter.spots(self.lexicon.lists[name])

    def _divide(self) -> None:
        pieces = self._with_pronouns(self._divided(self._spots))
        self.pieces = self._with_refusals(self._with_opposites(pieces))
        self.labels = [piece.label for piece in self.pieces]
        self.choices: list[Choice] = [
            Spot(p.start, p.end, p.label, p.slots)
            for p in self.pieces
            if isinstance(p.label, Sense)
        ]

    def wordings(self, choice: Choice) -> list[str]:
        """The words that name it, or each clue that describes it."""
        own = " ".join(self.words[choice.start : choice.end])
        return str(choice.slots.get("wordings", own)).split("|")

    def clause_of(self, piece: Piece) -> int:
        return sum(map(bool, self.marks[: piece.start]))

    def _divided(self, spots: Sequence[Piece]) -> list[Piece]:
        """With as few unknown words, and then as few phrases, as can be."""
        best: dict[int, tuple[tuple[int, int, int], list[Piece]]] = {0: ((0, 0, 0), [])}
        for end in range(1, len(self.words) + 1):
            ways = []
            for spot in (*(s for s in spots if s.end == end), Spot(end - 1, end, None, {})):
                (unknown, count, rank), before = best[spot.start]
                rank += spot.label if isinstance(spot.label, Marker) else 0
                count += 1 + 2 * self._is_parted(spot)
                ways.append(((unknown + (spot.label is None), count, rank), [*before, spot]))
            best[end] = min(ways, key=lambda way: way[0])
        return best[len(self.words)][1]

    def _is_parted(self, spot: Piece) -> bool:
        """By a comma, other than the one in "right, my turn"."""
        opens = spot.start == 0 and self.words[0] in SENTENCE_OPENERS
        return any(self.marks[spot.start + (opens and spot.label is Marker.REMARK) : spot.end - 1])

    def _with_pronouns(self, pieces: list[Piece]) -> list[Piece]:
        """There is no number in "the wet one"."""
        for place, piece in enumerate(pieces[1:], start=1):
            before = piece.start - 1
            leads_in = pieces[place - 1].label in _BEFORE_A_NUMBER or self.words[before] in JOINERS
            leads_in &= self.words[before - 1 : before] != [ARTICLE]  # "the jump one"
            is_pronoun = self.words[piece.start : piece.end] == [PRONOUN]
            if is_pronoun and not (leads_in or self.marks[before]):
                pieces[place] = Spot(piece.start, piece.end, Marker.FILLER, {})
        return pieces

    def _with_opposites(self, pieces: list[Piece]) -> list[Piece]:
        """After "right", "the other way" is left."""
        opposites, latest = self.lexicon.opposites, None
        for place, piece in enumerate(pieces):
            is_other = piece.slots.get("which") == OTHER and self.words[piece.end - 1] != PRONOUN
            if latest and is_other:
                slots = {name: opposites.get(str(v), v) for name, v in latest.slots.items()}
                pieces[place] = Spot(piece.start, piece.end, latest.label, slots)
            elif isinstance(piece.label, Sense) and piece.label.phrase(piece.slots) in opposites:
                latest = piece
        return pieces

    def _with_refusals(self, pieces: list[Piece]) -> list[Piece]:
        """In "no rabbits, I want the boat" the "no" denies, where in "no, rabbits" it corrects."""
        for place, (piece, following) in enumerate(pairwise(pieces)):
            is_no = self.words[piece.start : piece.end] == [NO] and not self.marks[piece.start]
            rest = (p for p in pieces[place + 2 :] if self.clause_of(p) > self.clause_of(piece))
            goes_on = any(p.label is not Marker.FILLER for p in rest)
            if is_no and goes_on and isinstance(following.label, Sense):
                pieces[place] = replace(piece, label=Marker.NEGATION)
        return pieces


def phrase_of(choice: Choice) -> str:
    return choice.label.phrase(choice.slots)
