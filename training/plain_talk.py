"""Sentences drawn from the games' own words. The written examples are hard, and lack these."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from grammars import load_grammar
from grammars.understanding import understand
from grammars.understanding.lexicon import Lexicon, expanded, lexicon_of
from grammars.understanding.spotting import PhraseTree
from training.corpus import one_of

_WISHES = ("", "", "I want", "can I have", "let's try", "I'll take", "no wait,", "um,", "I pick")
_FRAMES = ("{}", "{}", "{} please", "um, {}", "okay, {}", "sorry, {}", "{} now")
_OF_A_LINE = 8  # wordings of one line of key phrases
_SHAPES = (
    *("the {clue}", "the {trait} {clue}", "the {clue} one", "the {trait} {clue} thing"),
    *("the one with the {clue}", "the {trait} one that has {clue}", "the thing that is {clue}"),
)
_DENIALS = ("not", "not", "don't", "no more", "do you want", "it was", "you said")


@cache
def plain_sentences(context: str, count: int, seed: int) -> list[str]:
    """Choices and requests in which every word counts, each kind about as often as another."""
    grammar, rng, found = load_grammar(context), np.random.default_rng(seed), []
    choices, requests = _phrases(context)
    while len(found) < count:
        is_choice = rng.random() < 0.45
        said = _filled_in(
            one_of(rng, one_of(rng, choices if is_choice else requests)), context, rng
        )
        said = f"{one_of(rng, _WISHES)} {said}".strip() if is_choice else said
        meaning = understand(said, grammar)[0]
        found += [said] if meaning.commands and meaning.evidence and meaning.is_whole else []
    return found


def framed_requests() -> Iterator[tuple[str, str, str]]:
    """Key phrases that stand alone, so that none is strange to the word models.

    Gives each context, sentence and plain phrase.
    """
    rng, done = np.random.default_rng(2), set()
    for context in ("cruise", "bunnies", "menu"):
        lexicon = _lexicon(context)
        for (place, _), phrases in _by_label(lexicon.requests).items():
            key = lexicon.keys[place]
            if key.parts > 1 or "{" in key.sense.means:
                continue
            for words in rng.permutation(np.array([" ".join(p) for p in phrases]))[:_OF_A_LINE]:
                said = _filled_in(words.split(), context, rng)
                if words not in done:
                    done.add(words)
                    yield context, one_of(rng, _FRAMES).format(said), key.sense.means


def plain_descriptions(context: str, count: int, seed: int) -> Iterator[str]:
    """A clue or two for one thing, in the shapes that descriptions take."""
    grammar, rng = load_grammar(context), np.random.default_rng(seed)
    things = [
        (sense.clues[value], sense.traits.get(value) or sense.clues[value])
        for sense in _lexicon(context).descriptions
        for value in sense.clues
    ]
    for _ in range(count):
        clue, trait = (one_of(rng, list(expanded(own))) for own in one_of(rng, things))
        said = f"{one_of(rng, _WISHES)} {one_of(rng, _SHAPES).format(clue=clue, trait=trait)}"
        meaning = understand(said, grammar)[0]
        if meaning.evidence.get("clues") and meaning.is_whole:
            yield said.strip()


def wish(word: str, rng: np.random.Generator) -> str:
    return f"{one_of(rng, (*filter(None, _WISHES), 'open open', 'no wait,', 'no, I mean'))} {word}"


def denial(word: str, rng: np.random.Generator) -> str:
    return f"{one_of(rng, _DENIALS)} {word}"


@cache
def _phrases(context: str) -> tuple[list[list[list[str]]], list[list[list[str]]]]:
    """The shortest wordings of each choice, the game's own several times over, and each request."""
    lexicon = _lexicon(context)
    choices, requests = _by_label(lexicon.choices), _by_label(lexicon.requests)
    by_sense: dict[object, list[list[str]]] = {}
    for (key, _), phrases in requests.items():
        if lexicon.keys[key].parts == 1:
            by_sense.setdefault(lexicon.keys[key].sense, []).extend(phrases[:6])
    own = [p[:8] for sense, p in choices.items() if sense.kind in lexicon.kinds[:2]]
    own += 2 * [p[:8] for sense, p in choices.items() if sense.kind == "pick"]  # one for them all
    return [*own * 3, *(p[:8] for p in choices.values())], list(by_sense.values())


def _filled_in(words: list[str], context: str, rng: np.random.Generator) -> str:
    def phrase(name: str) -> str:
        wordings = one_of(rng, list(_by_label(_lexicon(context).lists[name]).values()))
        return _filled_in(wordings[int(len(wordings) * rng.random() ** 3)], context, rng)

    return " ".join(phrase(word[1:]) if word.startswith("{") else word for word in words)


def _by_label(tree: PhraseTree) -> dict:
    """Each label's phrases, shortest first. A list's name begins with a brace."""
    found: dict = {}
    paths = [([], tree)]
    for words, node in paths:
        for label in node.labels:
            found.setdefault(label, []).append(words)
        paths += [([*words, word], later) for word, later in node.after_word.items()]
        paths += [([*words, "{" + name], later) for name, later in node.after_list.items()]
    return found


def _lexicon(context: str) -> Lexicon:
    lexicon = lexicon_of(load_grammar(context))
    assert lexicon
    return lexicon
