"""Who sits in each colour's seat, and what is remembered of them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from uuid import uuid4

from engine.game import Setup
from engine.seats import COLOURS
from grammars.narration import script
from voice.family import (
    Family,
    FamilyChange,
    GameCounted,
    LastTable,
    Occupant,
    Player,
    PlayerEdited,
    PlayerForgotten,
    PlayerMet,
    PlayerResult,
    ResultClaimed,
    TableSeated,
    folded,
)
from voice.host.inputs import Capabilities
from voice.host.outputs import Output, Remember


class Roster:
    """`on_forgotten` is given the name of anyone whom this program or another has erased."""

    def __init__(
        self,
        family: Family,
        capabilities: Capabilities,
        emit: Callable[[Output], None],
        on_forgotten: Callable[[str], None],
    ) -> None:
        self.family = family
        family.on_forgotten = self._drop
        self.is_little: dict[str, bool] = {}  # for those who have a level of their own
        self.bests_before: dict[str, dict[str, float]] = {}  # the last game to end, by colour
        self._keys: dict[str, str] = {}  # of the people who have names, by colour
        self._introduced: set[str] = set()  # the keys of those who have said who they are
        self._robots: dict[str, str] = {}
        self._capabilities, self._emit, self._on_forgotten = capabilities, emit, on_forgotten
        self._setup: Setup | None = None
        self._stored_table: LastTable | None = None
        self._may_recall = True
        self._recalled_voices: set[str] = set()
        self._other_names: set[str] = set()
        # What each colour has earned since we began, should its player give a name after all.
        self._earned: dict[str, list[PlayerResult]] = defaultdict(list)

    @property
    def names(self) -> dict[str, str]:
        """Of people, by colour."""
        return {colour: self.family.players[key].name for colour, key in self._keys.items()}

    @property
    def called(self) -> dict[str, str]:
        """What the narrator says in place of each colour."""
        return _told_apart(self.names) | self._robots

    @property
    def seats(self) -> dict[str, str]:
        """The colour that each name stands for, in lower case. A colour stands for itself."""
        return {c: c for c in COLOURS} | {folded(name): c for c, name in self.called.items()}

    @property
    def known(self) -> dict[str, str]:
        return {folded(p.name): p.name for p in self.family.players.values() if p.name}

    @property
    def last_table(self) -> LastTable | None:
        return next(iter(self.family.tables), None)

    def named_at(self, table: LastTable) -> dict[str, Player]:
        players = self.family.players
        return {c: players[seat.key] for c, seat in table.seats.items() if seat.key in players}

    def player(self, colour: str) -> Player:
        key = self._keys.get(colour, colour)
        return self.family.players.get(key) or Player(key)

    def seat_of(self, player: Player) -> str | None:
        return next((colour for colour, key in self._keys.items() if key == player.key), None)

    def has_introduced(self, player: Player) -> bool:
        """Whether they said who they are, and were not just taken for last time's player."""
        return player.key in self._introduced

    def names_in(self, text: str) -> dict[str, str]:
        """Each person's name that it says, and how to pronounce it."""
        people = [*self.family.players.values(), *map(self.player, self._keys)]
        spoken = {name: name for name in self._other_names}
        spoken |= {p.name: p.pronunciation or p.name for p in people if p.name}
        return {
            name: sound
            for name, sound in spoken.items()
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE)
        }

    def note_names(self, *names: str) -> None:
        """These are about to be said, though they may never be a player's."""
        self._other_names.update(names)

    def recall(self, people: tuple[str, ...]) -> None:
        """The same colours as last time are taken for the same people, until one says otherwise."""
        table = self.last_table
        if self._may_recall and table and set(table.people) == set(people):
            self.seat_as(table.seats)
        self._may_recall = False

    def resume(self) -> None:
        """Seats the people of the saved game. Whoever has just given a name may fill a gap."""
        saved, self.family.saved_seats = self.family.saved_seats, None
        if saved is None:
            return
        taken = {seat.key for seat in saved.values()}
        volunteers = {
            colour: Occupant(key)
            for colour, key in self._keys.items()
            if key in self._introduced - taken and not saved.get(colour, Occupant()).key
        }
        self.seat_as(saved | volunteers)
        last = self.last_table
        self._stored_table = last if last and last.seats == saved else None

    def seat_as(self, seats: Mapping[str, Occupant]) -> None:
        for colour in COLOURS:
            occupant = seats.get(colour, Occupant())
            if occupant.key != self._keys.get(colour):
                self._vacate(colour)
            self.is_little.pop(colour, None)
            if occupant.is_little is not None and occupant.key in (None, *self.family.players):
                self.is_little[colour] = occupant.is_little
            if occupant.key and occupant.key in self.family.players:
                self._seat(colour, occupant.key)
        self._may_recall = False

    def note_table(self, setup: Setup, is_new_game: bool = False) -> None:
        self._setup = setup
        if is_new_game:
            self._stored_table = None
        for colour in COLOURS:
            if colour not in setup.people:
                self._vacate(colour)
        used = set(map(folded, self.names.values()))
        spare = (name for name in script()["words.robots"][setup.skill] if folded(name) not in used)
        self._robots = dict(zip(setup.bots, spare, strict=False)) if setup.people else {}
        self._keep()

    def leave_table(self) -> None:
        self._setup, self._robots = None, {}

    def give_name(self, colour: str, name: str, known_as: Player | None) -> None:
        """To a player who is remembered, or else to a new one."""
        self._may_recall = False
        if known_as and known_as.key in self.family.players:
            key = known_as.key
        else:
            self._change(PlayerMet(key := uuid4().hex, name))
        if self._keys.get(colour) != key:
            if old_seat := self.seat_of(self.family.players[key]):
                self._vacate(old_seat)
            if colour in self._keys:
                self._vacate(colour)
        self._introduced.add(key)
        self._seat(colour, key)
        self._keep(*(ResultClaimed(result, key) for result in self._earned.pop(colour, ())))

    def set_level(self, colour: str, is_little: bool) -> None:
        self.is_little[colour] = is_little
        self.update(colour, is_little=is_little)

    def update(self, colour: str, **fields: Any) -> None:
        self._keep(*([PlayerEdited(self._keys[colour], fields)] if colour in self._keys else []))

    def credit(self, results: Sequence[PlayerResult]) -> None:
        self.bests_before = {result.colour: self.player(result.colour).best for result in results}
        for result in results:
            if result.colour not in self._keys:
                self._earned[result.colour].append(result)
        if results:
            self._keep(GameCounted(tuple(results)))

    def forget(self, player: Player) -> None:
        if not player.name:
            self._vacate(player.key)
        self._keep(PlayerForgotten(player.key, player.name))

    def forget_voice(self, colour: str) -> None:
        """For this table only."""
        self._recalled_voices.discard(colour)
        if voices := self._capabilities.voices:
            voices.forget(colour)

    def _seat(self, colour: str, key: str) -> None:
        self._keys[colour] = key
        player, voices = self.player(colour), self._capabilities.voices
        if player.is_little is not None:
            self.is_little[colour] = player.is_little
        if player.voice and voices and colour not in voices.players:
            voices.restore(colour, player.voice, player.has_secret_words)
            self._recalled_voices.add(colour)

    def _vacate(self, colour: str) -> None:
        for by_colour in (self._keys, self.is_little, self._earned):
            by_colour.pop(colour, None)
        if colour in self._recalled_voices:
            self.forget_voice(colour)

    def _drop(self, player: Player) -> None:
        if colour := self.seat_of(player):
            self._vacate(colour)
            if player.voice:
                self.forget_voice(colour)
        self._earned.pop(player.key, None)
        if player.name:
            self._on_forgotten(player.name)

    def _keep(self, *changes: FamilyChange) -> None:
        for change in changes:
            self._change(change)
        if (setup := self._setup) and setup.people:
            options = setup.skill, setup.little, dict(setup.options)
            seats = {c: Occupant(self._keys.get(c), self.is_little.get(c)) for c in setup.people}
            table = LastTable(setup.game, setup.people, len(setup.bots), *options, seats)
            if table != self._stored_table:
                self._stored_table = table
                self._change(TableSeated(table))

    def _change(self, change: FamilyChange) -> None:
        self.family.apply(change)
        self._emit(Remember(change))


def _told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Two Sams are red Sam and blue Sam."""
    holders = Counter(map(folded, names.values()))
    return {c: f"{c} {name}" if holders[folded(name)] > 1 else name for c, name in names.items()}
