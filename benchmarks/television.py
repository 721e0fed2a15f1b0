"""What an hour of other people's talk does to each grammar, and what listening to it costs.

usage: python -m benchmarks.television CORPUS [--minutes 60] [--grammars bunnies,cruise,wake]

CORPUS/index.tsv has the columns file, kind and text; the kinds "sentence" and "child" are used.
They follow each other across a room, 20 dB under a player, with pauses of up to 0.6 s. Nobody has
given a command, so the listener does not know how loud the players are. Exit status 1 on any move
or wake, or for more than a quarter of a core.
"""

import argparse
import csv
import sys
import time
from pathlib import Path

import numpy as np

from grammars import load_grammar
from tests.support.scenes import across_a_room, hiss, whisper
from voice.audio import RATE
from voice.audio.files import read_mono
from voice.hearing.listener import Listener

LEVEL = 0.006
COSTLY = ("play", "stop", "steer", "take", "move", "go_to", "open", "wake")


def sentences(corpus):
    with (corpus / "index.tsv").open() as index:
        rows = [
            r for r in csv.DictReader(index, delimiter="\t") if r["kind"] in ("sentence", "child")
        ]
    for row in rows:
        audio = read_mono(corpus / row["file"])
        loud = np.flatnonzero(np.abs(audio) > 0.05 * np.abs(audio).max())
        yield (speech := audio[loud[0] : loud[-1]]) * np.float32(LEVEL / speech.std())


def minute_of(said, chance):
    talk = np.zeros(0, np.float32)
    while len(talk) < 60 * RATE:
        pause = chance.integers(round(0.6 * RATE))
        talk = np.concatenate([talk, np.pad(said[chance.integers(len(said))], (0, pause))])
    return hiss(across_a_room(talk[: 60 * RATE], direct_db=0))[:, None]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--grammars", default="bunnies,cruise,wake")
    options, missed = parser.parse_args(), False
    said = list(sentences(options.corpus))
    for seed, name in enumerate(options.grammars.split(",")):
        listener, heard, cpu = Listener(whisper(), load_grammar(name)), [], 0.0
        chance = np.random.default_rng(seed)
        for _ in range(options.minutes):
            audio, began = minute_of(said, chance), time.process_time()
            heard += listener.feed(audio)
            cpu += time.process_time() - began
        commands = [one.command for one in heard if one.command and one.command.intent != "talk"]
        moves = [command.text for command in commands if command.intent in COSTLY]
        share = 100 * cpu / listener.now
        print(
            f"{name}: {len(heard)} utterances, {len(commands)} commands, "
            f"{len(moves)} moves or wakes {moves}, {share:.1f}% of a core",
            flush=True,
        )
        missed |= bool(moves) or share > 25
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
