"""How fast `serve` replies with many tables at play, and whether any table hears of another.

usage: python -m benchmarks.tables [--tables 50] [--think SECONDS]

Each table plays games of its own, with a new connection for each turn. Every reply and the last
journal must match those of the same table playing alone. Exits 1 if one differs, or if too slow.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from engine.game import SavedGame
from tests.support.service import Service, folder_of, latest, next_words, say
from voice.home_assistant.conversation import Conversation
from voice.home_assistant.folder import Folder

SEED = 1
TURNS = 60  # for every table, so that all are at play from the start to the end
TARGET_MS = 50
OPENINGS = (
    ["Let's play Critter Cruise."],
    ["Let's play Crash Test Bunnies."],
    ["Let's play Critter Cruise.", "Two players.", "Add a robot."],
    ["Let's play bunnies!", "Three players."],
)


@dataclass
class Script:
    turns: list[tuple[str, str]]  # what is said, and the reply
    saved: SavedGame


def rehearse(number, folder):
    """Plays one table's games with no server, and no other table."""
    chance = random.Random(number)
    conversation = Conversation(Folder(folder), lambda line: None, SEED)
    turns = [(text, conversation.reply(text).text) for text in OPENINGS[number % len(OPENINGS)]]
    while len(turns) < TURNS:
        game = latest(folder)[1]
        text = "Play again." if game.over else next_words(game, chance)
        turns.append((text, conversation.reply(text).text))
    conversation.close()
    return Script(turns, latest(folder)[0])


async def play(port, number, script, think):
    """Returns the milliseconds that each reply took, and how many were wrong."""
    chance, times, wrong = random.Random(number), [], 0
    for turn, (text, expected) in enumerate(script.turns):
        await asyncio.sleep(chance.uniform(0, 2 * think))
        began = time.perf_counter()
        reply = await say(port, text, device_id=str(number), conversation_id=f"{number}-{turn}")
        times.append((time.perf_counter() - began) * 1000)
        wrong += reply is None or reply.data.get("text") != expected
    return times, wrong


async def play_all(port, scripts, think):
    return await asyncio.gather(*(play(port, n, script, think) for n, script in enumerate(scripts)))


def without_times(saved):
    return saved.setup, [move for _, move in saved.moves]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument(
        "--think", type=float, default=0.5, help="mean seconds between a reply and the next turn"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        scripts = [rehearse(n, Path(scratch, "alone", str(n))) for n in range(given.tables)]
        home = Path(scratch, "home")
        with Service(home, "--seed", str(SEED)) as service:
            began = time.perf_counter()
            results = asyncio.run(play_all(service.port, scripts, given.think))
            seconds = time.perf_counter() - began
        crossed = sum(
            without_times(latest(folder_of(home, n))[0]) != without_times(script.saved)
            for n, script in enumerate(scripts)
        )
    times = [each for table, _ in results for each in table]
    wrong = sum(count for _, count in results)
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{given.tables} tables, {len(times)} turns in {seconds:.1f} s")
    print(f"reply: median {statistics.median(times):.1f} ms, 95th percentile {p95:.1f} ms", end="")
    print(f" (target {TARGET_MS}), slowest {max(times):.1f} ms")
    print(f"replies that differ from the table playing alone: {wrong}; journals: {crossed}")
    return int(bool(wrong or crossed or p95 > TARGET_MS))


if __name__ == "__main__":
    sys.exit(main())
