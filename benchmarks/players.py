"""The stored players under strain: python -m benchmarks.players [kills|start]

`kills`: eight programs play on one home, and are killed at random a thousand times. Each is a fork
of this one, with the real session and storage, and typed words. Exit status 1 if a name or a result
that was announced is lost, a result counts twice, or a saved game goes to someone else.

`start`: the real command, from launch to its first line, with 10,000 games stored and with none.
Exit status 1 if the games make it over 1.2 times as slow.
"""

import json
import os
import random
import resource
import signal
import sqlite3
import statistics
import string
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.support.players import say, stored, wins
from tests.support.running import Running, no_sound_card
from tests.support.sitting import Sitting
from voice.family import (
    GameCounted,
    LastTable,
    Occupant,
    PlayerMet,
    PlayerResult,
    RecordAttempt,
    TableSeated,
)
from voice.host.outputs import GameEvent, Warned
from voice.plugins import load_plugins
from voice.session.events import Narrated
from voice.storage.database import FILE, Database
from voice.storage.family import store
from voice.storage.journal import is_closed, read_journal

PROGRAMS, KILLS = 8, 1000
GAMES, STARTS, SLOWEST = 10_000, 9, 1.2
REGULAR = "Ada"  # she plays red in every game, so that the programs all add to one player
_LONGEST_GAP = 0.08  # seconds between kills: a program lives for a game or two
_GREETINGS = {"people.hello", "people.hello_again", "people.joined"}


def evening(home, log, chance):
    """Finishes a game that was cut short, or plays one that a newcomer joins. Logs what is told."""
    sitting = Sitting("cruise", "red", home=home, animals=1, soggy=0, resume=True, settle=False)
    journal, roster = sitting.autosave._journal, sitting.host._context.roster

    def note(**fields):
        os.write(log, json.dumps({"journal": journal, **fields}).encode() + b"\n")

    def listen(event, at):
        if isinstance(event, Warned):
            note(warning=event.text)
        elif isinstance(event, GameEvent) and event.name == "end":
            note(won=list(roster.names.values()))
        elif isinstance(event, Narrated) and any(
            key in _GREETINGS for key, _ in getattr(event.cue.text, "entries", ())
        ):
            note(greeted=roster.names)

    sitting.session.subscribe(listen)
    if sitting.of("resumed"):
        note(resumed=roster.names)
    sitting.settle()
    if "red" not in roster.names:
        say(sitting, f"red is called {REGULAR}", "yes")
    if len(sitting.setup.people) == 1:
        newcomer = "".join(chance.choices(string.ascii_lowercase, k=8))
        sitting.type(f"can Q{newcomer} play too")
    sitting.type("one")
    sitting.autosave.close()


def launch(home, log, seed):
    if child := os.fork():
        return child
    try:
        chance = random.Random(seed)
        while True:
            evening(home, log, chance)
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def kill_at_random(home, log):
    """Returns how many programs had died by themselves."""
    chance, crashes = random.Random(1), 0
    running = [launch(home, log, -number) for number in range(PROGRAMS)]
    for number in range(1, KILLS + PROGRAMS + 1):
        time.sleep(chance.uniform(0, _LONGEST_GAP))
        victim = running.pop(chance.randrange(len(running)))
        os.kill(victim, signal.SIGKILL)
        crashes += not os.WIFSIGNALED(os.waitpid(victim, 0)[1])
        if number <= KILLS:
            running.append(launch(home, log, number))
    return crashes


def kills(home):
    wins(home, REGULAR)  # which also loads the grammars, before any fork
    with (home / "told.log").open("ab+") as log:
        crashes = kill_at_random(home, log.fileno())
        log.seek(0)
        told = [json.loads(line) for line in log]
    players = stored(home)
    with closing(sqlite3.connect(home / FILE)) as database:
        query = "SELECT journal, name FROM results, games, players "
        query += "WHERE results.game = games.id AND player = players.id"
        rows = Counter(database.execute(query))
        is_sound = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    games = {path.name: path for path in home.glob("games/*.jsonl")}
    finished = {name for name, path in games.items() if is_closed(path)}
    announced = Counter((line["journal"], name) for line in told for name in line.get("won", ()))
    greeted = {name for line in told for name in line.get("greeted", {}).values()}
    seats, resumes, mixed_up = {}, 0, 0
    for line in told:
        if "resumed" in line:
            resumes += 1
            mixed_up += not seats.get(line["journal"], {}).items() <= line["resumed"].items()
        seats[line["journal"]] = line.get("greeted") or seats.get(line["journal"], {})
    # Everyone in a finished game has one result. One that a kill cut at its last move may have too.
    counted = finished | {journal for journal, _ in rows}
    due = sum(len(read_journal(games[name]).saved.table.people) for name in counted)
    played = sum(sum(player.played.values()) for player in players.values())
    faults = {
        "names lost": len(greeted - players.keys()),
        "results lost": len(announced.keys() - rows.keys()) + max(0, due - played),
        "results counted twice": max(0, played - due) + announced.total() - len(announced),
        "saved games with the wrong people": mixed_up,
        "warnings": sum("warning" in line for line in told),
        "crashes": crashes,
        "damaged databases": int(not is_sound),
    }
    print(
        f"{KILLS} kills of {PROGRAMS} programs: {len(greeted)} names and {len(announced)} results "
        f"announced, {len(finished)} games finished, {resumes} resumed."
    )
    print(", ".join(f"{count} {fault}" for fault, count in faults.items()))
    return any(faults.values()) or not (greeted and announced and resumes)


def fill(home):
    """With two of four players in each game. One in twenty was left unfinished."""
    wins(home)
    (path,) = home.glob("games/*")
    whole, chance = path.read_bytes(), random.Random(1)
    names = ["Ada", "Ben", "Cy", "Di"]
    with closing(Database(home)) as database, database.writing() as connection:
        for name in names:
            store(connection, "", PlayerMet(name, name), None)
        for number in range(1, GAMES):
            journal, is_finished = f"20260101-{number:06}-cruise-000000.jsonl", number % 20
            path.with_name(journal).write_bytes(whole if is_finished else whole.splitlines()[0])
            seats = dict(zip(("red", "blue"), chance.sample(names, 2), strict=True))
            occupants = {colour: Occupant(name) for colour, name in seats.items()}
            table = LastTable("cruise", tuple(seats), 0, "normal", False, {}, occupants)
            store(connection, "", TableSeated(table), journal)
            attempts = tuple(
                RecordAttempt(f"cruise/{kind}/10/5", chance.randrange(10, 40), True)
                for kind in ("turns", "wet")
            )
            results = (PlayerResult(n, c, "cruise/10/5", True, attempts) for c, n in seats.items())
            if is_finished:
                store(connection, "", GameCounted(tuple(results)), journal)


def started(home, arguments, events):
    """Seconds on the clock, and of processor time."""

    def processor_time():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, used = time.monotonic(), processor_time()
    env = no_sound_card() | {"PLAYBYEAR_HOME": str(home)}
    with Running("play", *arguments, "--input", "keys", "--no-speech", env=env) as game:
        for event in events:
            game.next(event)
        took = time.monotonic() - began
    return took, processor_time() - used


def start(folder):
    fill(full := folder / "full")
    ratios = []
    for what, arguments, events in (
        ("The menu", (), ["say"]),
        ("A new game", ("cruise", "--players", "red,blue"), ["start", "say"]),
    ):
        first = started(full, arguments, events)[0]
        pairs = [
            [started(home, arguments, events) for home in (folder / f"{what} {n}", full)]
            for n in range(STARTS)
        ]
        for measure, unit in enumerate(("on the clock", "of processor time")):
            none, many = (statistics.median(p[side][measure] for p in pairs) for side in (0, 1))
            ratios.append(many / none)
            print(f"{what}: {none:.2f} s {unit}, {many:.2f} s with them: {ratios[-1]:.2f} times.")
        print(f"{what}, the first time with them: {first:.2f} s.")
    return max(ratios) > SLOWEST


def main(names):
    load_plugins()
    failed = False
    for benchmark in (kills, start):
        if benchmark.__name__ in names or not names:
            with tempfile.TemporaryDirectory() as folder:
                failed |= benchmark(Path(folder))
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
