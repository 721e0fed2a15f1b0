"""Reads what a recorded session noted as it went."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from grammars.loading import BUILT_IN
from voice.bench.rulings import OPENINGS, RULINGS, Event
from voice.bench.seatings import SeatingReader
from voice.errors import BadInput
from voice.hearing.race_words.seating import Seating


@dataclass
class Log:
    events: list[Event] = field(default_factory=list)  # what the players were told
    games: list[list[Event]] = field(default_factory=list)  # each one's opening, then its rulings
    switches: list[tuple[int, str]] = field(default_factory=list)  # a sample, and its grammar
    seatings: list[tuple[int, Seating]] = field(default_factory=list)  # each from a sample
    samples: int | None = None  # None if the session was killed
    flushed: bool = False  # words were decided after the last sample


def read_log(path: Path) -> Log:
    log, number, seatings = Log(), 0, SeatingReader(path.parent)
    try:
        with path.open("rb") as file:
            for number, line in enumerate(file, start=1):  # noqa: B007
                if line.strip() and line.endswith(b"\n"):  # a power cut may tear the last
                    fields = json.loads(line)
                    event = Event(fields.pop("event"), float(fields.pop("at")), fields)
                    _take(log, event, seatings)
    except OSError as error:
        cause = f"it cannot be read: {error.strerror}"
        raise BadInput(f"{path}: {cause}. Copy the whole recorded folder.") from error
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise BadInput(f"{path}: it is damaged at line {number}. Copy it again.") from error
    return log


def _take(log: Log, event: Event, seatings: SeatingReader) -> None:
    fields = dict(event.fields)
    if event.name == "listening":
        log.switches.append((int(fields["sample"]), BUILT_IN[BUILT_IN.index(fields["grammar"])]))
    elif event.name == "seated":
        log.seatings.append((int(fields["sample"]), seatings.read(fields)))
    elif event.name == "closed":
        log.samples = int(fields["samples"])
    elif event.name == "flushed":
        log.flushed = True
    elif event.name != "recording":
        if not fields.pop("earlier", False):
            log.events.append(event)
        if event.name in OPENINGS:
            log.games.append([event])
        elif event.name in RULINGS:
            log.games[-1].append(Event(event.name, event.at, fields))
