"""What is remembered of the people who play, as values. `voice.storage.family` keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

_Count = Annotated[int, Meta(ge=0, le=10**9)]


@dataclass(frozen=True)
class Player:
    name: str = ""  # empty for whoever plays a colour without giving one
    is_little: bool | None = None  # their level of help, if they have chosen one
    played: dict[str, _Count] = field(default_factory=dict)  # finished games of each kind
    won: dict[str, _Count] = field(default_factory=dict)
    best: dict[str, Annotated[float, Meta(ge=0, le=10**9)]] = field(default_factory=dict)
    keeps_voice: bool | None = None  # None until they have been asked
    voice: bytes = field(default=b"", repr=False)  # the features of their sign-in
    has_secret_words: bool = False


@dataclass(frozen=True)
class LastTable:
    game: str
    people: tuple[str, ...]
    bots: int
    skill: str
    little: bool
    options: dict[str, str | int]
    names: dict[str, str] = field(default_factory=dict)  # by colour
    is_little: dict[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Family:
    players: dict[str, Player] = field(default_factory=dict)  # by `key_of` their name or colour
    tables: tuple[LastTable, ...] = ()  # the last of each game, the latest first


def key_of(name: str) -> str:
    return name.casefold()


def changed(
    family: Family, players: Mapping[str, Player | None], table: LastTable | None = None
) -> Family:
    """A player of None is erased, from the tables too."""
    merged = {**family.players, **players}
    tables = (
        [table, *(t for t in family.tables if t.game != table.game)] if table else family.tables
    )
    kept = {key: player for key, player in merged.items() if player}
    return Family(kept, tuple(_with_names_of(kept, table) for table in tables))


def _with_names_of(players: Mapping[str, Player], table: LastTable) -> LastTable:
    gone = {colour for colour, name in table.names.items() if key_of(name) not in players}
    return replace(
        table,
        names={colour: name for colour, name in table.names.items() if colour not in gone},
        is_little={
            colour: is_so for colour, is_so in table.is_little.items() if colour not in gone
        },
    )
