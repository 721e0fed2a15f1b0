"""What the rules made of a game, read from its events: the order of its moves, and its outcome."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.moves import apply
from grammars import Command
from voice.bench.spoken import Spoken
from voice.host.inputs import SavedGame
from voice.host.reports import reports

OPENINGS = ("start", "resumed")
RULINGS = ("card", "stop", "verdict", "moved", "opened", "end")
# What a tester may expect of each game, and of what type it is.
OUTCOMES: dict[str, dict[str, type]] = {
    "bunnies": {"finished": bool, "winners": list, "scores": dict, "coins": dict},
    "cruise": {"finished": bool, "won": bool, "wet": int, "line": list},
}


@dataclass(frozen=True)
class Event:
    """A line of `play --json`."""

    name: str
    at: float
    fields: Mapping[str, Any]


def ruled(saved: SavedGame) -> list[Event]:
    """Puts a journal's moves through the rules."""
    game = saved.setup.begin()
    return [
        # Through JSON, so that they compare equal to events that were stored.
        Event(report.event, at, json.loads(json.dumps(report.fields)))
        for at, move in saved.moves
        for report in reports(apply(game, move))
    ]


def move_of(event: Event) -> Spoken | None:
    """The move that an event reports, in words that a player could have used."""
    match event.name, event.fields:
        case "card", {"direction": direction}:
            command = Command("play", {"direction": direction}, text=direction)
        case "stop", _:
            command = Command("stop", text="stop")
        case "moved", {"way": way}:
            command = Command("move", {"way": way}, text=way)
        case "opened", {"number": number}:
            command = Command("open", {"number": number}, text=f"open {number}")
        case _:
            return None
    return Spoken(command, event.fields.get("player"), at=event.at)


def order_of(events: Iterable[Event]) -> list[Spoken]:
    return [move for event in events if (move := move_of(event))]


def outcome_of(events: Iterable[Event]) -> dict[str, Any]:
    """How things stood after the last event."""
    outcome: dict[str, Any] = {"finished": False}
    known = {key for keys in OUTCOMES.values() for key in keys}
    for event in events:
        outcome |= {key: value for key, value in event.fields.items() if key in known}
        outcome["finished"] |= event.name == "end"
    return outcome


def as_expectation(events: Sequence[Event]) -> dict[str, Any]:
    """The keys of a scenario's [expect] table that these events would satisfy."""
    order = [f"{move.player} {move.command.text}" for move in order_of(events)]
    return {"order": order, **outcome_of(events)}
