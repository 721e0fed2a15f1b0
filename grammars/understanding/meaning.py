"""Everything that a text may mean, each with the evidence for it. The scorer chooses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from grammars.command import Command, effects
from grammars.english import (
    DETERMINERS,
    NAMED_BY,
    OTHER,
    PRONOUN,
    is_in_another_alphabet,
    without_sound_notes,
)
from grammars.expectation import NOTHING_EXPECTED, Expectation, People
from grammars.grammar import Grammar
from grammars.introductions import Introductions
from grammars.people import with_colours
from grammars.understanding.choosing import choose, denied_in
from grammars.understanding.company import people_in
from grammars.understanding.describing import with_descriptions
from grammars.understanding.lexicon import Marker, Sense, lexicon_of
from grammars.understanding.requesting import keyed_in, requests_in
from grammars.understanding.sentence import Choice, Sentence, phrase_of
from grammars.understanding.signs import for_request
from grammars.understanding.spotting import PhraseTree
from grammars.understanding.word_models import odds_of, odds_of_requests, weights
from grammars.understanding.words import meant, written_out

_MOST_WORDS = 30  # anything longer is talk
_LEAD_ON = (Marker.WISH, Marker.NEGATION, Marker.CORRECTION)
_EXCLAIMS = "exclaim"  # the intent of a cheer or a groan, which never becomes a command


@dataclass(frozen=True)
class Meaning:
    commands: tuple[Command, ...] = ()
    evidence: Mapping[str, float] = field(default_factory=dict)  # a fixed phrase needs none
    takes_back: bool = False  # it begins by correcting something said before
    mentions: bool = False  # it names a choice, whether or not it makes it
    rules_out: bool = False  # as "not seven" does, or "do you want seven"
    is_unfinished: bool = False  # as "I want the" is
    exclaims: str = ""  # such as "cheer" or "groan", if it is no more than that

    @property
    def is_whole(self) -> bool:
        """Whether the commands account for every word."""
        return bool(self.evidence.get("whole", True))


def prepare(grammar: Grammar) -> None:
    """Loads its words now, so that the first sentence need not wait for them."""
    if lexicon_of(grammar):
        weights()


def primer(grammar: Grammar) -> str:
    """For a recogniser: talk like that which it should expect."""
    lexicon = lexicon_of(grammar)
    return lexicon.primer if lexicon else ""


def has_correction(text: str, grammar: Grammar) -> bool:
    """As "no, wait" has, though it does not yet say what is wanted instead."""
    sentence = sentence_of(text, grammar)
    return sentence is not None and Marker.CORRECTION in sentence.labels


def unfamiliar_words(text: str, grammar: Grammar) -> list[str]:
    """Words, and pairs of them, that mean nothing in the game yet and so can name something.

    A word that has other uses names it only as "the box one" or "the one with the box" does.
    """
    if (sentence := sentence_of(text, grammar)) is None:
        return []
    words, lexicon = sentence.words, sentence.lexicon
    loose = {p.start for p in sentence.pieces if p.label is None}
    glue = {p.start for p in sentence.pieces if p.label in (Marker.FILLER, Marker.REMARK)}
    glue |= {at for at, word in enumerate(words) if word in (*lexicon.everyday, *DETERMINERS)}
    pairs = (at for at in range(len(words) - 1) if loose & {at, at + 1} and not glue & {at, at + 1})
    new = [word for word in words if word not in lexicon.words]
    singular = (word.removesuffix("s") for word in new)
    nouns = [
        words[p.start]
        for p in sentence.pieces
        if p.label in (None, Marker.FILLER, Marker.WISH)
        and words[p.start] not in (*lexicon.everyday, *lexicon.dangling, *DETERMINERS, *new)
        and p.end == p.start + 1
    ]
    return [
        *(form.format(noun) for noun in nouns for form in NAMED_BY),
        *dict.fromkeys(word for word in (*new, *singular) if word not in lexicon.words),
        *(f"{words[at]} {words[at + 1]}" for at in pairs),
    ]


def understand(
    text: str, grammar: Grammar, expectation: Expectation = NOTHING_EXPECTED
) -> list[Meaning]:
    """The possible meanings. The last has no commands: it is the text as mere talk."""
    text = without_sound_notes(text)
    exact = grammar.parse(text)
    if exact and not (len(exact) > 1 and exact[-1].text == PRONOUN):
        return [Meaning(exact), Meaning()]
    if not exact and (people := expectation.people):
        return _among_people(text, grammar, expectation, people)
    sentence = sentence_of("in english" if is_in_another_alphabet(text) else text, grammar)
    if sentence is None or (exact and len(sentence.choices) == len(exact)):  # not so "back one"
        return [Meaning(exact)] * bool(exact) + [Meaning()]
    keyed = keyed_in(sentence, grammar)
    described = sentence if keyed and keyed[0].is_whole else with_descriptions(sentence)
    signs = for_request(described, [request.key for request in keyed])
    breaks_off = _breaks_off(sentence, is_request=bool(keyed) and keyed[0].is_whole)
    odds = {m: o for m, o in odds_of_requests(signs).items() if m in sentence.lexicon.broadest}
    is_named = any(not choice.label.weak for choice in described.choices)
    requests = requests_in(sentence, grammar, keyed, odds, is_named)
    found = [Meaning(*request, is_unfinished=breaks_off) for request in requests]
    if not (keyed and keyed[0].size == len(sentence.words)):
        found[:0] = _choices(described, grammar, odds)
    found = _with_answer(found, text, grammar, expectation)
    # A meaning that accounts for every word leaves no room for one that does not.
    found = [meaning for meaning in found if meaning.is_whole][:1] or found
    shared = _evidence(described, signs)
    cries = [m for m in found if m.commands and m.commands[0].intent == _EXCLAIMS]
    found = [meaning for meaning in found if meaning not in cries]
    likely = (m for m in cries if m.is_whole or m.evidence.get("request odds", 0) > 0)
    talk = Meaning(
        mentions=bool(sentence.choices),
        rules_out=bool(denied_in(described)),
        is_unfinished=breaks_off,
        exclaims=next((str(meaning.commands[0].about) for meaning in likely), ""),
    )
    return [*(replace(m, evidence=m.evidence and shared | dict(m.evidence)) for m in found), talk]


def sentence_of(
    text: str, grammar: Grammar, choices: PhraseTree[Sense] | None = None
) -> Sentence | None:
    lexicon = lexicon_of(grammar)
    if lexicon is None or text.count(" ") > 3 * _MOST_WORDS:  # even with its stutters dropped
        return None
    words = meant(text, lexicon.rewrites, lexicon.words, lexicon.by_sound)
    return Sentence(words, lexicon, choices) if 0 < len(words) <= _MOST_WORDS else None


def _among_people(
    text: str, grammar: Grammar, expectation: Expectation, people: People
) -> list[Meaning]:
    """A name or an age that is given in passing comes after whatever was asked with it."""
    lexicon = lexicon_of(grammar)
    introductions = Introductions(people, grammar.words, lexicon.words if lexicon else ())
    if command := introductions.command(text):
        return [Meaning((command,)), Meaning()]
    told, rest = introductions.in_passing(text)
    if told and (sentence := sentence_of(text, grammar)) and people_in(sentence):
        told, rest = (), text  # "me and my daughter, she's four"
    coloured = _with_colours(rest, people, grammar, expectation)
    found = [
        replace(m, commands=tuple(introductions.with_people(c, rest) for c in m.commands))
        for m in understand(coloured, grammar, replace(expectation, people=None))
    ]
    if told and found[0].is_whole and found[0].commands:
        own = (replace(command, player=command.player or expectation.turn) for command in told)
        return [replace(found[0], commands=(*found[0].commands, *own)), found[-1]]
    is_aside = found[-1].mentions and all(command.intent == "level" for command in told)
    return [Meaning(told), Meaning()] if told and not is_aside else found


def _with_colours(text: str, people: People, grammar: Grammar, expectation: Expectation) -> str:
    """The text with colours for names. A name that the game uses too, as Noah is, stays."""
    taken = grammar.words | {
        word for _, names in expectation.answers for word in " ".join(names).lower().split()
    }
    seats = {name: s for name, s in people.seats.items() if not taken.issuperset(name.split())}
    return with_colours(text, seats)


def _choices(sentence: Sentence, grammar: Grammar, odds: Mapping[str, float]) -> Iterator[Meaning]:
    choices, evidence = choose(sentence)
    if not evidence.get("whole") and (count := people_in(sentence)):
        players = understand(f"{count} players", grammar)[0].commands
        about = "little" if sentence.listed("young") else None
        yield Meaning(tuple(replace(command, about=about, is_exact=False) for command in players))
    elif commands := _commands(choices, sentence, grammar):
        # The word model may favour a request, another move, or a step that was not spotted.
        own = set(map(phrase_of, choices))
        evidence["rival odds"] = max(o for means, o in odds.items() if means not in own)
        lead_in = sentence.labels[: sentence.labels.index(sentence.choices[0].label)]
        yield Meaning(commands, evidence, takes_back=Marker.CORRECTION in lead_in)


def _with_answer(
    found: list[Meaning], text: str, grammar: Grammar, expectation: Expectation
) -> list[Meaning]:
    """The meanings, led by any answer that the text gives by the narrator's own name for it."""
    if not expectation.answers or (lexicon := lexicon_of(grammar)) is None:
        return found
    names: PhraseTree[Sense] = PhraseTree()
    kind = _kind_of(expectation.answers[0][0].text, grammar)
    for place, (_, own) in enumerate(expectation.answers):
        sense = Sense(str(place), kind=kind)
        for name in own:
            names.add(written_out(name, lexicon.rewrites), sense)
    sentence = sentence_of(text, grammar, names)
    choices, evidence = choose(sentence) if sentence else ([], {})
    commands = [
        replace(expectation.answers[int(c.label.means)][0], is_exact=False) for c in choices
    ]
    is_new = commands and not any(effects(commands)[0] in effects(m.commands) for m in found)
    if not (sentence and is_new):
        return found
    # Here the narrator's words are known ones, and no sign of table talk.
    named = {sentence.words[choice.end - 1] for choice in sentence.choices}
    signs = {sign for sign in for_request(sentence, []) if named.isdisjoint(sign.split())}
    evidence = _evidence(sentence, signs) | evidence
    return [Meaning(tuple(commands), evidence), *found]


@lru_cache(maxsize=256)
def _kind_of(phrase: str, grammar: Grammar) -> str:
    """The word models know how a card is chosen, and so how a penguin is."""
    sentence = sentence_of(phrase, grammar)
    return sentence.choices[0].label.kind if sentence and sentence.choices else "named"


def _evidence(sentence: Sentence, signs: set[str]) -> dict[str, float]:
    words, labels = sentence.words, sentence.labels
    first = labels.index(sentence.choices[0].label) if sentence.choices else 0
    return {
        "words": len(words),
        "unknown words": labels.count(None),
        "stray words": sum(
            words[piece.start] not in sentence.lexicon.words
            for piece in sentence.pieces
            if piece.label is None
        ),
        "remarks": labels.count(Marker.REMARK),
        "wishes": labels.count(Marker.WISH),
        "wishes first": labels[:first].count(Marker.WISH),
        "words after": len(words) - sentence.choices[-1].end if sentence.choices else 0,
        "dangles": words[-1] in sentence.lexicon.dangling,
        "for a person": Marker.VETO in labels or Marker.ASIDE in labels,
        "question": sentence.marks[-1] == "?",
        "addressed odds": odds_of("addressed", signs),
    }


def _breaks_off(sentence: Sentence, is_request: bool) -> bool:
    if any(label in (None, Marker.REMARK, Marker.ASIDE) for label in sentence.labels):
        return False
    dangles = sentence.words[-1] in sentence.lexicon.dangling and not is_request
    wants = Marker.WISH in sentence.labels and not (sentence.choices or is_request)
    return dangles or wants or sentence.labels[-1] in _LEAD_ON


def _commands(choices: list[Choice], sentence: Sentence, grammar: Grammar) -> tuple[Command, ...]:
    """In the order of their kinds, whatever the order in which they were said."""
    speakers = [str(p.slots["player"]) for p in sentence.pieces if p.label is Marker.SPEAKER]
    in_order = sorted(choices, key=lambda c: sentence.lexicon.kinds.index(c.label.kind))
    commands = [c for choice in in_order for c in choice.label.commands(choice.slots, grammar)]
    named = [choice for choice in sentence.choices if not choice.label.weak]
    if named and [command.about for command in commands] == [OTHER]:
        commands = [replace(commands[0], about=f"{OTHER} {phrase_of(named[-1])}")]
    return tuple(replace(c, player=c.player or next(iter(speakers), None)) for c in commands)
