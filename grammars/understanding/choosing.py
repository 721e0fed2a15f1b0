"""Which choices a sentence may make: a suitcase, a card, a number of players."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from grammars.english import (
    ANY,
    ARTICLE,
    JOINERS,
    NO,
    NOT,
    OTHER,
    PRONOUN,
    SENTENCE_OPENERS,
    UPSHOT,
)
from grammars.understanding.lexicon import Marker, Sense
from grammars.understanding.sentence import Choice, Piece, Sentence, phrase_of
from grammars.understanding.signs import for_choice
from grammars.understanding.word_models import commonness, odds_of

_A_BARE_ANSWER = 2  # words; the fit has no table talk as short as this
_CLEAR_LEAD = 10  # in log odds, of a choice with no rival
_OF_A_DESCRIPTION = (
    *("clues", "clue lead", "loose words", "inner remarks"),
    *("headed", "vague head", "relative"),
)


def choose(sentence: Sentence) -> tuple[list[Choice], dict[str, float]]:
    """The likeliest choices, at most one of each kind, and the evidence that they are made."""
    plain, denied = plainly_chosen(sentence), denied_in(sentence)
    open_ = plain or [choice for choice in sentence.choices if choice not in denied]
    ranked = [(odds_of("choice", for_choice(sentence, choice)), choice) for choice in open_]
    ranked.sort(key=lambda one: one[0])
    if not ranked:
        return [], {}
    best = {choice.label.kind: (odds, choice) for odds, choice in ranked}.values()
    # Beside the likeliest, another kind counts if it is more likely made than not.
    found = [one for one in best if plain or one[0] >= min(0, ranked[-1][0])]
    found = [one for one in found if plain or not one[1].label.weak] or found
    leads = (
        odds - rival_odds
        for odds, choice in found
        for rival_odds, rival in ranked
        if rival.label.kind == choice.label.kind and phrase_of(rival) != phrase_of(choice)
    )
    wordings = [wording for _, choice in found for wording in sentence.wordings(choice)]
    return [choice for _, choice in found], {
        "whole": bool(plain),
        "choice odds": min(odds for odds, _ in found),
        "choice lead": min([_CLEAR_LEAD, *leads]),
        "weak choice": found[0][1].label.weak,
        "pronoun": sentence.words[found[0][1].start : found[0][1].end] == [PRONOUN],
        "choice words": sum(choice.end - choice.start for _, choice in found),
        "covered share": sum(c.end - c.start for _, c in found) / len(sentence.words),
        "commonness": commonness(wordings) if len(sentence.words) > _A_BARE_ANSWER else 0,
        "fillers": sentence.labels.count(Marker.FILLER),
        "adjectives": _adjectives(sentence, found[-1][1]),
        "choices left over": len(sentence.choices) - len(found),
        **{name: float(found[-1][1].slots.get(name, 0)) for name in _OF_A_DESCRIPTION},
    }


def plainly_chosen(sentence: Sentence) -> list[Choice]:
    """The last of each kind, if the other words only wish, hesitate, correct or deny another."""
    pieces, denied = _without_reasons(sentence), denied_in(sentence)
    never_plain = (None, Marker.VETO, Marker.ASIDE, Marker.REMARK, Marker.HUNCH)
    if any(piece.label in never_plain for piece in pieces):
        return []
    if any(piece.slots.get("inner remarks") for piece in pieces):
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
        gives_way = choice.label.weak and has_firm and not (earlier and corrects)
        if gives_way and not _is_a_further_pick(choice, sentence, denied):
            continue
        if choice in denied:
            is_unclear = earlier is not None and not differs
        elif earlier:
            is_unclear = differs and not (corrects or _only_opens(earlier, sentence))
        else:  # "no turbo" is not "no, turbo", nor "no wait turbo"
            is_bare_no = sentence.words[0] == NO and sentence.labels[1:2] != [Marker.CORRECTION]
            is_unclear = corrects and is_bare_no and not sentence.marks[0]
        if is_unclear:
            return []
        chosen |= {} if choice in denied else {choice.label.kind: choice}
        awaits = None
    return [] if awaits else list(chosen.values())


def denied_in(sentence: Sentence) -> list[Choice]:
    """Those that a negation reaches, as in "don't open six or seven", or a veto does."""
    stated = takewhile(lambda piece: piece.label is not Marker.REASON, sentence.pieces[1:])
    vetoes = (piece for piece in (sentence.pieces[0], *stated) if piece.label is Marker.VETO)
    vetoed, negated = set(map(sentence.clause_of, vetoes)), set(_negated(sentence))
    return [c for c in sentence.choices if c.start in negated or sentence.clause_of(c) in vetoed]


def _negated(sentence: Sentence) -> Iterator[int]:
    """Where each choice that a negation reaches begins."""
    is_denying = was_denied = is_a_ban = False
    unwanted: set[str] = set()  # as the race still is in "not the cars, crashing scares me"
    for piece in sentence.pieces:
        words, label = sentence.words[piece.start : piece.end], piece.label
        is_after_a_comma = bool(piece.start and sentence.marks[piece.start - 1])
        was_denied &= not is_after_a_comma  # it may be only a pause: "don't open, seven"
        if label is Marker.NEGATION:
            is_denying, is_a_ban = True, NOT in words
        elif was_denied and (label is Marker.EITHER or words[0] in JOINERS):
            is_denying = True
        elif isinstance(label, Sense):
            if was_denied := is_denying or label.phrase(piece.slots) in unwanted:
                unwanted.add(label.phrase(piece.slots))
                yield piece.start
            is_denying &= piece.slots.get("which") == ANY  # "without any cars"
        elif label is Marker.WISH:  # "don't go on, go back", and "skip six and go for five"
            is_denying &= not is_after_a_comma and (is_a_ban or not was_denied)
        elif label is not Marker.FILLER:
            is_denying = False
        if label is Marker.CORRECTION:
            unwanted.clear()


def _is_a_further_pick(choice: Choice, sentence: Sentence, denied: Sequence[Choice]) -> bool:
    """As in "back, and the last one", or "not the boat, the other one"."""
    firm = [other for other in sentence.choices if not other.label.weak]
    if choice.label.kind != "pick" or choice.slots.get("which") == "that":
        return False
    if all(other in denied for other in firm):
        return choice.slots.get("which") == OTHER
    is_joined = not set(JOINERS).isdisjoint(sentence.words[firm[-1].end : choice.start])
    return is_joined and all(other.label.leads_on for other in firm)


def _adjectives(sentence: Sentence, choice: Choice) -> int:
    """Unknown words that only stand between "the" and the choice."""
    before = [piece for piece in sentence.pieces if piece.end <= choice.start]
    count = len(list(takewhile(lambda piece: piece.label is None, reversed(before))))
    start = choice.start - count
    return count if start and sentence.words[start - 1] == ARTICLE else 0


def _without_reasons(sentence: Sentence) -> Sequence[Piece]:
    """Whatever follows "seven, because", or goes before ", so seven", does not matter."""
    pieces, labels = sentence.pieces, sentence.labels
    if Marker.REASON in labels:
        return pieces[: labels.index(Marker.REASON)]
    for place, piece in enumerate(pieces[1:], start=1):
        is_upshot = sentence.words[piece.start] == UPSHOT and sentence.marks[piece.start - 1]
        if is_upshot and sentence.choices and sentence.choices[-1].start > piece.start:
            return pieces[place:]
    return pieces


def _only_opens(choice: Choice, sentence: Sentence) -> bool:
    """As in "right, I'll go left"."""
    return choice.end == 1 and sentence.words[0] in SENTENCE_OPENERS
