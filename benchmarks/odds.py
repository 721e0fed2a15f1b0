"""Fits the weights in voice/recognisers/whisper/odds.py to a crowd of synthetic voices.

usage: python -m benchmarks.odds [--utterances N]

It prints the weights, to be pasted in. The default takes about half an hour on two cores, and
downloads three Piper voices. Piper is not seeded, so the weights differ a little between runs.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import patch

import numpy as np

from benchmarks import crowd
from benchmarks.phrases import effects, listen
from tests.support.scenes import whisper
from voice.recognisers.whisper import odds as whisper_odds


def hearings(seed):
    """For each second hearing of one utterance: its finalists' evidence, and which were right."""
    rng = np.random.default_rng(seed)
    grammar, text = crowd.script(rng)
    with patch.object(whisper_odds, "evidence", wraps=whisper_odds.evidence) as asked:
        listen(whisper(), grammar, crowd.utterance(text, rng))
    finalists = {}
    for call in asked.call_args_list:
        hinted, _, heard, _ = call.args
        signs = whisper_odds.evidence(*call.args)
        right = effects(hinted.commands) == effects(grammar.parse(text))
        right &= grammar.name != "list" or hinted.text == text
        finalists.setdefault(id(heard), []).append([*map(signs.get, whisper_odds.WEIGHTS), right])
    return [np.array(rows, float) for rows in finalists.values()]


def regression(rows):
    """Logistic, by Newton's method, with a slight pull towards zero. The last column is truth."""
    signs, right = rows[:, :-1], rows[:, -1]
    weights = np.zeros(signs.shape[1])
    for _ in range(15):
        chance = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * chance * (1 - chance)) @ signs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (right - chance) - weights)
    return weights


def fit(every):
    """Only a hearing's best finalist is ever played, so a first fit picks those for a second."""
    rough = regression(np.vstack(every))
    return regression(np.array([rows[np.argmax(rows[:, :-1] @ rough)] for rows in every]))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--utterances", type=int, default=7000)
    seeds = range(parser.parse_args().utterances)
    with ProcessPoolExecutor() as pool:
        every = [rows for some in pool.map(hearings, seeds, chunksize=20) for rows in some]
    weights = dict(zip(whisper_odds.WEIGHTS, fit(every).round(2).tolist(), strict=True))
    print(json.dumps(weights, indent=4))


if __name__ == "__main__":
    main()
