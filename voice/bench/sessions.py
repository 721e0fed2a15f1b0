"""Reproduces a folder from `play --record`: hears its audio again, and rules its journals again."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import numpy as np

from grammars import load_grammar
from grammars.loading import BUILT_IN
from voice.audio import RATE
from voice.audio.files import open_audio
from voice.bench.acoustics import Tape
from voice.bench.picture import Picture
from voice.bench.recorder import LOG, MICROPHONES, NARRATOR, journal_name
from voice.bench.results import Result, plain
from voice.bench.rulings import OUTCOMES, Event, ruled
from voice.bench.scenario import (
    LONGEST,
    VERSION,
    clip_path,
    read_expected,
    read_seats,
    says_of,
)
from voice.bench.session_log import Log, read_log
from voice.bench.spoken import Spoken
from voice.bench.tables import Table
from voice.errors import BadInput
from voice.hearing.listener import Listener
from voice.hearing.recogniser import Recogniser
from voice.host.inputs import SavedGame
from voice.host.reports import opening_report
from voice.storage.journal import read_journal

_LAST_MOMENT = 0.5  # seconds before a kill, in which audio may have been kept but not its command


def check_session(file: Table, recogniser: Recogniser, result: Result, picture: Picture) -> None:
    file.check_version(VERSION)
    file.allow("version", "recorded", "microphones", "command", "game")
    folder = file.path.parent
    result.seats = seats = read_seats(file) or []
    log = read_log(folder / LOG)
    result.events = log.events
    expected = [one for table in file.tables("command") for one in _command(table, log, seats)]
    if not expected and not log.games:
        raise file.fault("it holds no command and no game. Add a [[command]] for what was said")
    _rule_again(file, log, result)
    if seats or log.switches:
        _hear_again(folder, log, recogniser, result, picture)
    heard = result.heard
    if log.samples is None:
        sure = [one for one in heard if one.decided < result.seconds - _LAST_MOMENT]
        heard = sure if len(Spoken.all_in(sure)) >= len(expected) else heard
    expected.sort(key=lambda one: (one.at, one.mic))
    result.compare_commands(expected, Spoken.all_in(heard, seats))


def _command(table: Table, log: Log, seats: Sequence[str | None]) -> list[Spoken]:
    table.allow("at", "mic", "grammar", "says")
    table.need("at", float)
    at, mic = table.number("at", LONGEST), round(table.number("mic", max(0, len(seats) - 1)))
    in_use = [name for sample, name in log.switches if sample <= at * RATE]
    grammar = load_grammar(table.choice("grammar", BUILT_IN) or (in_use or ["menu"])[-1])
    commands = says_of(table, "says", table.need("says", str), grammar)
    return [replace(one, mic=mic, at=at) for one in commands]


def _hear_again(
    folder: Path, log: Log, recogniser: Recogniser, result: Result, picture: Picture
) -> None:
    if not log.switches:  # it ended before the first sample
        return
    switches, seatings, position = deque(log.switches), deque(log.seatings), 0
    with open_audio(folder / MICROPHONES) as file, open_audio(folder / NARRATOR) as narrator:
        if file.channels != len(result.seats):
            raise BadInput(f"{file.name}: it lacks a channel for each microphone. Copy it again.")
        played = Tape(narrator.blocks(), narrator.channels)
        listener = Listener(recogniser, load_grammar(switches[0][1]), file.channels)
        for block in file.blocks():
            while len(block):
                while switches and switches[0][0] <= position:
                    listener.use(load_grammar(switches.popleft()[1]))
                while seatings and seatings[0][0] <= position:
                    listener.seat(seatings.popleft()[1])
                changes = [due[0][0] - position for due in (switches, seatings) if due]
                mics, block = np.split(block, [min(changes, default=RATE)])
                reference = played.take(len(mics)).mean(axis=1)
                result.add_heard(listener.feed(mics, reference))
                picture.add(mics, reference)
                position += len(mics)
        if log.flushed:
            result.add_heard(listener.flush())
    result.seconds = position / RATE
    if log.samples not in (None, position):
        result.differences.append(
            f"{MICROPHONES} lasts {result.seconds:.2f} s, "
            f"but {(log.samples or 0) / RATE:.2f} s were recorded."
        )


def _rule_again(file: Table, log: Log, result: Result) -> None:
    for number, (opening, *recorded) in enumerate(log.games, start=1):
        saved = read_journal(file.path.parent / journal_name(number)).saved
        events = ruled(saved)
        if log.samples is None and number == len(log.games):
            events = events[: len(recorded)]  # a move is journalled before it is announced
        if opening.name == "start":
            events, recorded = [_opening(saved), *events], [opening, *recorded]
        for now, then in zip_longest(events, recorded):
            if not (now and then and (now.name, now.fields) == (then.name, then.fields)):
                result.differences.append(
                    f"{journal_name(number)}: at {(then or now).at:.2f} s the rules now give "
                    f"{_told(now, then)}, where the recording has {_told(then, now)}."
                )
                break
    for table in file.tables("game"):
        path = clip_path(table, "journal")
        saved = read_journal(path).saved
        table.allow("journal", "order", *OUTCOMES[saved.setup.game])
        expected = read_expected(table, saved.setup.game)
        result.compare_game(expected, [_opening(saved), *ruled(saved)], f"{path.name}: ")


def _opening(saved: SavedGame) -> Event:
    report = opening_report(saved.setup, saved.setup.begin())
    return Event(report.event, 0.0, report.fields)


def _told(event: Event | None, other: Event | None) -> str:
    """The event, with only what sets it apart from the other."""
    if event is None:
        return "nothing more"
    shared = other.fields if other and other.name == event.name else {}
    apart = [f"{k} {plain(v)}" for k, v in event.fields.items() if shared.get(k, ()) != v]
    return f"{event.name} ({'; '.join(apart)})"
