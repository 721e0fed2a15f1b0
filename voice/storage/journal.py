"""The journal's format: a header line, then a line for each move and each track call."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from engine.moves import Judge, Move, Open, Play, Setup, Steer, Stop, TakePower, Walk, apply
from engine.refusals import Refusal
from voice.errors import BadInput
from voice.host.inputs import SavedGame

VERSION = 1
_FORMAT = "playbyear journal"
_MOVES: dict[str, type[Move]] = {
    "play": Play,
    "stop": Stop,
    "judge": Judge,
    "steer": Steer,
    "take": TakePower,
    "walk": Walk,
    "open": Open,
}
_NAMES = {kind: name for name, kind in _MOVES.items()}
# Every journal has these. An option that was added since takes its default in one that lacks it.
_FIRST_OPTIONS = ("game", "players", "seed", "bots", "skill", "pace", "animals", "soggy", "little")
_MOST_BYTES = 50_000_000  # thousands of times a long game


@dataclass(frozen=True)
class Journal:
    saved: SavedGame
    closed: bool  # finished, or set aside for a new game
    last_at: float
    lines: bytes  # the file without a torn last line


def header_line(setup: Setup) -> bytes:
    return _line({"format": _FORMAT, "version": VERSION, "setup": asdict(setup)})


def move_line(at: float, move: Move) -> bytes:
    return _line({"at": round(at, 3), "move": _NAMES[type(move)], **vars(move)})


def call_line(place: int, began: float, ended: float) -> bytes:
    return _line({"at": round(began, 3), "call": place, "ended": round(ended, 3)})


def closing_line(at: float, why: str) -> bytes:
    return _line({"at": round(at, 3), "closed": why})


def is_closed(path: Path) -> bool:
    """A quick look at the end of the file, so that old games cost nothing to pass over."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - 100))
            return b'"closed"' in file.read()
    except OSError:
        return False


def read_journal(path: Path) -> Journal:
    """Reads a journal and checks every move against the rules. Raises BadInput, naming the file."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
    except OSError as error:
        raise BadInput(f"The saved game {path} cannot be read: {error.strerror}.") from error
    *lines, tail = data.split(b"\n")
    if _is_json(tail):
        lines.append(tail)
    else:
        data = data.removesuffix(tail)
    number = 1
    try:
        setup = _setup(path, json.loads(lines[0]))
        game, moves, closed, last_at = setup.begin(), [], False, 0.0
        for number, line in enumerate(lines[1:], start=2):  # noqa: B007
            if not line.strip():
                continue
            entry = json.loads(line)
            last_at = max(last_at, at := float(entry.pop("at")))
            if "move" in entry:
                move = _MOVES[entry.pop("move")](**entry)
                apply(game, move)
                moves.append((at, move))
            elif "closed" in entry:
                closed = True
            elif "call" not in entry:
                raise KeyError(entry)
    except Refusal as error:
        raise BadInput(f"The saved game {path} is damaged: line {number} breaks a rule.") from error
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise BadInput(f"The saved game {path} is damaged at line {number}.") from error
    return Journal(SavedGame(setup, tuple(moves)), closed or game.over, last_at, data)


def _setup(path: Path, header: dict[str, Any]) -> Setup:
    if header["version"] > VERSION:
        raise BadInput(f"The saved game {path} comes from a newer Play by Ear: update to open it.")
    if header["format"] != _FORMAT:
        raise ValueError(header["format"])
    written = header["setup"]
    names = {*_FIRST_OPTIONS, *(field.name for field in fields(Setup) if field.name in written)}
    given = {name: written[name] for name in names}
    given.update(players=tuple(given["players"]), bots=tuple(given["bots"]))
    setup = Setup(**given)
    if not setup.people or not isinstance(setup.seed, int):
        raise ValueError(setup)
    return setup


def _is_json(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (RecursionError, ValueError):
        return False


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"
