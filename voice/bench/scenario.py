"""Reads a scenario: a game, clips placed on its microphones, and what is expected of them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.bunnies.rules import PACES
from engine.cruise.rules import ANIMALS
from engine.moves import GAMES
from engine.seats import COLOURS, SKILLS
from grammars import Grammar, load_grammar, normalise
from voice.audio.files import MOST_CHANNELS, MOST_HOURS
from voice.bench.names import NOTHING, entry_like, folder_names, said_in_name
from voice.bench.results import Expected
from voice.bench.rulings import OUTCOMES
from voice.bench.spoken import Spoken, written
from voice.bench.tables import Table
from voice.host.wishes import Wishes

VERSION = 1
SHARED = "shared"  # in place of a colour, for a microphone that is nobody's own
LOUDSPEAKER = "loudspeaker"
LONGEST = MOST_HOURS * 3600  # seconds

_TABLE_KEYS = ("game", "seed", "players", "bots", "skill", "pace", "animals", "soggy", "little")
_ROOM_KEYS = ("microphones", "narrator", "echo", "bleed", "noise")
_TIMINGS = ("at", "after", "wait")
_USUAL_WAIT = 0.3  # seconds; about a person's reaction
_USUAL_ECHO = 0.25
_MOST_GAIN = 100


@dataclass(frozen=True)
class Placed:
    """A clip, and where and when it sounds."""

    path: Path
    mic: int | str | None  # a channel, LOUDSPEAKER, or None for a channel on each microphone
    timing: str  # one of _TIMINGS
    seconds: float
    gain: float
    says: Sequence[Spoken] | None  # None if unknown


@dataclass(frozen=True)
class Scenario:
    path: Path
    wishes: Wishes
    seats: Sequence[str | None]
    sign_ins: Mapping[str, Path]
    clips: Sequence[Placed]
    narrator: bool
    echo: float
    bleed: float
    noise: float
    commands: Sequence[Spoken] | None
    game: Expected


def read_scenario(file: Table) -> Scenario:
    """Raises BadInput, also for one that expects nothing and so could never fail."""
    file.check_version(VERSION)
    file.allow("version", *_TABLE_KEYS, *_ROOM_KEYS, "sign_in", "clip", "expect")
    wishes = _wishes(file)
    game = wishes.setup().game
    grammar, tables = load_grammar(game), file.tables("clip")
    if not tables:
        raise file.fault("there are no clips. Add a [[clip]] with a file")
    seats = _seats(file, tables, wishes.people or ())
    clips = [_placed(table, seats, grammar) for table in tables]
    expect = file.table("expect")
    expect.allow("commands", "order", *OUTCOMES[game])
    commands, ruled = _commands(expect, "commands", grammar), read_expected(expect, game)
    unknown = [(t, clip) for t, clip in zip(tables, clips, strict=True) if clip.says is None]
    # Words are checked for every clip or for none, so that none only seems to be checked.
    if unknown and commands is None and (not ruled or any(map(_is_checked, clips))):
        table, clip = unknown[0]
        raise table.fault(
            f"nothing tells what {clip.path.name} says. "
            "Add says, name the file for its words, or list commands under [expect]"
        )
    return Scenario(
        file.path,
        wishes,
        seats,
        _sign_ins(file.table("sign_in"), wishes),
        clips,
        bool(file.get("narrator", bool)),
        file.number("echo", 1, _USUAL_ECHO),
        file.number("bleed", 1),
        file.number("noise", 1),
        commands,
        ruled,
    )


def read_expected(table: Table, game: str) -> Expected:
    outcome: dict[str, Any] = {}
    for key, kind in OUTCOMES[game].items():
        if key in table and kind is list:
            outcome[key] = table.choices(key, COLOURS if key == "winners" else ANIMALS)
        elif key in table and kind is dict:
            amounts = table.table(key)
            amounts.allow(*COLOURS)
            outcome[key] = {c: amounts.need(c, float) for c in COLOURS if c in amounts}
            if not outcome[key]:
                raise table.fault(f"{key} is empty. Write it as {{ red = 3 }}")
        elif key in table:
            outcome[key] = table.need(key, kind)
    return Expected(_commands(table, "order", load_grammar(game)), outcome)


def read_seats(file: Table) -> list[str | None] | None:
    owners = file.choices("microphones", (*COLOURS, SHARED))
    if owners and len(owners) > MOST_CHANNELS:
        raise file.fault(f"there are {len(owners)} microphones, and the limit is {MOST_CHANNELS}")
    return None if owners is None else [None if owner == SHARED else owner for owner in owners]


def clip_path(table: Table, key: str = "file") -> Path:
    """Found even if it was written on a system that ignores letter case, or has backslashes."""
    name = table.need(key, str)
    path = table.path.parent
    for part in Path(name.replace("\\", "/")).parts:
        path = entry_like(path, part) or path / part
    if not os.path.isfile(path):
        raise table.fault(f'"{name}" is missing: there is no file {path}. Copy it there')
    return path


def _is_checked(clip: Placed) -> bool:
    return clip.says is not None and clip.mic != LOUDSPEAKER


def _wishes(file: Table) -> Wishes:
    file.need("game", str)
    people = file.choices("players", COLOURS)
    if not people:
        raise file.fault('there are no players. Add them, as in players = ["red", "blue"]')
    bots, animals = file.get("bots", int), file.get("animals", int)
    if not 0 <= (bots or 0) <= len(COLOURS) - len(people):
        raise file.fault(f"there are {len(COLOURS)} seats for players and bots together")
    if animals == 0:
        raise file.fault("there must be at least one animal")
    wishes = Wishes(
        file.get("seed", int) or 0,
        file.choice("game", GAMES),
        tuple(people),
        bots,
        file.choice("skill", SKILLS),
        file.choice("pace", PACES),
        animals,
        file.get("soggy", int),
        file.get("little", bool),
    )
    try:
        wishes.setup().begin()
    except ValueError as error:
        raise file.fault(str(error)) from error
    return wishes


def _seats(file: Table, clips: Sequence[Table], people: Sequence[str]) -> list[str | None]:
    seats = read_seats(file)
    if seats is None:
        mics = [clip.need("mic", str).strip().lower() for clip in clips if clip.holds("mic", str)]
        return [*people] if set(mics) - {SHARED, LOUDSPEAKER} else [None]
    if not seats:
        raise file.fault("microphones is empty. Leave it out, or name their owners")
    for seat in filter(None, seats):
        if seat not in people:
            raise file.fault(f"{seat} has a microphone, but is not one of the players")
    return seats


def _sign_ins(table: Table, wishes: Wishes) -> dict[str, Path]:
    table.allow(*COLOURS)
    players = [colour for colour in COLOURS if colour in table]
    for player in players:
        if wishes.game != "bunnies":
            raise table.fault("only racers sign in. Leave it out of a cruise")
        if player not in (wishes.people or ()):
            raise table.fault(f"{player} signs in, but is not one of the players")
    return {player: clip_path(table, player) for player in players}


def _placed(table: Table, seats: Sequence[str | None], grammar: Grammar) -> Placed:
    table.allow("file", "mic", *_TIMINGS, "gain", "says")
    timing, *others = [key for key in _TIMINGS if key in table] or ["wait"]
    if others:
        raise table.fault(f"there is both {timing} and {others[0]}. Keep one")
    path, mic = clip_path(table), _mic(table, seats)
    says: list[Spoken] | None = said_in_name(path, grammar) or None
    if mic == LOUDSPEAKER and "says" in table:
        raise table.fault("the loudspeaker's words must give no command. Leave out says")
    if "says" in table:
        says = says_of(table, "says", table.need("says", str), grammar)
    elif mic == LOUDSPEAKER or NOTHING in folder_names(path)[:2]:
        says = []
    seconds, gain = table.number(timing, LONGEST, _USUAL_WAIT), table.number("gain", _MOST_GAIN, 1)
    return Placed(path, mic, timing, seconds, gain, says)


def _mic(table: Table, seats: Sequence[str | None]) -> int | str | None:
    if table.holds("mic", int):
        return round(table.number("mic", len(seats) - 1))
    owners = [seat or SHARED for seat in seats]
    mic = table.choice("mic", (*dict.fromkeys(owners), LOUDSPEAKER))
    if mic is None:
        return 0 if len(seats) == 1 else None
    return mic if mic == LOUDSPEAKER else owners.index(mic)


def _commands(table: Table, key: str, grammar: Grammar) -> list[Spoken] | None:
    texts = table.texts(key)
    if texts is None:
        return None
    return [one for text in texts for one in says_of(table, key, text, grammar)]


def says_of(table: Table, key: str, text: str, grammar: Grammar) -> list[Spoken]:
    commands = written(text, grammar, names_player=key == "order" or ":" in text)
    if not commands and normalise(text) not in ("", NOTHING):
        raise table.fault(
            f'{key} has "{text}", which is no command of {grammar.name}. '
            f'Write what a player would say, or "{NOTHING}"'
        )
    return commands
