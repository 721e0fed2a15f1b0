"""How often each of the five race words is heard, in synthetic voices.

usage: python -m benchmarks.cards [--tuning]

`--tuning` takes a second set of voices. The scorer's fit has voices of the same synthesisers.
Exit status 1 if "turbo" is more than five points behind the mean of the others.
"""

import argparse
import sys

import numpy as np

from benchmarks.phrases import CARDS, FLITE, effects, listen, spoken
from grammars import load_grammar
from voice.recognisers.registry import open_recogniser

TUNING = (
    *FLITE,
    "en-us+m2",
    "en-gb+f2",
    "en-gb-scotland+m4",
    "en-029+f4",
    "en-us+klatt",
    "en-gb-x-rp",
)
HELD_OUT = (
    *("en-us+Annie", "en-gb+linda", "en-us-nyc+david", "en-gb-x-gbclan+steph", "en-us+belinda"),
    *("en-gb-x-gbcwmd+john", "en-gb+Andy", "en-us+max", "en-029+paul", "en-gb-scotland+aunty"),
)
MANNERS = ("plain", "high", "shouted", "drawn-out")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tuning", action="store_true")
    voices = TUNING if parser.parse_args().tuning else HELD_OUT
    recogniser, grammar, shares = open_recogniser("whisper"), load_grammar("bunnies"), {}
    for card in CARDS:
        missed = []
        for voice in voices:
            for manner in MANNERS:
                heard = listen(recogniser, grammar, spoken(card, voice, manner))
                if effects(one.command for one in heard) != effects(grammar.parse(card)):
                    missed.append(" ".join(one.text for one in heard))
        total = len(voices) * len(MANNERS)
        shares[card] = 100 * (1 - len(missed) / total)
        print(f"{card}: {total - len(missed)} of {total}; the rest were {missed}", flush=True)
    return int(shares.pop("turbo") < np.mean(list(shares.values())) - 5)


if __name__ == "__main__":
    sys.exit(main())
