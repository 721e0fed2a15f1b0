"""Fits the word models, and gathers the rows from which the scorer learns what text means.

Commands come from talk_examples.tsv and indirect_talk.yaml, which are model-written and
model-labelled. Talk that is not for the game comes from there too, and from real families.
"""

import json
import math
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from grammars import Command, Grammar, load_grammar
from grammars.understanding import understand, word_models
from grammars.understanding.choosing import denied_in
from grammars.understanding.describing import with_descriptions
from grammars.understanding.meaning import sentence_of
from grammars.understanding.requesting import keyed_in
from grammars.understanding.signs import fingerprint, for_choice, for_key, for_request
from training.corpus import FIT, FOLDS, TEST, THRESHOLDS, clips, families, rows_of
from training.indirect_talk import indirect_examples, reworded
from training.plain_talk import framed_requests, plain_descriptions, plain_sentences
from training.trees import Row
from voice.deciding.scorer import with_route

CONTEXTS = ("cruise", "bunnies", "cruise", "bunnies", "menu")
NOTHING = "-"
_NO_LABEL = ("recall", "pick", "which_way", "players")
_QUESTION = re.compile(
    r"(who|whose|which|how|why|(what|where)('s| is| are| was| do| did| can| have)"
    r"|can|could|is|are|am|did|does|has|will)\b[^.,!?]*"
)
_FEWEST_SEEN = 5  # times in the examples, so in three of them at least
# For each model: the inverse of the penalty on large weights, and the least weight that is kept.
_PENALTIES = {
    "choice": (0.25, 0.03),
    "addressed": (0.15, 0.04),
    "request": (1.5, 0.15),
    "key": (0.4, 0.04),
}
_COUNTED_IN = 10_000  # family lines, for how common a phrase is
# What one family line counts for, against one example: aloud, and typed.
_FAMILY_WEIGHT = {False: 12.0, True: 0.05}
_PLAIN = 1300  # sentences from each game's own words
_DESCRIPTIONS = {"cruise": 250, "bunnies": 50, "menu": 50}
_PLAIN_WEIGHT = 3  # the examples were written to be hard, and players mostly speak plainly


@dataclass(frozen=True)
class Line:
    context: str
    said: str
    means: str = NOTHING
    is_family: bool = False

    @property
    def fold(self) -> int:
        return _lot(self, FOLDS)

    @property
    def commands(self) -> tuple[Command, ...]:
        """What it should give. An exact phrase is a command, whoever it was said to."""
        grammar = load_grammar(self.context)
        if self.means == NOTHING:
            return grammar.parse(self.said)
        return understand(self.means, grammar)[0].commands


def is_same(got: Sequence[Command], meant: Sequence[Command]) -> bool:
    def plain(commands: Sequence[Command]) -> list[object]:
        return [
            (c.intent, {k: v for k, v in c.slots.items() if k != "bare"})
            + ((c.text,) if c.intent == "phrase" else (c.player,) if c.is_exact else (None,))
            for c in commands
        ]

    return plain(got) == plain(meant)


def is_unasked(commands: Sequence[Command]) -> bool:
    """Whether a game would heed them with no question before, as it would not a "yes"."""
    return any(command.intent not in ("yes", "no", "pick") for command in commands)


@cache
def examples(part: str) -> list[Line]:
    if part == TEST:
        rows = rows_of(Path(__file__).with_name("talk_held_out.tsv"))
        return [
            Line(**row | {"context": row["context"].replace("race", "bunnies")}) for row in rows
        ]
    lines = [Line(**row) for row in rows_of(Path(__file__).with_name("talk_examples.tsv"))]
    described = [replace(line, said=said) for line in lines for said in reworded(line.said)]
    lines += [*described, *(Line(*row) for row in indirect_examples())]
    return [line for line in lines if (_lot(line, 25) == 0) == (part == THRESHOLDS)]


@cache
def family_lines(corpus: Path, part: str) -> list[list[Line]]:
    """Each family's distinct lines, at some point in a game: and for the fit, always in the cruise
    too, which has the most words that they may use.

    A line of a word or two cannot be told from an answer, so it says nothing of what to ignore.
    """
    return [
        [
            Line(context, text, is_family=True)
            for text in dict.fromkeys(own)
            if text.count(" ") > 1
            for context in dict.fromkeys(
                [CONTEXTS[zlib.crc32(text.encode()) % len(CONTEXTS)], *CONTEXTS[: part == FIT]]
            )
        ]
        for own in families(corpus, part)
    ]


def fit_meaning(corpus: Path, each: Callable) -> list[Row]:
    """Writes the word models. Returns the scorer's rows, each weighed by models that never saw it.

    `each` maps a function over a list, with the weights that are stored at that moment.
    """
    folds = [[line for line in examples(FIT) if line.fold == n] for n in range(FOLDS)]
    for place, own in enumerate(family_lines(corpus, FIT)):
        folds[place % len(folds)] += own
    children = {c.text.capitalize() for c in clips(corpus, FIT) if c.kind == "child"}
    for line in (Line(c, said, is_family=True) for said in sorted(children) for c in CONTEXTS[:2]):
        folds[_lot(line, len(folds))].append(line)
    signs = [[one for some in each(_signs, _both_ways(fold)) for one in some] for fold in folds]
    # Or the word models would take every short, plain request for table talk.
    plain = [*_plain(seed=1), *(Line(*row) for row in framed_requests())]
    signs.append([one for some in each(_signs, plain) for one in some if _is_taught(*one)])
    others = [[s for fold in signs if fold is not own for s in fold] for own in signs[:-1]]
    *without, whole = each(_word_models, [*others, [s for fold in signs for s in fold]])
    rows = []
    for fold, models in zip(folds, without, strict=True):
        _store(models)
        rows += [row for some in each(_rows, _both_ways(fold)) for row in some]
    _store(whole)
    return rows + [row for some in each(_rows, _plain(seed=0)) for row in some]


def _plain(seed: int) -> list[Line]:
    """Each is labelled with itself."""
    return [
        Line(context, said, said)
        for context, count in _DESCRIPTIONS.items()
        for said in (
            *plain_sentences(context, _PLAIN, seed),
            *plain_descriptions(context, count, seed),
        )
    ]


def _is_talk(commands: Sequence[Command], is_whole: bool, grammar: Grammar) -> bool:
    """Whether a family's line shows what to ignore. "I need help" would be meant, at a game."""
    return is_unasked(commands) and not (is_whole and grammar.cost(commands) == "answer")


def _is_taught(model: str, _signs: set[str], truth: object, _is_family: bool) -> bool:
    """Plain sentences show only what is for the game, and add no request to those with examples."""
    if model == "request":
        return truth != NOTHING and truth in _labels()
    return model in ("addressed", "key") and bool(truth)


def _lot(line: Line, count: int) -> int:
    return zlib.crc32(f"{count} {line.said}".encode()) % count


def _both_ways(lines: Iterable[Line]) -> list[Line]:
    """Also without punctuation, which Vosk and many typists leave out. Family lines go one way."""
    found = []
    for line in lines:
        bare = replace(line, said=re.sub(r"[,.;:!?]", " ", line.said))
        if _QUESTION.fullmatch(line.said):  # as Whisper would write it
            line = replace(line, said=f"{line.said}?")
        found += [[bare, line, line][_lot(line, 3)]] if line.is_family else [line, bare]
    return found


def _signs(line: Line) -> list[tuple[str, set[str], object, bool]]:
    """For each model: the signs, the truth, and whether a family said it."""
    grammar = load_grammar(line.context)
    if not (sentence := sentence_of(line.said, grammar)):
        return []
    label = line.means.partition(" and ")[0]  # of "back and open 3", the step
    is_request = any(sense.means == label for sense in sentence.lexicon.senses)
    keyed = keyed_in(sentence, grammar)
    sentence = sentence if keyed and keyed[0].is_whole else with_descriptions(sentence)
    is_move = grammar.is_move(grammar.parse(line.means))
    signs = for_request(sentence, [request.key for request in keyed])
    found = [
        ("request", signs, label if is_request else NOTHING),
        ("addressed", signs, line.means != NOTHING and bool(line.commands)),
    ]
    keyed = [r for r in keyed if not line.is_family or _is_talk(r.commands, r.is_whole, grammar)]
    for request in keyed[:2]:
        truth = is_same(request.commands, line.commands)
        # The examples have no label for a rare request, so one of those may be right after all.
        if truth or line.is_family or line.means == NOTHING or request.means in _labels():
            found.append(("key", for_key(sentence, request.means, request.covered), truth))
    phrases = {request.phrase(sentence) for request in keyed}
    unasked = (c for c in sentence.choices if c.label.intent != "pick" or "clues" in c.slots)
    phrases.update(phrase for choice in unasked for phrase in sentence.wordings(choice))
    found.append(("commonness", phrases, line.context))
    meant = (
        []
        if (is_request and not is_move) or line.means == NOTHING
        else [c.effect for c in line.commands]
    )
    choices = [choice for choice in sentence.choices if choice not in denied_in(sentence)]
    truths = [
        any(c.effect in meant for c in choice.label.commands(choice.slots, grammar))
        for choice in choices
    ]
    if is_move and not any(truths):  # only the game knows, but "the last one" is likely to be it
        truths = [choice.label.intent in _NO_LABEL for choice in choices]
    # A move in words that the lexicon lacks says nothing about the choices that it did spot.
    if any(truths) or not meant:
        found += [
            ("choice", for_choice(sentence, choice), truth)
            for choice, truth in zip(choices, truths, strict=True)
            if truth or not (meant and choice.label.kind == "players")  # "cruise, for two of us"
        ]
    return [(*one, line.is_family) for one in found]


@cache
def _labels() -> set[str]:
    return {line.means for line in examples(FIT)}


def _commonness(signs: Sequence[tuple[str, set[str], object, bool]]) -> dict[str, float]:
    """The log of how often families use each phrase, in a game that listens for it."""
    own = [(some, context) for name, some, context, real in signs if name == "commonness" and real]
    lines = Counter(context for _, context in own)
    counts = Counter((phrase, context) for some, context in own for phrase in some)
    rates: dict[str, float] = {}
    for (phrase, context), count in counts.items():
        rates[phrase] = max(rates.get(phrase, 0), _COUNTED_IN * count / lines[context])
    return {phrase: round(math.log1p(rate), 1) for phrase, rate in rates.items()}


def _word_models(signs: Sequence[tuple[str, set[str], object, bool]]) -> dict[str, object]:
    """Only a sign of the examples gets a weight, so none belongs to a word of the families."""
    models: dict[str, object] = {"fingerprint": fingerprint(), "commonness": _commonness(signs)}
    for name, (inverse_penalty, least) in _PENALTIES.items():
        own = [one[1:] for one in signs if one[0] == name]
        seen = Counter(sign for some, _, is_family in own if not is_family for sign in some)
        table = (columns := DictVectorizer()).fit_transform(
            {sign: 1 for sign in sorted(some) if seen[sign] >= _FEWEST_SEEN} for some, *_ in own
        )
        model = LogisticRegression(C=inverse_penalty, fit_intercept=False, max_iter=300)
        model.fit(table, [truth for _, truth, _ in own])
        by_sign = {
            sign: {
                label: round(float(weight), 2)
                for label, weight in zip(model.classes_[-len(weights) :], weights, strict=True)
                if abs(weight) >= least or sign == "constant"
            }
            for sign, weights in zip(columns.feature_names_, model.coef_.T, strict=True)
        }
        models[name] = {sign: w.get(True, w) for sign, w in by_sign.items() if w}
    return models


def _store(models: dict[str, object]) -> None:
    word_models.WEIGHTS.write_text(json.dumps(models, separators=(",", ":"), sort_keys=True) + "\n")
    word_models.weights.cache_clear()


def _rows(line: Line) -> list[Row]:
    rows, meant, grammar = [], line.commands, load_grammar(line.context)
    for meaning in understand(line.said, grammar):
        if not meaning.evidence:
            continue
        truth, evidence = is_same(meaning.commands, meant), dict(meaning.evidence)
        is_rare = "key words" in evidence and "request odds" not in evidence
        if is_rare and not (truth or line.is_family):
            continue  # the examples have no label for such a request
        if {"move", "go_to"} <= {c.intent for c in (*meaning.commands, *meant)}:
            continue  # only the game knows which way an animal is
        is_unlabelled = any(command.intent in _NO_LABEL for command in meaning.commands)
        if is_unlabelled and not line.is_family and meant and not truth:
            continue  # only the game knows whether it comes to the same
        if line.is_family and not _is_talk(meaning.commands, meaning.is_whole, grammar):
            continue
        views = [(evidence, 1.0)]
        if evidence.get("key words") and not is_rare:  # so it stands in for the rare requests
            views.append(({k: v for k, v in evidence.items() if k != "request odds"}, 0.3))
        for is_typed, family_weight in _FAMILY_WEIGHT.items():
            weight = (
                family_weight if line.is_family else _PLAIN_WEIGHT ** (truth and meaning.is_whole)
            )
            rows += [Row("meaning", with_route(v, is_typed), truth, weight * w) for v, w in views]
    return rows
