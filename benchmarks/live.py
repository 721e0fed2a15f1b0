"""How quick and how light a live game is, on a private sound server. Linux only.

usage: python -m benchmarks.live [PART ...] [--corpus DIR]

The game runs as a process of its own, and is measured from outside. Exit status 1 if a figure
misses its bar. --corpus names a folder whose index.tsv has `file` and `text` columns: its
recordings of "left" and "right" are spoken instead of synthetic voices.
"""

import argparse
import csv
import json
import os
import queue
import random
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks.baselines import vosk_baseline, whisper_baseline
from engine.cruise.rules import Cruise
from engine.seats import COLOURS
from grammars.text import NUMBER_WORDS
from tests.support.recordings import FLITE_VOICES, spoken
from tests.support.running import Running
from tests.support.virtual_audio import MICROPHONES, VirtualAudio
from voice.audio import RATE
from voice.audio.files import AudioWriter, read_mono

HAND = ["left", "straight", "right"] * 3 + ["turbo"]
HISS = 1e-3  # a quiet room, about 35 dB under a voice
FRAME = RATE // 100
RACES = 10  # of six measured words each


def family(pid):
    """The game and its synthesiser."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for task in tasks for child in task.read_text().split())]


def cpu_seconds(pid):
    stats = (Path(f"/proc/{p}/stat").read_text().rpartition(")")[2].split() for p in family(pid))
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid):
    pages = sum(int(Path(f"/proc/{p}/statm").read_text().split()[1]) for p in family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def loud_frames(audio, below_peak_db):
    power = (audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1)
    return np.flatnonzero(power > power.max() * 10 ** (-below_peak_db / 10))


def at_speaking_level(clip):
    loud = loud_frames(clip, 28)
    return clip * (0.06 / clip[loud[0] * FRAME : (loud[-1] + 1) * FRAME].std())


def hiss(seconds):
    return HISS * np.random.default_rng(0).standard_normal(round(seconds * RATE), np.float32)


@contextmanager
def game_on(audio, *args):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"version": 1, "played": {"bunnies": 9}}))
        env = (audio.env if audio else os.environ) | {"PLAYBYEAR_HOME": home}
        with Running("play", *args, env=env) as game:
            yield game


def next_call(game):
    while (
        not game.next("say")["text"]
        .lower()
        .rstrip(".")
        .endswith(("coin", "block", "clear", "dice"))
    ):
        pass


def confirmation(words):
    """From the last loud moment at the microphone to the first of the card's sound."""
    waits, unheard = [], 0
    with VirtualAudio() as audio:
        mic, speaker = audio.record(mic=0), audio.record()
        for _ in range(RACES):
            with game_on(audio, "bunnies", "--players", "red,blue", "--mic", "red=default") as game:
                game.type("red straight")
                game.next("card")
                for direction in ["left", "right"] * 3:
                    next_call(game)
                    time.sleep(0.4)
                    marks = len(mic.samples()), len(speaker.samples())
                    audio.speak(at_speaking_level(next(words[direction])))
                    try:
                        game.next("card", patience=1.5)
                    except queue.Empty:
                        unheard += 1
                        continue
                    time.sleep(0.25)
                    end = marks[0] + (loud_frames(mic.samples()[marks[0] :], 28)[-1] + 1) * FRAME
                    sounded = np.flatnonzero(np.abs(speaker.samples()[marks[1] :]) > 0.003)[0]
                    waits.append(speaker.time_of(marks[1] + sounded) - mic.time_of(end))
    yield f"words confirmed, of {len(waits) + unheard}", len(waits), None
    yield "end of word to confirming sound, median, ms", 1000 * np.median(waits), 400
    yield (
        "end of word to confirming sound, 95th percentile, ms",
        1000 * np.percentile(waits, 95),
        600,
    )


def four_microphones(_):
    """All four answer every call within half a second, and each is heard 15 dB down by the rest."""
    chance, peak = random.Random(1), 0
    mics = [f"--mic={colour}={mic}" for colour, mic in zip(COLOURS, MICROPHONES, strict=True)]
    with VirtualAudio() as audio, game_on(audio, "bunnies", "--seed", 1, *mics) as game:
        game.type("red turbo")
        game.next("say", saying="Go!")
        began, used = time.monotonic(), cpu_seconds(game.process.pid)
        for turn in range(9):
            next_call(game)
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
            with game_on(audio) as game:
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


def baselines(_):
    for comparison in (whisper_baseline(), vosk_baseline()):
        print(f"baselines: {comparison}", flush=True)
        yield (
            f"{comparison.what}, ours over stock",
            comparison.ours / comparison.stock,
            comparison.most,
        )


def race_words(corpus):
    if corpus is None:
        return {d: cycle([spoken(d, voice) for voice in FLITE_VOICES]) for d in ("left", "right")}
    with open(corpus / "index.tsv") as index:
        rows = list(csv.DictReader(index, delimiter="\t"))
    random.Random(1).shuffle(rows)
    files = {
        d: [corpus / row["file"] for row in rows if row["text"] == d] for d in ("left", "right")
    }
    return {d: filter(has_clear_end, map(read_mono, cycle(paths))) for d, paths in files.items()}


def has_clear_end(clip):
    """If noise runs on to a clip's end, the word would seem to end there, and the wait be short."""
    return loud_frames(clip, 28)[-1] < len(clip) // FRAME - 5


PARTS = [confirmation, four_microphones, quiet_room, warm_start, an_hour, baselines]


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(parts))
    parser.add_argument("--corpus", type=Path)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    words, missed = race_words(options.corpus), False
    for name in options.parts or parts:
        for figure, value, most in parts[name](words):
            verdict = (
                "" if most is None else f" ({'' if value <= most else 'MISSED: '}at most {most})"
            )
            missed |= most is not None and value > most
            print(f"{name}: {figure} = {value:.3g}{verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
