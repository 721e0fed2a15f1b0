"""How often the speaker wakes when asked, and when not.

usage: python -m benchmarks.waking CORPUS

CORPUS is a folder of 16 kHz clips with an index.tsv of file and kind. None may be a wake phrase.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from grammars import load_grammar
from tests.support.recordings import spoken, with_pauses
from voice.audio import RATE
from voice.audio.files import read_mono
from voice.fixtures.generate.speech_programs import FLITE_VOICES
from voice.hearing.listener import Listener
from voice.recognisers.registry import open_recogniser
from voice.smart_speaker.waking import wake_in

VOICES = (*FLITE_VOICES, "en-us", "en-us+f3", "en-gb-x-rp", "en+f1")
PHRASES = {
    "let's play": None,
    "let's play bunnies": "bunnies",
    "let's play crash test bunnies": "bunnies",
    "let's play cruise": "cruise",
    "let's play critter cruise": "cruise",
}
# None of these is among the decoys in the wake grammar.
NEAR_MISSES = (
    *("let's pretend", "let's dance", "less clay", "best buy", "ice tray", "Leslie"),
    *("let's play chess", "let's play hide and seek", "I want to play", "don't play with that"),
)


def woken(recogniser, audio):
    listener = Listener(recogniser, load_grammar("wake"))
    heard = listener.feed(with_pauses(audio)[:, None]) + listener.flush()
    return list(filter(None, map(wake_in, heard)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--kinds", default="child,adult,noise")
    given = parser.parse_args()
    recogniser = open_recogniser("whisper")
    for phrase, game in PHRASES.items():
        games = [
            [c.slots.get("game") for c in woken(recogniser, spoken(phrase, v))] for v in VOICES
        ]
        print(f"{phrase}: right for {games.count([game])} of {len(VOICES)} synthetic voices")
    for phrase in NEAR_MISSES:
        count = sum(bool(woken(recogniser, spoken(phrase, voice))) for voice in VOICES)
        print(f"{phrase}: wrongly woken by {count} of {len(VOICES)}")
    clips, seconds, false = Counter(), Counter(), Counter()
    with (given.corpus / "index.tsv").open() as index:
        for row in csv.DictReader(index, delimiter="\t"):
            if (kind := row["kind"]) in given.kinds.split(","):
                audio = read_mono(given.corpus / row["file"])
                clips[kind] += 1
                seconds[kind] += len(audio) / RATE
                false[kind] += len(woken(recogniser, audio))
    for kind, count in clips.items():
        print(f"{kind}: {false[kind]} wakes in {count} clips, {seconds[kind] / 60:.0f} minutes")


if __name__ == "__main__":
    main()
