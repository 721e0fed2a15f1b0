"""The journal's format: a header line, then a line for each move and each track call."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, MsgspecError, Struct, convert, structs

from engine.game import RULES, Move, SavedGame, Setup
from engine.refusals import Refusal
from voice.errors import BadInput

VERSION = 2  # it adds to version 1, and changes nothing
_FORMAT = "playbyear journal"
# Every journal has these. An option that was added since takes its default in one that lacks it.
FIRST_OPTIONS = {"pace", "animals", "soggy"}
_LONGEST = 1e9  # seconds of play: thirty years
_MOST_BYTES = 50_000_000  # thousands of times a long game


class _Table(Struct):
    game: str
    players: tuple[str, ...]
    seed: int
    bots: tuple[str, ...]
    skill: str
    little: bool


class _Header(Struct):
    format: Literal["playbyear journal"]
    setup: dict[str, Any]


class _Entry(Struct):
    at: Annotated[float, Meta(ge=-_LONGEST, le=_LONGEST)]
    move: str | None = None
    call: int | None = None
    closed: str | None = None


@dataclass(frozen=True)
class Journal:
    saved: SavedGame
    closed: bool  # finished, or set aside for a new game
    last_at: float
    lines: bytes  # the file without a torn last line


def header_line(setup: Setup) -> bytes:
    table = {name: getattr(setup, name) for name in ("game", "players", "seed", "bots", "skill")}
    written = {**table, **setup.options, "little": setup.little}
    return _line({"format": _FORMAT, "version": VERSION, "setup": written})


def move_line(at: float, move: Move) -> bytes:
    names = {kind: name for rules in RULES.values() for name, kind in rules.moves.items()}
    return _line({"at": round(at, 3), "move": names[type(move)], **vars(move)})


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
        game, table, moves, closed, last_at = setup.begin(), setup, [], False, 0.0
        for number, line in enumerate(lines[1:], start=2):  # noqa: B007
            if not line.strip():
                continue
            entry = convert(written := json.loads(line), _Entry)
            last_at, closed = max(last_at, entry.at), closed or entry.closed is not None
            if entry.move:
                move = convert(written, RULES[setup.game].moves[entry.move])
                game.apply(move)
                moves.append((entry.at, move))
                if not (table := table.after(move)).people:
                    raise ValueError(written)
            elif entry.call is None and entry.closed is None:
                raise ValueError(written)
    except Refusal as error:
        raise BadInput(f"The saved game {path} is damaged: line {number} breaks a rule.") from error
    except (LookupError, MsgspecError, RecursionError, TypeError, ValueError) as error:
        raise BadInput(f"The saved game {path} is damaged at line {number}.") from error
    return Journal(SavedGame(setup, tuple(moves)), closed or game.over, last_at, data)


def _setup(path: Path, header: dict[str, Any]) -> Setup:
    if header["version"] > VERSION:
        raise BadInput(f"The saved game {path} comes from a newer Play by Ear: update to open it.")
    written = convert(header, _Header).setup
    table = convert(written, _Table)
    setup = Setup(**structs.asdict(table), options=written)
    if not setup.people or not written.keys() >= FIRST_OPTIONS:
        raise ValueError(setup)
    return setup


def _is_json(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (RecursionError, ValueError):
        return False


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"
