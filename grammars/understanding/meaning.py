"""A sentence's commands: an exact phrase, or else the likelier of a choice and a request."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grammars.command import Command
from grammars.english import PRONOUN
from grammars.grammar import Grammar
from grammars.understanding.choosing import SURE, Choosing, choose, denied_in
from grammars.understanding.company import people_in
from grammars.understanding.lexicon import Marker, Sense, lexicon_of
from grammars.understanding.odds import weights_of
from grammars.understanding.requesting import requested
from grammars.understanding.sentence import Sentence
from grammars.understanding.spotting import PhraseTree
from grammars.understanding.words import meant, written_out

_MOST_WORDS, _MOST_LETTERS = 30, 400  # anything longer is talk
_NOT_FOR_THE_GAME = {Marker.NEGATION, Marker.VETO, Marker.REMARK, Marker.ASIDE}
_LEADS_TO_A_CHOICE = (Marker.WISH, Marker.NEGATION, Marker.CORRECTION)


@dataclass(frozen=True)
class Meaning:
    commands: tuple[Command, ...] = ()
    chance: float = 1.0  # that they were meant: 1 if every word is accounted for
    takes_back: bool = False  # it begins by correcting something said before
    is_choice: bool = False  # understood from talk as a move or a setting, and not as a request
    only_mentions: bool = False  # it names a choice, but to discuss it or rule it out
    rules_out: bool = False  # of those, as "not seven" does, or "do you want seven"
    is_unfinished: bool = False  # as "I want the" is

    @property
    def is_doubtful(self) -> bool:
        """Likely, but to be offered and not done."""
        return self.is_choice and self.chance < SURE


def prepare(grammar: Grammar) -> None:
    """Loads its words now, so that the first sentence need not wait for them."""
    if lexicon_of(grammar):
        weights_of("choice")


def primer(grammar: Grammar) -> tuple[str, frozenset[str]]:
    """For a recogniser: talk like that which it should expect, and the words that matter most."""
    lexicon = lexicon_of(grammar)
    return (lexicon.primer, lexicon.key_words) if lexicon else ("", frozenset())


def understand(text: str, grammar: Grammar) -> Meaning:
    """What can be told without knowing the game's state. "The first one" is left as a `pick`."""
    exact = grammar.parse(text)
    if exact and not (len(exact) > 1 and exact[-1].text == PRONOUN):
        return Meaning(exact)
    sentence = sentence_of(text, grammar)
    if sentence is None or (exact and len(sentence.choices) == len(exact)):  # not so "back one"
        return Meaning(exact)
    choosing, request = choose(sentence), requested(sentence, grammar)
    if choosing.chance < 1 and (count := people_in(sentence)):
        players = understand(f"{count} players", grammar).commands
        return Meaning(tuple(replace(command, is_exact=False) for command in players))
    is_all_request = request is not None and request.size == len(sentence.words)
    is_choice = choosing.chance >= (request.chance if request else 0) and not is_all_request
    if is_choice and (commands := _commands(choosing, sentence, grammar)):
        lead_in = sentence.labels[: sentence.labels.index(sentence.choices[0].label)]
        return Meaning(
            commands,
            choosing.chance,
            is_choice=True,
            takes_back=Marker.CORRECTION in lead_in,
        )
    return Meaning(
        request.commands if request else (),
        request.chance if request else 0.0,
        only_mentions=bool(sentence.choices) and not _NOT_FOR_THE_GAME.isdisjoint(sentence.labels),
        rules_out=bool(denied_in(sentence)),
        is_unfinished=_breaks_off(sentence, is_request=request is not None),
    )


def names_a_choice(text: str, grammar: Grammar) -> bool:
    """Whether or not it makes it."""
    sentence = sentence_of(text, grammar)
    return sentence is not None and bool(sentence.choices)


def named_in(
    text: str, names: Sequence[Sequence[str]], grammar: Grammar
) -> tuple[int, bool] | None:
    """Which of the choices with these names the sentence makes, and whether that is doubtful."""
    if not any(names) or (lexicon := lexicon_of(grammar)) is None:
        return None
    choices: PhraseTree[Sense] = PhraseTree()
    for place, own in enumerate(names):
        sense = Sense(str(place), kind="named")
        for name in own:
            choices.add(written_out(name, lexicon.rewrites), sense)
    sentence = sentence_of(text, grammar, choices)
    choosing = choose(sentence) if sentence else Choosing()
    return next(((int(c.label.means), choosing.chance < 1) for c in choosing.choices), None)


def sentence_of(
    text: str, grammar: Grammar, choices: PhraseTree[Sense] | None = None
) -> Sentence | None:
    lexicon = lexicon_of(grammar)
    if lexicon is None or len(text) > _MOST_LETTERS:
        return None
    words = meant(text, lexicon.rewrites, lexicon.words, lexicon.by_sound)
    return Sentence(words, lexicon, choices) if 0 < len(words) <= _MOST_WORDS else None


def _breaks_off(sentence: Sentence, is_request: bool) -> bool:
    if any(label in (None, Marker.REMARK, Marker.ASIDE) for label in sentence.labels):
        return False
    dangles = sentence.words[-1] in sentence.lexicon.dangling and not is_request
    return dangles or sentence.labels[-1] in _LEADS_TO_A_CHOICE


def _commands(choosing: Choosing, sentence: Sentence, grammar: Grammar) -> tuple[Command, ...]:
    """In the order of their kinds, whatever the order in which they were said."""
    speakers = [str(p.slots["player"]) for p in sentence.pieces if p.label is Marker.SPEAKER]
    in_order = sorted(choosing.choices, key=lambda c: sentence.lexicon.kinds.index(c.label.kind))
    return tuple(
        replace(command, player=command.player or next(iter(speakers), None))
        for choice in in_order
        for command in choice.label.commands(choice.slots, grammar)
    )
