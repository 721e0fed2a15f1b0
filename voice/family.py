"""What is remembered of the people who play, and the changes that a game can make to it.

`voice.storage.family` keeps them. A program stores its changes, never its whole copy, so it cannot
undo what another has done.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Player:
    key: str  # made by the program that met them, so that play needs no database; or a colour
    name: str = ""  # empty for whoever plays a colour without giving one
    id: int | None = None  # their number in the database, once they are in it
    pronunciation: str = ""  # a spelling for the narrator, if the name's own misleads it
    tag: str = ""  # what tells them from another of the same name
    colour: str = ""  # the last that they played
    is_little: bool | None = None  # their level of help, if they have chosen one
    keeps_voice: bool | None = None  # None until they have been asked
    voice: bytes = field(default=b"", repr=False)  # the features of their sign-in
    has_secret_words: bool = False
    played: dict[str, int] = field(default_factory=dict)  # finished games, by GAME
    won: dict[str, int] = field(default_factory=dict)  # by GAME, and by GAME/LEVEL
    best: dict[str, float] = field(default_factory=dict)  # by GAME/KIND/COURSE
    feats: dict[str, int] = field(default_factory=dict)  # games in which they did it, by GAME/FEAT
    margins: dict[str, float] = field(default_factory=dict)  # of their latest game, by GAME


@dataclass(frozen=True)
class Occupant:
    key: str | None = None  # None until they give a name
    is_little: bool | None = None


@dataclass(frozen=True)
class LastTable:
    game: str
    people: tuple[str, ...]
    bots: int
    skill: str
    little: bool
    options: dict[str, str | int]
    seats: dict[str, Occupant] = field(default_factory=dict)  # by colour, and `partner_of` one


@dataclass(frozen=True)
class RecordAttempt:
    record: str  # GAME/KIND/COURSE
    value: float
    is_low_best: bool

    def best_with(self, other: float | None) -> float:
        choose = min if self.is_low_best else max
        return self.value if other is None else choose(self.value, other)


@dataclass(frozen=True, eq=False)
class PlayerResult:
    key: str
    colour: str
    level: str  # GAME/LEVEL
    has_won: bool
    attempts: tuple[RecordAttempt, ...] = ()
    feats: tuple[str, ...] = ()  # GAME/FEAT
    margin: float | None = None  # by how much they won, or else lost


@dataclass(frozen=True)
class PlayerMet:
    """The only change that makes a named player, so no other can bring back a forgotten one."""

    key: str
    name: str


@dataclass(frozen=True)
class PlayerEdited:
    key: str
    fields: Mapping[str, Any]


@dataclass(frozen=True)
class PlayerForgotten:
    key: str
    name: str


@dataclass(frozen=True)
class TableSeated:
    table: LastTable


@dataclass(frozen=True)
class GameCounted:
    results: tuple[PlayerResult, ...]


@dataclass(frozen=True)
class ResultClaimed:
    """Somebody who earned it as a colour has given a name."""

    result: PlayerResult
    key: str


FamilyChange = (
    PlayerMet | PlayerEdited | PlayerForgotten | TableSeated | GameCounted | ResultClaimed
)


@dataclass
class Family:
    """A running game's view. The host applies changes to it, and the session keeps it current."""

    players: dict[str, Player] = field(default_factory=dict)  # by key, the oldest first
    tables: tuple[LastTable, ...] = ()  # the last of each game, the latest first
    saved_seats: dict[str, Occupant] | None = None  # of the unfinished game that is on offer
    unsaved: int = 0  # changes that have been applied here, and not yet stored
    is_erased: bool | None = None  # whether the last forgetting was complete; None until known
    on_forgotten: Callable[[Player], None] = field(default=lambda player: None, compare=False)

    def apply(self, change: FamilyChange) -> None:
        self.unsaved += 1
        match change:
            case PlayerMet(key, name):
                self.players[key] = Player(key, name)
            case PlayerEdited(key, fields):
                self._edit(key, **fields)
            case PlayerForgotten(key):
                self.is_erased = None
                if player := self.players.pop(key, None):
                    self.on_forgotten(player)
            case TableSeated(table):
                self.tables = (table, *(t for t in self.tables if t.game != table.game))
                for colour, occupant in table.seats.items():
                    self._edit(occupant.key, colour=colour_of(colour))
            case GameCounted(results):
                for result in results:
                    self._credit(result.key, result)
            case ResultClaimed(result, key):
                self._credit(key, result)

    def adopt(self, stored: "Family") -> None:
        """Takes on what other programs have done."""
        gone = [player for key, player in self.players.items() if key not in stored.players]
        self.players, self.tables = stored.players, stored.tables
        for player in gone:
            self.on_forgotten(player)

    def called(self, name: str) -> list[Player]:
        """Everyone with this name. A colour finds its nameless player."""
        return [p for p in self.players.values() if folded(name) in _called_by(p)]

    def _edit(self, key: str | None, **fields: Any) -> None:
        if key in self.players:
            self.players[key] = replace(self.players[key], **fields)

    def _credit(self, key: str, result: PlayerResult) -> None:
        player, game = self.players.get(key, Player(key)), result.level.partition("/")[0]
        won = {at: player.won.get(at, 0) + 1 for at in (game, result.level) if result.has_won}
        best = {a.record: a.best_with(player.best.get(a.record)) for a in result.attempts}
        played = player.played | {game: player.played.get(game, 0) + 1}
        feats = {feat: player.feats.get(feat, 0) + 1 for feat in result.feats}
        self.players[key] = replace(
            player,
            played=played,
            won=player.won | won,
            best=player.best | best,
            feats=player.feats | feats,
            margins=player.margins | ({} if result.margin is None else {game: result.margin}),
        )


def _called_by(player: Player) -> set[str]:
    return {folded(name) for name in (player.name or player.key, player.tag) if name}


def partner_of(colour: str) -> str:
    """What stands in place of a colour for the second member of a team."""
    return f"{colour} partner"


def colour_of(member: str) -> str:
    return member.removesuffix(partner_of(""))


def folded(name: str) -> str:
    return name.casefold()
