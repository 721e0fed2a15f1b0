"""Fits the weights in grammars/talk/weights.json. It needs the `fit` extra.

usage: python -m benchmarks.talk_odds

Run it after changing `grammars/understanding/evidence.py`, the markers or talk_examples.tsv. Those
examples are model-written and model-labelled. Each is also fitted without its punctuation, which
Vosk and many typists leave out.
"""

import csv
import json
import re
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from grammars import load_grammar
from grammars.understanding.choosing import denied_in
from grammars.understanding.evidence import for_choice, for_request
from grammars.understanding.meaning import sentence_of
from grammars.understanding.odds import NO_REQUEST, WEIGHTS
from grammars.understanding.requesting import keyed_in

EXAMPLES = Path(__file__).with_name("talk_examples.tsv")
FEWEST_SEEN = 3  # so in two examples at least
# For each model: the inverse of the penalty on large weights, and the least weight that is kept.
CHOICE, REQUEST = (0.25, 0.02), (1.5, 0.06)


def examples():
    with EXAMPLES.open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            grammar = load_grammar(row["context"])
            for said in (row["said"], re.sub(r"[,.;:!?]", " ", row["said"])):
                if sentence := sentence_of(said, grammar):
                    yield sentence, grammar, row["means"]


def effects(commands):
    return [command.effect for command in commands]


def fitted(signs, labels, inverse_penalty, least):
    """For each label, the weights of the signs."""
    seen = Counter(sign for some in signs for sign in some)
    rows = [{sign: 1 for sign in sorted(some) if seen[sign] >= FEWEST_SEEN} for some in signs]
    matrix = (vectoriser := DictVectorizer()).fit_transform(rows)
    model = LogisticRegression(C=inverse_penalty, fit_intercept=False, max_iter=300)
    model.fit(matrix, labels)
    return {
        label: {
            sign: round(float(weight), 2)
            for sign, weight in zip(vectoriser.feature_names_, weights, strict=True)
            if abs(weight) >= least or sign == "constant"
        }
        for label, weights in zip(model.classes_[-len(model.coef_) :], model.coef_, strict=True)
    }


def main():
    choices, requests = [], []
    for sentence, grammar, means in examples():
        is_request = any(sense.means == means for sense in sentence.lexicon.senses)
        meant = [] if is_request else effects(grammar.parse(means))
        keyed = [request.key for request in keyed_in(sentence, grammar)]
        requests.append((for_request(sentence, keyed), means if is_request else NO_REQUEST))
        labels = [
            any(effect in meant for effect in effects(choice.label.commands(choice.slots, grammar)))
            for choice in sentence.choices
        ]
        # A move in words that the lexicon lacks says nothing about the choices that it did spot.
        for choice, label in (
            zip(sentence.choices, labels, strict=True) if any(labels) or not meant else ()
        ):
            if choice not in denied_in(sentence):
                choices.append((for_choice(sentence, choice), label))
    by_sign = {}
    for means, weights in fitted(*zip(*requests, strict=True), *REQUEST).items():
        for sign, weight in weights.items():
            by_sign.setdefault(sign, {})[means] = weight
    models = {"choice": fitted(*zip(*choices, strict=True), *CHOICE)[True], "request": by_sign}
    WEIGHTS.write_text(json.dumps(models, separators=(",", ":"), sort_keys=True) + "\n")
    print(f"{len(choices)} choices and {len(requests)} sentences fitted; {WEIGHTS} is written.")


if __name__ == "__main__":
    main()
