"""Phones in real Chromium, with real voices, on a private sound server. Linux only.

usage: python -m benchmarks.browsers CORPUS [race] [delay] [--tables N]

`race`: three browsers are three racers' phones. Each hears the others 15 dB down, and the board's
loudspeaker. All that they send and receive is held up by 0 to 150 ms, at random. To every call, two
racers answer 120 ms apart, and the third whenever they like. Nobody has signed in, and each table
is a new game with other speakers. The corpus (see `real_voices.py`) has only "left" and "right" of
the cards, so a table answers six calls. Each word is said once.

`delay`: from the end of a word to its sound, by a phone and the board with no jitter, and by
sounddevice. Both get the same clips.

Everything runs on loopback, and the game at a lower priority, since real phones have processors of
their own. Exit status 1 if a figure misses its bar.
"""

import argparse
import asyncio
import json
import os
import queue
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from itertools import combinations
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
from playwright.sync_api import expect

from benchmarks.figures import report
from benchmarks.processes import game_on
from benchmarks.real_voices import FRAME, at_speaking_level, has_clear_end, loud_frames, regulars
from tests.support.browser import PHONE, chromium_launcher, open_page
from tests.support.running import no_sound_card
from tests.support.scenes import across_a_room, hiss
from tests.support.virtual_audio import MICROPHONES, VirtualAudio
from tests.support.web import PHONES, Served
from voice.audio import RATE
from voice.audio.files import read_mono

RACERS = ("red", "blue", "green")
CARDS = ("left", "right")
SETTINGS = {"version": 1, "played": {"bunnies": 9}, "detail": "brief"}
NEIGHBOUR, ECHO = 10 ** (-15 / 20), 0.15  # gains in a phone
JITTER_S, APART_S = 0.15, 0.12
PATIENCE_S = 4.0  # after the last word has ended; then a card that has not landed is typed
_AUDIBLE, _GAME_NICENESS = 0.003, 10
_LONGEST_GAP = 5  # frames, within a word
_CHANNELS = ("front-left", "front-right", "rear-left")  # of the room, one for each phone


class JitteryNetwork:
    """Relays to a port of this machine. As in TCP, nothing overtakes what was sent before it."""

    def __init__(self):
        self.target, self._chance = 0, random.Random(1)
        loop = asyncio.new_event_loop()
        self._server = loop.run_until_complete(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def _relay(self, reader, writer):
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self.target)
            await asyncio.gather(self._pipe(reader, to_server), self._pipe(from_server, writer))
        writer.close()

    async def _pipe(self, reader, writer):
        loop, due = asyncio.get_running_loop(), 0
        while data := await reader.read(1 << 16):
            due = max(due + 1e-6, loop.time() + self._chance.uniform(0, JITTER_S))
            loop.call_at(due, lambda data=data: writer.is_closing() or writer.write(data))
        loop.call_at(due + 1e-6, writer.close)


class Room:
    """One sink has a channel for each phone, so that all three hear a voice at the same moment."""

    def __init__(self, audio):
        self._audio, self._players = audio, []
        channels = ",".join(_CHANNELS)
        sink = f"sink_name=room rate=48000 channels=3 channel_map={channels} norewinds=1"
        _load(audio, "module-null-sink", sink)
        board = f"channels=3 master_channel_map={channels} channel_map=mono,mono,mono"
        _load(audio, "module-remap-sink", f"sink_name=board master=room {board}")
        _pactl(audio, "set-sink-volume", "board", f"{ECHO:.3f}")
        for racer, channel in zip(RACERS, _CHANNELS, strict=True):
            _add_microphone(audio, racer, "room.monitor", f"master_channel_map={channel} remix=no")

    def speak(self, samples):
        """A column for each phone."""
        command = ["pacat", "--raw", "--format=float32le", "--device=room", f"--rate={RATE}"]
        command += ["--channels=3", f"--channel-map={','.join(_CHANNELS)}", "--latency-msec=100"]
        with tempfile.TemporaryFile() as file:
            file.write(np.asarray(samples, "<f4").tobytes())
            file.seek(0)
            self._players.append(subprocess.Popen(command, env=self._audio.env, stdin=file))


def race(corpus, tables):
    people, chance, tally = regulars(corpus), np.random.default_rng(1), Counter()
    network, waits = JitteryNetwork(), []
    with VirtualAudio() as audio, chromium_launcher() as launch:
        room = Room(audio)
        # The board is opened as "localhost", and so goes past the jitter.
        detour = f"--host-resolver-rules=MAP 127.0.0.1 127.0.0.1:{network.port}"
        browsers = {
            racer: launch(detour, env=audio.env | {"PULSE_SOURCE": racer, "PULSE_SINK": "board"})
            for racer in RACERS
        }
        seated = chance.permutation(len(people))
        for table in range(tables):
            speakers = [people[seated[(3 * table + n) % len(people)]] for n in range(3)]
            speakers = dict(zip(RACERS, speakers, strict=True))
            with _served("--players", ",".join(RACERS), "--seed", table) as game:
                network.target = urlsplit(game.url).port
                with _pages(game, browsers) as type_:
                    _race(game, type_, room, speakers, chance, tally, waits)
    said = tally["said"]
    yield f"cards that missed the first try, % of {said}", 100 - 100 * tally["landed"] / said, 8
    yield "wrong cards, %", 100 * tally["wrong"] / said, 2
    for share in (50, 95):
        wait = 1000 * np.percentile(waits or [np.nan], share)
        yield f"end of word to its card, {share}th percentile, ms", wait, None
    for pairs, bar in (("120 ms apart", 5), ("further apart", 5)):
        count = tally[pairs, False] + tally[pairs, True]
        share = 100 * tally[pairs, False] / count if count else 100
        yield f"pairs {pairs} out of order, % of {count}", share, bar


def _race(game, type_, room, speakers, chance, tally, waits):
    hands = {racer: Counter(left=3, right=3) for racer in RACERS}
    clips = {r: {c: list(chance.permutation(speakers[r][c])) for c in CARDS} for r in RACERS}
    type_("red straight")
    game.next("call")
    for _ in range(6):
        said = {r: str(chance.choice(list(hands[r].elements()))) for r in RACERS if +hands[r]}
        first, third = 0.2 + 0.4 * chance.lognormal(0, 0.35, 2)
        onsets = dict(zip(chance.permutation(RACERS), (first, first + APART_S, third), strict=True))
        words = {racer: _clip(clips[racer][card].pop()) for racer, card in said.items()}
        sound, ends = _mixed(words, onsets, chance)
        room.speak(sound)
        spoken = time.monotonic()
        landed, is_called = _cards(game, set(said), max(ends.values()) + PATIENCE_S)
        right = {racer: at for racer, card, at in landed if said.get(racer) == card}
        waits += [at - spoken - ends[racer] for racer, at in right.items()]
        tally.update(said=len(said), landed=len(right), wrong=len(landed) - len(right))
        for one, other in combinations(right, 2):
            if abs(gap := round(onsets[other] - onsets[one], 6)) >= APART_S:
                tally["120 ms apart" if abs(gap) == APART_S else "further apart", gap > 0] += 1
        if not is_called:
            missing = set(said) - {racer for racer, _, _ in landed}
            for racer in missing:
                type_(f"{racer} {said[racer]}")
            landed += _cards(game, missing, 30)[0]
        for racer, card, _ in landed:
            hands[racer] -= Counter([card])
        for racer, card in said.items():
            clips[racer][card] = clips[racer][card] or list(speakers[racer][card])


def _mixed(words, onsets, chance):
    """What each phone hears, and when each word ends."""
    sound, ends = np.zeros((4 * RATE, len(RACERS)), np.float32), {}
    for racer, clip in words.items():
        start = round(onsets[racer] * RATE) - _onset(clip)
        voice = np.pad(clip[max(0, -start) :], (max(0, start), len(sound)))[: len(sound)]
        voice = voice * 10 ** (chance.uniform(-3, 3) / 20)
        for phone, owner in enumerate(RACERS):
            far = NEIGHBOUR * across_a_room(voice, 0.003, seed=3 * phone + RACERS.index(racer))
            sound[:, phone] += voice if owner == racer else far
        ends[racer] = (loud_frames(voice)[-1] + 1) * FRAME / RATE
    return hiss(sound)[: round((max(ends.values()) + 0.5) * RATE)], ends


def _onset(clip):
    """Where the word's own sound begins. Some clips have a mouse's click before it."""
    loud = loud_frames(clip)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _LONGEST_GAP) + 1)
    word = max(runs, key=lambda run: np.square(clip[run[0] * FRAME : (run[-1] + 1) * FRAME]).sum())
    return word[0] * FRAME


def _cards(game, racers, seconds):
    """Until these racers have played and a call has come since. Also returns whether it has."""
    cards, is_called, deadline = [], False, time.monotonic() + seconds
    with suppress(queue.Empty):
        while (racers or not is_called) and (left := deadline - time.monotonic()) > 0:
            event = game.next("card", "call", "say", "heard", patience=left)
            is_called |= event["event"] == "call"
            if event["event"] == "card":
                cards.append((event["player"], event["direction"], time.monotonic()))
                racers, is_called = racers - {event["player"]}, False
    return cards, is_called


def delay(corpus, tables):
    waits = {"sounddevice": [], "browser": []}
    table = "--players", "red,blue", "--seed", 1
    with VirtualAudio() as audio, chromium_launcher() as launch:
        _add_microphone(audio, "red", f"{MICROPHONES[0]}.monitor")
        browser = launch(env=audio.env | {"PULSE_SOURCE": "red"})
        for files in regulars(corpus)[: max(1, tables // 2)]:
            words = [(card, _clip(files[card][n])) for n in range(3) for card in CARDS]
            with game_on(audio, "bunnies", *table, "--mic", "red=default", music=False) as game:
                waits["sounddevice"] += _waits(audio, game, game.type, words)
            with _served(*table, music=False) as game, _pages(game, {"red": browser}) as type_:
                waits["browser"] += _waits(audio, game, type_, words)
    pairs = 1000 * np.array([pair for pair in zip(*waits.values(), strict=True) if all(pair)])
    if not len(pairs):
        sys.exit("No word played its card both ways: is the machine busy?")
    for way, median in zip(waits, np.median(pairs, axis=0), strict=True):
        yield f"end of word to its sound by {way}, median of {len(pairs)}, ms", median, None
    yield "more by browser, median, ms", np.median(pairs[:, 1] - pairs[:, 0]), 100


def _waits(audio, game, type_, words):
    """None for a word that did not play its card at once, or has no clear end."""
    waits, mic, speaker = [], audio.record(mic=0), audio.record()
    type_("red straight")
    for card, clip in words:
        game.next("call")
        time.sleep(0.4)
        while np.abs(speaker.samples()[-RATE // 3 :]).max() > _AUDIBLE:  # the last card's sound
            time.sleep(0.1)
        marks = len(mic.samples()), len(speaker.samples())
        audio.speak(clip)
        landed = {}
        with suppress(queue.Empty):
            while (played := game.next("card", patience=PATIENCE_S))["player"] != "red":
                pass  # a piped line waits for the next call, so Blue's card can come late
            landed = played
        time.sleep(0.4)
        sounded = np.flatnonzero(np.abs(speaker.samples()[marks[1] :]) > _AUDIBLE)
        end = marks[0] + (loud_frames(mic.samples()[marks[0] :])[-1] + 1) * FRAME
        counts = landed.get("direction") == card and has_clear_end(clip) and len(sounded)
        waits.append(speaker.time_of(marks[1] + sounded[0]) - mic.time_of(end) if counts else None)
        for racer in ["red"] * (not landed) + ["blue"]:
            type_(f"{racer} {card}")
    mic.stop(), speaker.stop()
    return waits


@contextmanager
def _served(*args, **settings):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps(SETTINGS | settings))
        env = no_sound_card() | {"PLAYBYEAR_HOME": home}
        with Served("bunnies", *args, *PHONES, env=env) as game:
            for thread in Path(f"/proc/{game.process.pid}/task").iterdir():
                os.setpriority(os.PRIO_PROCESS, int(thread.name), _GAME_NICENESS)
            yield game


@contextmanager
def _pages(game, browsers):
    """Seats each browser's phone, and starts a board with no microphone. Gives its keyboard."""
    with ExitStack() as stack:
        for racer, browser in browsers.items():
            url = game.listening["phones_url"]
            phone = open_page(browser, url, PHONE, permissions=["microphone"])
            stack.callback(phone.context.close)
            phone.get_by_role("button", name=racer).click()
            phone.get_by_role("button", name="Use my voice").click()
            expect(phone.get_by_role("heading", level=1)).to_contain_text("listening")
        url = game.url.replace("127.0.0.1", "localhost")
        board = open_page(browsers["red"], url, PHONE, permissions=[], reduced_motion="reduce")
        stack.callback(board.context.close)
        board.get_by_role("button", name="Start").click()
        game.next("start")

        def type_(line):
            board.locator("#typed").fill(line)
            board.keyboard.press("Enter")

        yield type_


def _clip(file):
    return at_speaking_level(read_mono(file))


def _add_microphone(audio, name, master, mapping=""):
    """Chromium finds no microphone among monitors."""
    source = f"source_name={name} master={master} channels=1 channel_map=mono {mapping}"
    _load(audio, "module-remap-source", source)
    _pactl(audio, "set-default-source", name)


def _load(audio, module, arguments):
    _pactl(audio, "load-module", module, *arguments.split())


def _pactl(audio, *arguments):
    subprocess.run(["pactl", *arguments], env=audio.env, check=True, capture_output=True)


def main():
    parts = {"race": race, "delay": delay}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(parts))
    parser.add_argument("--tables", type=int, default=8)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    names = options.parts or parts
    return report({name: parts[name](options.corpus, options.tables) for name in names})


if __name__ == "__main__":
    sys.exit(main())
