"""Whether a sentence makes a choice. That takes more evidence than a question does."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammars.english import JOINERS, NO, SENTENCE_OPENERS
from grammars.understanding.evidence import for_choice
from grammars.understanding.lexicon import Marker, Sense
from grammars.understanding.odds import chance_of_choice
from grammars.understanding.sentence import Choice, Piece, Sentence, phrase_of

# The chances from which a choice is offered, and made. Lower understands more, and lets more table
# talk pester the players or move for them.
LIKELY, SURE = 0.3, 0.78
_NEVER_PLAIN = (None, Marker.VETO, Marker.ASIDE, Marker.REMARK, Marker.HUNCH)


@dataclass(frozen=True)
class Choosing:
    choices: Sequence[Choice] = ()  # at most one of each kind
    chance: float = 0.0  # 1 if every word is accounted for


def choose(sentence: Sentence) -> Choosing:
    if plain := plainly_chosen(sentence):
        return Choosing(plain, 1.0)
    denied, best = denied_in(sentence), dict[str, tuple[float, Choice]]()
    for choice in sentence.choices:
        chance = 0.0 if choice in denied else chance_of_choice(for_choice(sentence, choice))
        if chance >= best.get(choice.label.kind, (LIKELY,))[0]:
            best[choice.label.kind] = chance, choice
    found = [one for one in best.values() if not one[1].label.weak] or list(best.values())
    return Choosing([choice for _, choice in found], min((c for c, _ in found), default=0.0))


def plainly_chosen(sentence: Sentence) -> list[Choice]:
    """The last of each kind, if the other words only wish, hesitate, correct or deny another."""
    pieces, denied = _before_any_reason(sentence.pieces), denied_in(sentence)
    if any(piece.label in _NEVER_PLAIN for piece in pieces):
        return []
    choices = {choice.start: choice for choice in sentence.choices}
    has_firm = any(not choice.label.weak for choice in sentence.choices)
    chosen: dict[str, Choice] = {}
    awaits = None  # a marker that a choice has yet to follow
    for piece in pieces:
        if piece.label in (Marker.NEGATION, Marker.EITHER, Marker.CORRECTION):
            awaits = piece.label
        if (choice := choices.get(piece.start)) is None:
            continue
        earlier, corrects = chosen.get(choice.label.kind), awaits is Marker.CORRECTION
        differs = earlier is not None and phrase_of(earlier) != phrase_of(choice)
        if choice.label.weak and has_firm and not (earlier and corrects):
            continue
        if choice in denied:
            is_unclear = earlier is not None and not differs
        elif earlier:
            is_unclear = differs and not (corrects or _only_opens(earlier, sentence))
        else:  # "no turbo" is not "no, turbo"
            is_unclear = corrects and sentence.words[0] == NO and not sentence.marks[0]
        if is_unclear:
            return []
        chosen |= {} if choice in denied else {choice.label.kind: choice}
        awaits = None
    return [] if awaits else list(chosen.values())


def denied_in(sentence: Sentence) -> list[Choice]:
    """Those that a negation reaches, as in "don't open six or seven", or a veto does."""
    vetoed = {sentence.clause_of(piece) for piece in sentence.pieces if piece.label is Marker.VETO}
    denied = {choice.start for choice in sentence.choices if sentence.clause_of(choice) in vetoed}
    is_denying = was_denied = False
    for piece in sentence.pieces:
        links = piece.label is Marker.EITHER or sentence.words[piece.start] in JOINERS
        if piece.label is Marker.NEGATION or (links and was_denied):
            is_denying = True
        elif isinstance(piece.label, Sense):
            denied |= {piece.start} if is_denying else set()
            was_denied, is_denying = is_denying, False
        elif piece.label not in (Marker.WISH, Marker.FILLER):
            is_denying = False
        if sentence.marks[piece.end - 1]:  # a comma may be only a pause: "don't open, seven"
            was_denied = False
    return [choice for choice in sentence.choices if choice.start in denied]


def _before_any_reason(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Whatever follows "seven, because" does not matter."""
    labels = [piece.label for piece in pieces]
    return pieces[: labels.index(Marker.REASON)] if Marker.REASON in labels else pieces


def _only_opens(choice: Choice, sentence: Sentence) -> bool:
    """As in "right, I'll go left"."""
    return choice.end == 1 and sentence.words[0] in SENTENCE_OPENERS
