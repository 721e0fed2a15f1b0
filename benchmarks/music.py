"""What the music costs in words heard, and how far it stays under speech.

usage: python -m benchmarks.music [PART ...] [--corpus DIR]

The `hearing` parts need --corpus: see `real_voices.py`. Each plays the same words at the same
moments twice, with and without a backdrop, through the real mixer, a simulated room with the live
benchmarks' echo, the echo canceller and the listener. They use any recordings that `setup` fetched.
Exit status 1 if a figure misses its bar.
"""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import cycle, groupby
from pathlib import Path
from unittest.mock import patch

import numpy as np
import soundfile

from benchmarks.figures import run_parts
from benchmarks.real_voices import RealVoice, at_speaking_level, regulars
from engine.seats import COLOURS
from grammars import load_grammar
from grammars.text import NUMBER_WORDS
from tests.support.recordings import with_pauses
from tests.support.scenes import whisper
from training.corpus import TEST, THRESHOLDS, clips
from voice.audio import RATE
from voice.audio.mixer import OUTPUT_RATE
from voice.cues import Backdrop, Call, Say
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.hearing.race_words.sign_in_file import read_sign_ins
from voice.hearing.race_words.templates import CARDS
from voice.host.game_options import GameOptions
from voice.host.hosted_game import GAMES
from voice.session import demo
from voice.session.listening_thread import ListenerReport, listen
from voice.session.simulated_room import STEP, SimulatedRoom
from voice.settings import Settings
from voice.speaking.backdrops import BACKDROPS, BackdropMixer
from voice.speaking.cue_player import AudioCuePlayer
from voice.speaking.synthesiser import open_synthesiser

ECHO, HISS = 0.3, 1e-3
_FRAMES_A_STEP = STEP * OUTPUT_RATE // RATE
_WORDS = 150


@dataclass
class Round:
    cue: Say | Call
    words: list  # each is its delay after the cue, its samples, and what should be decided


class Room:
    def __init__(self, synthesiser, game, seating, backdrop):
        self._player = AudioCuePlayer(synthesiser, Settings(), realtime=False, full_sound=True)
        self._player.set_backdrop(backdrop)
        self._room = SimulatedRoom(1, echo=ECHO, noise=HISS)
        self._grammar, self._seating = load_grammar(game), seating
        self._listener, self._now = Listener(whisper(), self._grammar, 1), 0.0

    def run(self, seconds):
        """The commands that would be acted on or asked about."""
        heard, until = [], self._now + seconds
        while self._now < until:
            mics, reference = self._room.step(self._player.render(_FRAMES_A_STEP))
            new = listen(self._listener, mics, reference, self._grammar, self._seating)
            self._player.duck(ListenerReport.of(self._listener, new).speaking)
            self._now += STEP / RATE
            heard += [decision for decision in new if decision.command]
        return heard

    def play(self, round_):
        self._player.queue(round_.cue)
        heard = []
        while not any(report.ended for report in self._player.progress(self._now)):
            heard += self.run(0.01)
        for delay, samples, _ in round_.words:
            blocks = (block for block in [np.pad(samples[:, None], ((0, 0), (0, 1)))])
            self._room.place(blocks, self._now + delay)
        return heard + self.run(max(d + len(samples) / RATE for d, samples, _ in round_.words) + 1)


def compared(tables, game, places):
    """Each table is a seating and its rounds. A word is heard if it is acted on at once."""
    heard, wrong = {place: [] for place in (None, *places)}, Counter()
    with closing(open_synthesiser()) as synthesiser:
        for seating, rounds in tables:
            for place in heard:
                room = Room(synthesiser, game, seating, Backdrop(place))
                room.play(Round(Say("Get ready, here we go!"), [(0, np.zeros(1, "f"), None)]))
                for round_ in rounds:
                    sure = [d for d in room.play(round_) if not d.doubtful]
                    decided = [(d.voice if seating.takes else None, d.command.slots) for d in sure]
                    wanted = [meaning for *_, meaning in round_.words]
                    heard[place] += [meaning in decided for meaning in wanted]
                    wrong[place] += sum(meaning not in wanted for meaning in decided)
    plain = np.array(heard.pop(None))
    yield f"heard in silence, % of {len(plain)}", 100 * plain.mean(), None
    yield "wrong commands in silence", wrong[None], None
    for place, own in heard.items():
        lost, gained = (plain & ~np.array(own)).sum(), (~plain & own).sum()
        figure = f"points fewer with the {place} ({lost} words lost, {gained} gained)"
        yield figure, 100 * (lost - gained) / len(plain), 1
        yield f"wrong commands with the {place}", wrong[place], None


def _strangers(corpus, meanings, question):
    """Adults and children who are not in the fit, answering a second or so after a question."""
    chance = np.random.default_rng(1)
    said = [c for part in (TEST, THRESHOLDS) for c in clips(corpus, part) if c.text in meanings]
    return [
        Round(
            Say(question),
            [(chance.uniform(0.3, 1.2), at_speaking_level(c.audio()), (None, meanings[c.text]))],
        )
        for c in chance.permutation(said)[:_WORDS]
    ]


def hearing_in_the_cruise(corpus):
    numbers = {NUMBER_WORDS[number]: {"number": number} for number in range(1, 10)}
    yield from compared([(Seating(), _strangers(corpus, numbers, "Red?"))], "cruise", ["storm"])


def hearing_in_turns(corpus):
    ways = {way: {"direction": way} for way in ("left", "right")}
    rounds = _strangers(corpus, ways, "Which way?")
    yield from compared([(Seating(), rounds)], "bunnies", ["engine", "crowd"])


def hearing_in_a_timed_race(corpus):
    """Tables of three adults at one microphone, who all answer each call, often overlapping."""
    people, chance, tables = regulars(corpus), np.random.default_rng(1), []
    calls = cycle([("coin", "block", "clear"), ("dice", "clear", "block")])
    for first in range(0, len(people) - 2, 3):
        voices = {c: RealVoice(people[first + seat], first) for seat, c in enumerate(COLOURS[:3])}
        with tempfile.TemporaryDirectory() as folder:
            for colour, voice in voices.items():
                takes = with_pauses(*(voice.say(card, racing=False) for card in CARDS * 2))
                soundfile.write(Path(folder, f"{colour}.wav"), takes, RATE)
            sign_ins = read_sign_ins({c: Path(folder, f"{c}.wav") for c in voices}, whisper())
        rounds = []
        for _ in range(24):
            cards = {colour: CARDS[chance.integers(4)] for colour in voices}
            words = [
                (chance.uniform(0, 1), voices[c].say(card, racing=True), (c, {"direction": card}))
                for c, card in cards.items()
            ]
            rounds.append(Round(Call(next(calls), False, ""), words))
        tables.append((Seating([tuple(voices)], sign_ins.takes), rounds))
    yield from compared(tables, "bunnies", ["engine"])


def commands_from_music(_):
    """Each backdrop alone, from a canceller that knows nothing yet, at each game's grammar."""
    commands = 0
    with closing(open_synthesiser()) as synthesiser:
        for game, hosted in GAMES.items():
            for name in hosted.backdrops:
                backdrop = Backdrop(theme=name) if name.endswith("theme") else Backdrop(name)
                commands += len(Room(synthesiser, game, Seating(), backdrop).run(30))
    yield f"commands in 30 s of each of {len(BACKDROPS)} backdrops", commands, 0


def levels(_, game):
    """The demo's recording, taken apart as it is mixed."""
    music, blocks, add_to = [], [], BackdropMixer.add_to

    def tap(mixer, block, gain):
        add_to(mixer, block, gain)
        music.append(block.copy())

    class Tapped(AudioCuePlayer):
        def render(self, frames):
            music.clear()
            block = super().render(frames)
            under = music[0] if music else np.zeros_like(block)
            cue = self._current[0].cue if self._current else None
            blocks.append((cue, np.square(block - under).sum(), np.square(under).sum()))
            return block

    table = GameOptions(1, game, GAMES[game].demo_players, newest=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(BackdropMixer, "add_to", tap),
        patch.object(demo, "AudioCuePlayer", Tapped),
    ):
        demo.demo(table, whisper(), lambda *_: None, Path(folder, "demo.wav"))
        recording, _ = soundfile.read(Path(folder, "demo.wav"), dtype="float32")
    ratios = []
    for cue, own in groupby(blocks, key=lambda block: block[0]):
        speech, under = np.sum([energies for _, *energies in own], axis=0)
        if isinstance(cue, Say | Call) and under:
            ratios.append(10 * np.log10(speech / under))
    yield "time with music, %", 100 * np.mean([under > 0 for *_, under in blocks]), None
    yield f"music under speech, median of {len(ratios)} sentences, dB", -np.median(ratios), -12
    yield "music under speech, the closest sentence, dB", -min(ratios), -12
    yield "highest sample, of full scale", np.abs(recording).max(), 0.99


WITH_REAL_VOICES = {
    part.__name__: part
    for part in (hearing_in_the_cruise, hearing_in_turns, hearing_in_a_timed_race)
}
OTHERS = {
    "commands_from_music": commands_from_music,
    **{f"levels_{game}": partial(levels, game=game) for game in GAMES},
}


if __name__ == "__main__":
    sys.exit(run_parts(__doc__, OTHERS, WITH_REAL_VOICES))
