"""How often whole phrases are heard right in synthetic voices, and how often talk plays.

usage: python -m benchmarks.phrases [--voices kal16,awb,...] [--manners plain,high,...]

The default voices are flite's four, which are in the fit too; any other name is espeak-ng's.
Each phrase goes through the whole listener. Exit status 1 if fewer than 19 in 20 plainly spoken
phrases are right, or if any plainly spoken talk plays.
"""

import argparse
import sys

import numpy as np
import soxr

from grammars import load_grammar
from grammars.loading import suitcase_pictures
from voice.audio import RATE
from voice.fixtures.generate.speech_programs import synthesise
from voice.hearing.listener import Listener
from voice.recognisers.registry import open_recogniser

FLITE = ("kal16", "awb", "rms", "slt")
CARDS = ("left", "right", "straight", "turbo", "stop")
PHRASES = {
    "bunnies": (
        *CARDS,
        *("go left", "straight on", "turn right", "blue, right", "red, turbo!", "green left"),
        *("yellow, straight", "left, left, right", "right, straight", "red stop", "the coin"),
        *("my cards", "who is winning", "speak faster", "repeat", "help", "yes", "no"),
    ),
    "cruise": (
        *("move Noah back", "move Noah forward", "forward", "back", "stay", "go to the cat"),
        *("open suitcase", "open suitcase twelve", "number seven please", "open fifteen"),
        *("back, and open twelve", "no, nine", "eleven", "thirteen", "open the castle"),
        *("where are we", "how high is the water", "who is in line", "whose turn"),
        *suitcase_pictures().values(),
    ),
    "menu": ("let's play bunnies", "critter cruise", "two players", "new game"),
    "wake": ("let's play", "let's play bunnies"),
}
TALK = {
    "bunnies": (
        *("that's not right", "I have two left", "right, my turn", "don't stop", "he went left"),
        *("all right then", "you are so slow"),
    ),
    "cruise": (
        *("shall we try the star?", "I think it was seven", "give it back", "I like pizza"),
        "which one was the dragon?",
    ),
    "wake": ("let's have dinner", "can I go out and play", "it's getting late"),
}
# The pace of the synthesiser, then how much faster it is played, which raises pitch and formants
# as in a child, then the gain before clipping.
MANNERS = {
    "plain": (1.0, 1.0, 0),
    "high": (0.75, 1.3, 0),
    "shouted": (0.95, 1.15, 6),
    "clipped": (1.5, 1.0, 0),
    "drawn-out": (0.5, 1.0, 0),
}


def spoken(text, voice, manner):
    pace, speed, overdrive = MANNERS[manner]
    speech = synthesise(text, voice, None if pace == 1 else pace, espeak_rate=165)
    audio = soxr.resample(speech, RATE * speed, RATE)
    audio = np.pad(np.clip(audio / np.abs(audio).max() * (overdrive or 0.3), -1, 1), RATE)
    return audio + np.random.default_rng(0).standard_normal(len(audio), np.float32) * 3e-4


def listen(recogniser, grammar, audio):
    listener = Listener(recogniser, grammar)
    return listener.feed(audio[:, None]) + listener.flush()


def effects(commands):
    return [(c.intent, dict(c.slots), c.player) for c in commands if c]


def measure(recogniser, voice, manner):
    """Phrases, those right, those taken for another command, and those doubted; talk, and plays."""
    counts = np.zeros(6, int)
    for name, phrases in PHRASES.items():
        grammar = load_grammar(name)
        # Beyond plain speech, the words of a race are what matters.
        wanted = [p for p in phrases if manner == "plain" or set(p.split()) & {*CARDS}]
        for text in (*wanted, *(TALK.get(name, ()) if manner == "plain" else ())):
            heard = listen(recogniser, grammar, spoken(text, voice, manner))
            got, meant = effects(h.command for h in heard), effects(grammar.parse(text))
            if text in wanted:
                doubted = got == meant and any(h.doubtful for h in heard)
                counts[:4] += (1, bool(got) and got == meant, bool(got) and got != meant, doubted)
            else:
                counts[4:] += (1, bool(got))
            if got != meant:
                texts = [h.text if h.command else f"({h.text})" for h in heard]
                print(f"  {voice}, {manner}: {text!r} was heard as {texts}", flush=True)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--voices", default=",".join(FLITE))
    parser.add_argument("--manners", default=",".join(MANNERS))
    options = parser.parse_args()
    recogniser, missed = open_recogniser("whisper"), False
    for manner in options.manners.split(","):
        counts = sum(measure(recogniser, voice, manner) for voice in options.voices.split(","))
        phrases, right, wrong, doubted, talk, played = counts
        line = f"{manner}: {right} of {phrases} right ({doubted} of them doubtful), {wrong} wrong"
        print(line + (f"; {played} of {talk} pieces of talk played" if talk else ""), flush=True)
        missed |= manner == "plain" and (right < 0.95 * phrases or played > 0)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
