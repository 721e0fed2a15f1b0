"""Fits every weight, chooses the thresholds, and prints results on speakers left out of both.

usage: python -m training CORPUS [--size SHARE] [--keep DIR] [--meaning]

It needs the `fit` and `dev` extras, flite and espeak-ng. It is seeded, and owes nothing to the
weights that it replaces: the first scenes are decided by the truth, and later ones by the scorer as
it has been fitted so far, so that the rows are those that the listener really meets.
"""

import argparse
import json
import multiprocessing
import pickle
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from training.corpus import FIT, TEST, THRESHOLDS
from training.korean import korean_rows
from training.projection import fit_projection
from training.race_scenes import race_scene
from training.report import outcomes, print_calibration, print_outcomes, text_outcomes
from training.speech_scenes import speech_scene
from training.talk import fit_meaning
from training.thresholds import choose_thresholds
from training.trees import Row, fit_trees
from training.witness import Witness, listen
from voice.deciding.scorer import WEIGHTS, Scorer, stored_weights
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.recogniser import Whisper

_ROUNDS = (50, 130, 220)  # scenes in each round of the fit; two in five are races
_DRILLS = {"words": 80, "sentences": 24, "talk": 80, "near words": 150, "children": 70}
_HELD_OUT = 30  # scenes for the thresholds, and as many again for the results
_KOREAN = 40
_TREES = {
    "meaning": 250,
    "whisper phrase": 450,
    "whisper transcript": 250,
    "whisper none of these": 200,
    "race": 450,
    "race review": 200,
    "race phrase": 60,
    "whisper primed": 200,
    "vosk transcript": 60,
}


class _Fit:
    def __init__(self, corpus: Path, size: float, keep: Path | None) -> None:
        self._corpus, self._size, self._keep = corpus, size, keep
        self._began, self._scenes = time.monotonic(), 0
        self._weights: dict = {"models": {}, "thresholds": {}}

    def run(self) -> None:
        rows = self._kept("meaning", lambda: fit_meaning(self._corpus, _each))
        self._kept("projection", lambda: fit_projection(self._corpus, _each))
        korean = self._kept("korean", lambda: _each(korean_rows, range(_KOREAN)))
        self._refit([*rows, *(row for some in korean[_KOREAN // 5 :] for row in some)])
        self._weights["thresholds"] = choose_thresholds(Scorer(self._weights), [])
        rows = []
        for count in _ROUNDS:
            rows += self._listen(FIT, count)[0]
            self._refit(rows)
        for drill, count in _DRILLS.items():
            rows += self._listen(FIT, count, drill=drill)[0]
            self._refit(rows)
        rows = self._listen(THRESHOLDS, _HELD_OUT)[0]
        self._weights["thresholds"] = choose_thresholds(Scorer(self._weights), rows)
        self._store()
        rows, found = self._listen(TEST, _HELD_OUT)
        scorer = Scorer(self._weights)
        print_outcomes([*found, *text_outcomes(self._corpus, scorer)])
        print_calibration(
            scorer, [*rows, *(row for some in korean[: _KOREAN // 5] for row in some)]
        )
        print("\nThresholds", *scorer.thresholds.items(), sep="\n")

    def _listen(
        self, part: str, count: int, drill: str = ""
    ) -> tuple[list[Row], list[tuple[str, str]]]:
        seeds = range(self._scenes, self._scenes + round(count * self._size))
        self._scenes = seeds.stop
        jobs = [(self._corpus, part, seed, self._weights, drill) for seed in seeds]
        heard = self._kept(f"{part} {seeds.start} to {seeds.stop}", lambda: _each(_hear, jobs))
        return [row for rows, _ in heard for row in rows], [o for _, some in heard for o in some]

    def _refit(self, rows: Sequence[Row]) -> None:
        names = sorted({row.model for row in rows})
        jobs = [[row for row in rows if row.model == name] for name in names]
        self._weights["models"] |= dict(zip(names, _each(_fit_model, jobs), strict=True))
        self._store()

    def _store(self) -> None:
        for name, stored in self._weights["models"].items():
            _write(name, stored)
        _write("thresholds", self._weights["thresholds"])

    def _kept(self, name: str, work: Callable):
        path = self._keep and self._keep / f"{name}.pickle"
        if path and path.exists():
            return pickle.loads(path.read_bytes())
        result = work()
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(result))
        print(f"{name}: done after {(time.monotonic() - self._began) / 60:.1f} minutes", flush=True)
        return result


def refit_meaning(corpus: Path) -> None:
    """What text means, alone. The other models weigh only sound, so they still hold."""
    _write("meaning", _fit_model(fit_meaning(corpus, _each)))
    print_outcomes(text_outcomes(corpus, Scorer(stored_weights())))


def _write(name: str, stored: object) -> None:
    text = json.dumps(stored, separators=(",", ":"), sort_keys=True)
    (WEIGHTS / f"{name.replace(' ', '_')}.json").write_text(text + "\n")


def _each(work: Callable, jobs: Sequence) -> list:
    """On every core, in new processes, which read the weights as they now stand."""
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(work, jobs, chunksize=1 + len(jobs) // 400)


def _fit_model(rows: Sequence[Row]) -> dict[str, object]:
    name = rows[0].model
    return fit_trees(rows, _TREES[name], is_directed=not name.endswith("none of these"))


def _hear(job: tuple[Path, str, int, dict, str]) -> tuple[list[Row], list[tuple[str, str]]]:
    corpus, part, seed, weights, drill = job
    rng = np.random.default_rng(seed)
    is_race = (
        seed % 5
        < {"": 2, "words": 1, "sentences": 0, "talk": 0, "near words": 3, "children": 5}[drill]
    )
    scene = (
        race_scene(corpus, part, rng, _whisper(), drill)
        if is_race
        else speech_scene(corpus, part, rng, drill)
    )
    witness = Witness(weights, scene, is_thorough=part == FIT and rng.random() < 0.08)
    decisions = listen(scene, _whisper(), witness)
    # At a table, other words stand for the cards, and the recogniser is not to learn from those.
    rows = [row for row in witness.rows if row.model.startswith("race") or not is_race]
    return rows, outcomes(scene.events, decisions)


@cache
def _whisper() -> Whisper:
    return Whisper(fetch_whisper(print))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--size", type=float, default=1.0, help="the share of the usual scenes")
    parser.add_argument("--keep", type=Path, help="keep each step's rows here, and use any found")
    parser.add_argument("--meaning", action="store_true", help="fit only what text means")
    options = parser.parse_args()
    if options.meaning:
        refit_meaning(options.corpus)
    else:
        _Fit(options.corpus, options.size, options.keep).run()
