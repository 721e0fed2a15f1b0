"""Fits every weight, chooses the thresholds, and prints results on speakers left out of both.

usage: python -m training CORPUS [--size SHARE] [--keep DIR] [--meaning] [--speech] [--races]

It needs the `fit` and `dev` extras, flite and espeak-ng. It is seeded, and owes nothing to the
weights that it replaces: the first scenes are decided by the truth, and later ones by the scorer as
it has been fitted so far, so that the rows are those that the listener really meets.
"""

import argparse
import copy
import json
import multiprocessing
import pickle
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from training.corpus import FIT, FOLDS_FILE, TEST, THRESHOLDS, clips, one_of
from training.korean import korean_rows
from training.language_model import store_trigrams, trigrams
from training.phonemes import fit_phonemes, store_pronunciations
from training.projection import fit_projection
from training.race_scenes import race_scene
from training.report import outcomes, print_calibration, print_outcomes, text_outcomes
from training.speech_scenes import speech_scene
from training.talk import fit_meaning
from training.thresholds import RACE_WORD_COSTS, choose_thresholds
from training.trees import Row, fit_trees
from training.witness import Witness, listen
from voice.deciding.scorer import WEIGHTS, Scorer, stored_weights
from voice.recognisers.whisper.language_model import LanguageModel
from voice.recognisers.whisper.model import fetch_whisper
from voice.recognisers.whisper.phonemes import PhonemeNetwork
from voice.recognisers.whisper.recogniser import Whisper

# Rounds of scenes, each with its drill or none. The scorer is fitted again after every round.
_SPEECH = (("", 40), ("", 90), ("", 150), ("words", 80), ("stutters", 20), ("sentences", 110))
_SPEECH += (("talk", 110), ("near words", 70), ("stumbles", 70), ("phrases", 60))
_RACES = (("", 20), ("", 52), ("", 88), ("words", 16), ("near words", 90), ("children", 70))
_RACES += (("", 60), ("near words", 80), ("children", 70), ("shouts", 70))
_RACES += (("synthetic shouts", 44),)
# For the thresholds, and again for the results: whether they are races, their drill, their seeds.
_HELD_OUT = ((False, "", range(24)), (True, "", range(36)))
_HELD_OUT += ((True, "near words", range(36, 60)), (True, "children", range(60, 80)))
_WITHOUT_PHONEMES = 0.06  # the share of scenes, since another Whisper has no such network
_PARTS = {
    "meaning": "what text means",
    "speech": "the phoneme network, and the recognisers' models",
    "races": "the phoneme network, the projection, and the race-word decoder's models",
}
_KOREAN = 40
_TREES = {
    "meaning": 400,
    "whisper phrase": 450,
    "whisper card": 120,
    "whisper transcript": 250,
    "whisper none of these": 200,
    "race": 800,
    "race review": 200,
    "race phrase": 60,
    "whisper primed": 200,
    "vosk transcript": 60,
}
_Heard = tuple[list[Row], list[tuple[str, str]]]  # a scene's rows and outcomes


@dataclass(frozen=True)
class _Job:
    corpus: Path
    part: str
    is_race: bool
    drill: str
    seed: int
    weights: dict


# For each fold, models that have never met its voices or sentences. Forked workers find them here.
_unbiased: list[tuple[PhonemeNetwork, np.ndarray]] = []


class _Fit:
    def __init__(self, corpus: Path, size: float, keep: Path | None) -> None:
        self._corpus, self._size, self._keep = corpus, size, keep
        self._began, self._weights = time.monotonic(), stored_weights()

    def run(self, parts: Collection[str]) -> None:
        """Parts left out keep their weights. The race words' were fitted to Whisper's verdicts."""
        if "meaning" in parts:
            self._refit(self._kept("meaning", lambda: fit_meaning(self._corpus, _each)))
            store_trigrams()
            store_pronunciations(_each)
        if "races" in parts:
            self._kept("projection", lambda: fit_projection(self._corpus, _each))
        rows, found, before = [], list[tuple[str, str]](), self._weights["thresholds"]
        if set(parts) != {"meaning"}:
            folds = self._kept("phonemes", lambda: fit_phonemes(self._corpus, _each))
            _unbiased[:] = ((PhonemeNetwork(own), trigrams(n)) for n, own in enumerate(folds))
        if "speech" in parts:
            korean = self._kept("korean", lambda: _each(korean_rows, range(_KOREAN)))
            self._refit([row for some in korean[_KOREAN // 5 :] for row in some])
            rows = [row for some in korean[: _KOREAN // 5] for row in some]
            scenes = self._fit_scenes("whisper", _SPEECH)
        if "races" in parts:
            self._fit_scenes("race", _RACES)
        if set(parts) != {"meaning"}:
            thresholds = choose_thresholds(Scorer(self._weights), self._held_out(THRESHOLDS)[0])
            for cost, row in thresholds.items():
                if ("races" if cost in RACE_WORD_COSTS else "speech") not in parts:
                    row |= before.get(cost, {})
            self._weights["thresholds"] = thresholds
            self._store()
            if "speech" in parts and self._keep:
                self._keep_folds(self._keep, scenes)
            tested, found = self._held_out(TEST)
            print_calibration(Scorer(self._weights), [*rows, *tested])
        print_outcomes([*found, *text_outcomes(self._corpus, Scorer(self._weights))])
        print("\nThresholds", *self._weights["thresholds"].items(), sep="\n")

    def _fit_scenes(self, models: str, rounds: Sequence[tuple[str, int]]) -> list[list[Row]]:
        """Fits afresh the models whose names begin so. Returns their rows, by each scene's seed."""
        others = {n: m for n, m in self._weights["models"].items() if not n.startswith(models)}
        self._weights = {
            "models": others,
            "thresholds": choose_thresholds(Scorer(self._weights), []),
        }
        scenes: list[list[Row]] = []
        for drill, count in rounds:
            seeds = range(len(scenes), len(scenes) + round(count * self._size))
            for rows, _ in self._listen(FIT, models == "race", seeds, drill):
                scenes.append([row for row in rows if row.model.startswith(models)])
            self._refit([row for rows in scenes for row in rows])
        return scenes

    def _keep_folds(self, folder: Path, scenes: Sequence[list[Row]]) -> None:
        """For benchmarks that cross-validate: the weights and network without each fold."""
        folds = [_fold(self._corpus, _chance(seed, False)) for seed in range(len(scenes))]
        kept = []
        for left_out, (network, _) in enumerate(_unbiased):
            others = (rows for rows, fold in zip(scenes, folds, strict=True) if fold != left_out)
            models = self._weights["models"] | _fit_models([row for rows in others for row in rows])
            kept.append((self._weights | {"models": models}, network))
        (folder / FOLDS_FILE).write_bytes(pickle.dumps(kept))

    def _held_out(self, part: str) -> tuple[list[Row], list[tuple[str, str]]]:
        rows, found = list[Row](), list[tuple[str, str]]()
        for is_race, drill, seeds in _HELD_OUT:
            for own, results in self._listen(part, is_race, seeds, drill):
                # At a table other words stand for the cards, which tells nothing of the recogniser.
                rows += [row for row in own if row.model.startswith("race") == is_race]
                found += results
        return rows, found

    def _listen(self, part: str, is_race: bool, seeds: range, drill: str = "") -> list[_Heard]:
        jobs = [_Job(self._corpus, part, is_race, drill, seed, self._weights) for seed in seeds]
        name = f"{part} {'races' if is_race else 'speech'} {seeds.start} to {seeds.stop}"
        return self._kept(name, lambda: _each(_hear, jobs))

    def _refit(self, rows: Sequence[Row]) -> None:
        self._weights["models"] |= _fit_models(rows)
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


def _write(name: str, stored: object) -> None:
    text = json.dumps(stored, separators=(",", ":"), sort_keys=True)
    (WEIGHTS / f"{name.replace(' ', '_')}.json").write_text(text + "\n")


def _each(work: Callable, jobs: Sequence) -> list:
    """On every core, in new processes, which read the weights as they now stand."""
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(work, jobs, chunksize=1 + len(jobs) // 400)


def _fit_models(rows: Sequence[Row]) -> dict[str, object]:
    names = sorted({row.model for row in rows})
    jobs = [[row for row in rows if row.model == name] for name in names]
    return dict(zip(names, _each(_fit_model, jobs), strict=True))


def _fit_model(rows: Sequence[Row]) -> dict[str, object]:
    name = rows[0].model
    return fit_trees(rows, _TREES[name], is_directed=not name.endswith("none of these"))


def _chance(seed: int, is_race: bool) -> np.random.Generator:
    return np.random.default_rng([seed, is_race])


def _fold(corpus: Path, rng: np.random.Generator) -> int:
    """A scene's first draw. A large fold serves more often."""
    return one_of(rng, clips(corpus, FIT)).fold


def _hear(job: _Job) -> _Heard:
    rng, whisper = _chance(job.seed, job.is_race), copy.copy(_whisper())
    fold = _fold(job.corpus, rng) if job.part == FIT else None
    if job.is_race:
        scene = race_scene(job.corpus, job.part, rng, whisper, job.drill, fold)
    else:
        scene = speech_scene(job.corpus, job.part, rng, job.drill, fold)
    if fold is not None:
        network, counts = _unbiased[fold]
        whisper.network = None if rng.random() < _WITHOUT_PHONEMES else network
        whisper.sentences = copy.copy(whisper.sentences)
        whisper.sentences.model = LanguageModel(counts)
    witness = Witness(job.weights, scene, is_thorough=job.part == FIT and rng.random() < 0.08)
    decisions = listen(scene, whisper, witness)
    return witness.rows, outcomes(scene.events, decisions)


@cache
def _whisper() -> Whisper:
    return Whisper(fetch_whisper(print))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--size", type=float, default=1.0, help="the share of the usual scenes")
    parser.add_argument("--keep", type=Path, help="keep each step's rows here, and use any found")
    for part, what in _PARTS.items():
        parser.add_argument(f"--{part}", action="store_true", help=f"fit only {what}")
    options = parser.parse_args()
    only = [part for part in _PARTS if getattr(options, part)]
    _Fit(options.corpus, options.size, options.keep).run(only or _PARTS)
