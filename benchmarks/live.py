"""How quick and how light a live game is, on a private sound server. Linux only.

usage: python -m benchmarks.live [PART ...] [--corpus DIR]

The game runs as a process of its own, and is measured from outside. Exit status 1 if a figure
misses its bar. The parts that need real voices run only with --corpus: see `real_voices.py`.
"""

import csv
import queue
import random
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.baselines import comparisons
from benchmarks.figures import run_parts
from benchmarks.processes import cpu_seconds, game_on, resident_mb
from benchmarks.races import (
    childrens_race,
    family_race,
    learned_word,
    signed_in_word,
    stranger_word,
)
from benchmarks.real_voices import at_speaking_level
from engine.cruise.rules import Cruise
from engine.seats import COLOURS
from grammars import load_grammar
from grammars.text import NUMBER_WORDS
from grammars.understanding import prepare
from tests.support.recordings import spoken
from tests.support.virtual_audio import MICROPHONES, VirtualAudio
from voice.audio import RATE
from voice.audio.files import AudioWriter
from voice.deciding.typed import decide_typed
from voice.fixtures.generate.speech_programs import FLITE_VOICES

EXAMPLES = Path(__file__).parents[1] / "training" / "talk_examples.tsv"
HAND = ["left", "straight", "right"] * 3 + ["turbo"]
HISS = 1e-3  # a quiet room, about 35 dB under a voice


def hiss(seconds):
    return HISS * np.random.default_rng(0).standard_normal(round(seconds * RATE), np.float32)


def four_microphones(_):
    """All four answer every call within half a second, and each is heard 15 dB down by the rest."""
    chance, peak = random.Random(1), 0
    mics = [f"--mic={colour}={mic}" for colour, mic in zip(COLOURS, MICROPHONES, strict=True)]
    with VirtualAudio() as audio, game_on(audio, "bunnies", "--seed", 1, *mics) as game:
        game.type("red turbo")
        game.next("say", saying="Go!")
        began, used = time.monotonic(), cpu_seconds(game.process.pid)
        for turn in range(9):
            game.next("call")
            voices = np.zeros((4, 2 * RATE), np.float32)
            for seat, voice in enumerate(FLITE_VOICES):
                word = at_speaking_level(spoken(HAND[(turn + seat) % 9], voice))
                start = round(chance.uniform(0, 0.5) * RATE)
                voices[seat, start : start + len(word)] = word
            for seat in range(4):
                heard = voices[seat] + 0.18 * (voices.sum(axis=0) - voices[seat])
                audio.speak(heard, seat, wait=False)
            peak = max(peak, resident_mb(game.process.pid))
        with suppress(queue.Empty):
            game.next("say", saying="stop", patience=3)
        share = (cpu_seconds(game.process.pid) - used) / (time.monotonic() - began)
        peak = max(peak, resident_mb(game.process.pid))
    lags = [
        e["at"] - e["decided"]
        for e in game.events
        if e["event"] == "heard" and e["channel"] is not None
    ]
    yield "cards played, of 36", sum(e["event"] == "card" for e in game.events) - 1, None
    yield "CPU, % of a core", 100 * share, 200
    yield "furthest behind the microphones, ms", 1000 * max(lags), 1500
    yield "behind the microphones in the last round, ms", 1000 * np.median(lags[-4:]), 600
    yield "resident memory, MB", peak, 450


def quiet_room(_):
    with VirtualAudio() as audio, game_on(audio, "cruise", "--players", "red") as game:
        game.type("pause")
        game.next("say", saying="Paused")
        audio.speak(hiss(45), wait=False)
        time.sleep(12)
        began, used = time.monotonic(), cpu_seconds(game.process.pid)
        time.sleep(30)
        share = (cpu_seconds(game.process.pid) - used) / (time.monotonic() - began)
    yield "CPU, % of a core", 100 * share, 5


def warm_start(_):
    waits = []
    with VirtualAudio() as audio:
        speaker = audio.record()
        for _ in range(6):
            time.sleep(0.5)
            mark, began = len(speaker.samples()), time.monotonic()
            with game_on(audio, music=False) as game:
                game.next("say")
                time.sleep(0.5)
            first = np.flatnonzero(np.abs(speaker.samples()[mark:]) > 0.003)[0]
            waits.append(speaker.time_of(mark + first) - began)
    yield "launch to first spoken word, slowest of 5, s", max(waits[1:]), 2


def an_hour(_):
    """One cruise, from a recording, in which someone opens the same wrong suitcase all hour."""
    peek = Cruise(["red"], seed=1)
    number = next(
        n for n in peek.remaining if (e := Cruise(["red"], 1).open(n)[0]).animal and not e.boarded
    )
    phrases = cycle(spoken(f"open suitcase {NUMBER_WORDS[number]}", v) for v in FLITE_VOICES)
    with tempfile.TemporaryDirectory() as folder:
        with AudioWriter(Path(folder, "hour.wav"), RATE, 1) as hour:
            for _ in range(370):
                block, phrase = hiss(10), at_speaking_level(next(phrases))
                block[RATE : RATE + len(phrase)] += phrase
                hour.write(block[:, None])
        args = ("cruise", "--players", "red", "--seed", 1, "--input", Path(folder, "hour.wav"))
        with game_on(None, *args) as game:
            resident = []
            for minute in (5, 60):
                while game.next("opened")["at"] < 60 * minute:
                    pass
                resident.append(resident_mb(game.process.pid))
    yield "resident memory after 60 minutes, MB", resident[1], 450
    yield "growth since minute 5, MB", resident[1] - resident[0], 10


def ordinary_talk(_):
    """CPU for each example sentence, and the memory of a cruise in which nobody uses a phrase."""
    with EXAMPLES.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    grammars = {name: load_grammar(name) for name in {row["context"] for row in rows}}
    for grammar in grammars.values():
        prepare(grammar)
    costs = []
    for row in rows:
        began = time.process_time()
        decide_typed(row["said"], grammars[row["context"]])
        costs.append(1000 * (time.process_time() - began))
    yield f"CPU to understand a sentence, median of {len(rows)}, ms", np.median(costs), None
    yield "CPU to understand a sentence, slowest, ms", max(costs), 30
    moves = [row for row in rows if row["context"] == "cruise" and row["means"].startswith("open")]
    peak = 0
    with VirtualAudio() as audio, game_on(audio, "cruise", "--players", "red") as game:
        game.next("say")
        for row, voice in zip(random.Random(1).sample(moves, 20), cycle(FLITE_VOICES)):
            audio.speak(at_speaking_level(spoken(row["said"], voice)))
            for _ in range(10):
                time.sleep(0.25)
                peak = max(peak, resident_mb(game.process.pid))
    yield "suitcases opened by 20 sentences", sum(e["event"] == "opened" for e in game.events), None
    yield "resident memory, MB", peak, 500


def baselines(corpus):
    for comparison in comparisons(corpus):
        print(f"baselines: {comparison}", flush=True)
        yield (
            f"{comparison.what}, ours over stock",
            comparison.ours / comparison.stock,
            comparison.most,
        )


WITH_REAL_VOICES = {
    "two_children": childrens_race,
    "race_of_two": partial(family_race, size=2),
    "race_of_three": partial(family_race, size=3),
    "race_of_four": partial(family_race, size=4),
    **{part.__name__: part for part in (signed_in_word, learned_word, stranger_word)},
}
OTHERS = {
    part.__name__: part
    for part in (four_microphones, quiet_room, warm_start, an_hour, ordinary_talk, baselines)
}


if __name__ == "__main__":
    sys.exit(run_parts(__doc__, OTHERS, WITH_REAL_VOICES))
