"""`playbyear serve` on loopback, a client like Home Assistant's, and a player for it."""

import os
import subprocess
import sys

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

from engine.cruise.bots import plan_turn
from engine.cruise.rules import Cruise
from voice.home_assistant.folder import folder_name
from voice.storage.journal import read_journal
from voice.storage.saves import Saves

PATIENCE_S = 60


class Service:
    def __init__(self, home, *options):
        self._home, self._options = home, options
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        uri = f"tcp://127.0.0.1:{self.port}"
        self.process = subprocess.Popen(
            [sys.executable, "-m", "voice", "serve", "--uri", uri, *self._options],
            env=os.environ | {"PLAYBYEAR_HOME": str(self._home)},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        first_line = self.process.stderr.readline()
        assert first_line.startswith("Listening on tcp://127.0.0.1:"), first_line
        self.port = int(first_line.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()

    def stop(self):
        """Sends SIGTERM. Returns the exit status and the log."""
        self.process.terminate()
        log = self.process.stderr.read()
        return self.process.wait(PATIENCE_S), log


async def exchange(port, event):
    async with AsyncTcpClient("127.0.0.1", port, read_timeout=PATIENCE_S) as client:
        await client.write_event(event)
        return await client.read_event()


async def say(port, text, **ids):
    """One turn, on a connection of its own."""
    return await exchange(port, Transcript(text, context=ids or None, language="en").event())


def folder_of(home, device):
    return home / "tables" / folder_name(f"device_id {device}")


def latest(folder):
    """The last game written in a table's folder: as saved, and as it stands."""
    saved = read_journal(Saves(folder).newest_first()[0]).saved
    game = saved.setup.begin()
    for _, move in saved.moves:
        game.apply(move)
    return saved, game


def next_words(game, chance):
    """A legal turn, written as a general recogniser would write it."""
    if isinstance(game, Cruise):
        way, number = plan_turn(game, "normal", chance.randrange(10_000))
        opening = f"suitcase {number}."
        return f"Open {opening}" if way == "stay" else f"Move Noah {way}, and open {opening}"
    if game.question and game.question.about == "power":
        return chance.choice(["The net.", "ABS!", "Take the flag."])
    if game.question:
        return chance.choice(["Left.", "Straight ahead!", "Go right."])
    held = [direction for direction, count in game.hand(game.turn).items() if count]
    return f"{chance.choice(held).capitalize()}!"
