"""The parts of `benchmarks.live` in which real voices race at one microphone."""

import queue
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.households import Household, left_out_children
from benchmarks.processes import cpu_seconds, game_on, resident_mb
from benchmarks.real_voices import (
    FRAME,
    RealVoice,
    at_speaking_level,
    clips_by_speaker,
    has_clear_end,
    loud_frames,
    regulars,
)
from engine.seats import COLOURS
from tests.support.family import Family, LiveRoom
from tests.support.recordings import with_pauses
from tests.support.virtual_audio import VirtualAudio
from voice.audio import RATE
from voice.audio.files import read_mono
from voice.hearing.race_words.templates import CARDS

ECHO = 0.3  # the loudspeaker's gain in the microphone
STAGES = 3


def family_race(corpus, size):
    """Whole games, from the spoken sign-in on, until every speaker has had a seat."""
    people, totals, sign_ins = regulars(corpus), Counter(), []
    seated = cycle(np.random.default_rng(size).permutation(len(people)))
    tables = [
        {colour: RealVoice(people[next(seated)], table) for colour in COLOURS[:size]}
        for table in range(-(-len(people) // size))
    ]
    with ThreadPoolExecutor(len(tables) // 2) as pool:  # a game takes five minutes, mostly idle
        families, loads = zip(*pool.map(_play, tables, range(len(tables))), strict=True)
    for family in families:
        totals.update(vars(family.tally))
        sign_ins += family.sign_in_seconds.values()
    share = {name: 100 * count / totals["answers"] for name, count in totals.items()}
    most_lost, most_wrong, most_repeated = (3, 4, 16.7) if size == 3 else (None, None, None)
    yield f"racers signed in, of {len(tables) * size}", len(sign_ins), None
    yield "a racer's sign-in, median, s", np.median(sign_ins), None
    yield f"cards lost or misplaced, % of {totals['answers']}", 100 - share["landed"], most_lost
    yield "wrong cards, %", share["wrong"], most_wrong
    yield "cards repeated, %", share["repeated"], most_repeated
    yield "needless questions for 100 cards", share["needless_asks"], None
    yield "in spoken order when 120 ms apart, %", 100 * totals["in_order"] / totals["pairs"], None
    yield "pauses that nobody asked for", totals["pauses"], None
    busy = sum(load.cpu for load in loads) / sum(load.seconds for load in loads)
    yield "CPU while racing, % of a core", 100 * busy, 25
    yield "resident memory, MB", max(load.peak_mb for load in loads), 450


def childrens_race(corpus):
    """Pairs of children who are not in the fit. The house makes a sound after one call in six."""
    children, totals, sign_ins = [c for c in left_out_children(corpus) if c.can_race], Counter(), []
    tables = [
        dict(zip(COLOURS, children[n : n + 2], strict=False))
        for n in range(0, len(children) - 1, 2)
    ]
    houses = [Household(corpus, seed) for seed in range(len(tables))]
    with ThreadPoolExecutor(2) as pool:
        for family, _ in pool.map(_play, tables, range(len(tables)), houses):
            totals.update(vars(family.tally))
            sign_ins += family.sign_in_seconds.values()
    share = {name: 100 * count / totals["answers"] for name, count in totals.items()}
    yield f"children signed in, of {2 * len(tables)}", len(sign_ins), None
    yield "a child's sign-in, median, s", np.median(sign_ins), None
    yield f"cards lost or misplaced, % of {totals['answers']}", 100 - share["landed"], 10
    yield "wrong cards, %", share["wrong"], None
    yield "cards repeated, %", share["repeated"], None
    yield "pauses and offers of help", totals["pauses"], None


def _play(voices, seed, household=None):
    race = "bunnies", "--players", ",".join(voices), "--seed", seed
    with VirtualAudio(echo=ECHO) as audio, game_on(audio, *race, detail="brief") as game:
        room, load = LiveRoom(audio, game), _Load(game.process.pid)

        def watch(event):
            load.watch(event)
            if household and event["event"] == "call" and household.chance.random() < 1 / 6:
                room.speak(np.pad(household.sound(), (round(1.8 * RATE), 0)))

        room.play(family := Family(voices, room, seed), STAGES, watch)
    return family, load


class _Load:
    """From each race's first call to its stop."""

    def __init__(self, pid):
        self.pid, self._began = pid, None
        self.cpu = self.seconds = self.peak_mb = 0

    def watch(self, event):
        if event["event"] == "call":
            self._began = self._began or (cpu_seconds(self.pid), time.monotonic())
            self.peak_mb = max(self.peak_mb, resident_mb(self.pid))
        elif event["event"] == "stop":
            self.cpu += cpu_seconds(self.pid) - self._began[0]
            self.seconds += time.monotonic() - self._began[1]
            self._began = None


def signed_in_word(corpus):
    """Each speaker in turn is Red at a table of three, and the only one to answer."""
    people, delays = regulars(corpus), []
    with VirtualAudio() as audio, tempfile.TemporaryDirectory() as folder:
        for first in range(len(people)):
            voices = [RealVoice(people[(first + seat) % len(people)], first) for seat in range(3)]
            options = []
            for colour, voice in zip(COLOURS, voices, strict=False):
                takes = (voice.say(card, racing=False) for card in CARDS * 2)
                soundfile.write(path := Path(folder, f"{colour}.wav"), with_pauses(*takes), RATE)
                options += ["--sign-in", f"{colour}={path}"]
            cards = ["left", "right", "straight", "turbo", "left", "right"]
            delays += _delays(
                audio, COLOURS[:3], options, [(c, voices[0].say(c, racing=True)) for c in cards]
            )
    yield from _figures(delays, 200, 350)


def learned_word(corpus):
    """A racer with their own microphone and no sign-in, from the second time of each word on."""
    delays = []
    with VirtualAudio() as audio:
        for files in regulars(corpus):
            words = [(c, _clip(files[c][n])) for n in range(3) for c in ("left", "right")]
            delays += _delays(audio, COLOURS[:2], ["--mic", "red=default"], words, 2)
    yield from _figures(delays, 200, 350)


def stranger_word(corpus):
    """Every word is in a new voice, so it is the recogniser that answers."""
    chance, speakers, delays = np.random.default_rng(1), clips_by_speaker(corpus), []
    clips = {
        card: filter(has_clear_end, map(_clip, chance.permutation(files)))
        for card in ("left", "right")
        if (files := [file for speaker in speakers for file in speaker[card]])
    }
    with VirtualAudio() as audio:
        for _ in range(10):
            words = [(card, next(clips[card])) for card in ["left", "right"] * 3]
            delays += _delays(audio, COLOURS[:2], ["--mic", "red=default"], words)
    yield from _figures(delays, 400, 600)


def _clip(file):
    return at_speaking_level(read_mono(file))


def _figures(delays, median, slowest):
    waits = 1000 * np.array([delay for delay in delays if delay is not None])
    yield f"words confirmed rightly, of {len(delays)}", len(waits), None
    yield "end of word to confirming sound, median, ms", np.median(waits), median
    yield "end of word to confirming sound, 95th percentile, ms", np.percentile(waits, 95), slowest


def _delays(audio, players, options, words, untimed=0):
    """From the last loud moment at the microphone to the first of the card's sound.

    None for a word that did not play its card at once.
    """
    delays, mic, speaker = [], audio.record(mic=0), audio.record()
    race = "bunnies", "--players", ",".join(players), *options
    with game_on(audio, *race, music=False) as game:  # an engine would pass for the card's sound
        game.type("red straight")
        landed = game.next("card")
        for place, (card, clip) in enumerate(words):
            if landed.get("event") != "call":
                game.next("call")
            time.sleep(0.4)
            marks = len(mic.samples()), len(speaker.samples())
            audio.speak(clip)
            try:
                landed = game.next("card", "call", patience=1.5)
            except queue.Empty:
                landed = {}
            time.sleep(0.25)
            is_right = (landed.get("player"), landed.get("direction")) == ("red", card)
            if not landed:  # so that the race goes on
                game.type(*(f"{player} {card}" for player in players))
            if place < untimed or not has_clear_end(clip):
                continue
            if not is_right:
                delays.append(None)
                continue
            end = marks[0] + (loud_frames(mic.samples()[marks[0] :])[-1] + 1) * FRAME
            sounded = np.flatnonzero(np.abs(speaker.samples()[marks[1] :]) > 0.003)[0]
            delays.append(speaker.time_of(marks[1] + sounded) - mic.time_of(end))
    mic.stop(), speaker.stop()
    return delays
