"""Who sits in each colour's seat, and what is remembered of them.

The second member of a team is kept as if in a seat of their own, called "red partner".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import uuid4

from engine.game import Setup
from engine.seats import COLOURS
from grammars.narration import script, word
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
    colour_of,
    folded,
    partner_of,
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
        self.teams: set[str] = set()  # the seats that two people share
        self._given_up: dict[str, str] = {}  # a partner's old colour, and their team's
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
        called, partners = self._told_apart(), {}
        for seat in sorted(self.teams):
            partner, own = partner_of(seat), called.get(seat)
            if name := called.pop(partner, own and word("small", "partner", name=own)):
                partners[partner] = name
            if own or name:
                called[seat] = word("small", "team", name=own or name)
        return partners | called | self._robots  # "Red's partner" is looked for before "Red"

    def _told_apart(self) -> dict[str, str]:
        """Two Sams are what they chose to be called, or else red Sam and blue Sam."""
        players = {seat: self.player(seat) for seat in self._keys}
        holders = Counter(folded(player.name) for player in players.values())
        chosen = {s: (holders[folded(p.name)] > 1 and p.tag) or p.name for s, p in players.items()}
        left = Counter(map(folded, chosen.values()))
        return {s: f"{s} {name}" if left[folded(name)] > 1 else name for s, name in chosen.items()}

    @property
    def seats(self) -> dict[str, str]:
        """The colour that each name stands for, in lower case. A colour stands for itself."""
        names = (*self._told_apart().items(), *self.called.items())
        return {c: c for c in COLOURS} | {folded(name): colour_of(who) for who, name in names}

    @property
    def known(self) -> dict[str, str]:
        return {folded(n): n for p in self.family.players.values() for n in (p.name, p.tag) if n}

    @property
    def absent_names(self) -> list[str]:
        """Of remembered players who have no seat, those who have played most first."""
        absent = [p for p in self.family.players.values() if p.name and not self.seat_of(p)]
        absent.sort(key=lambda player: -sum(player.played.values()))
        return list(dict.fromkeys(player.name for player in absent))

    def level(self, colour: str) -> bool | None:
        """Whether the seat gets extra help, as it does if either of a team needs it."""
        return self.is_little.get(partner_of(colour)) or self.is_little.get(colour)

    def with_partners(self, people: Sequence[str]) -> tuple[str, ...]:
        return (*people, *(partner_of(seat) for seat in people if seat in self.teams))

    def plays_for(self, who: str) -> str:
        """The seat of a voice, or of a colour's microphone or keys."""
        return self._given_up.get(who, colour_of(who))

    def member_in(self, text: str, colour: str) -> str:
        """The seat's partner if the text has their name, and else its owner."""
        name = self.names.get(partner_of(colour))
        return partner_of(colour) if name and name in self.names_in(text) else colour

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
        self.teams = {colour for colour in COLOURS if partner_of(colour) in seats}
        for colour in (*COLOURS, *map(partner_of, COLOURS)):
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
                self._unpair(colour)
            else:
                self._given_up.pop(colour, None)
        self.name_robots(setup)
        self._keep()

    def name_robots(self, setup: Setup) -> None:
        used = set(map(folded, self.names.values()))
        spare = (name for name in script()["words.robots"][setup.skill] if folded(name) not in used)
        self._robots = dict(zip(setup.bots, spare, strict=False)) if setup.people else {}

    def pair(self, seat: str, given_up: str | None) -> None:
        """The seat gains a partner, who may be coming from another."""
        self.teams.add(seat)
        self._may_recall = False
        if given_up:
            self._move({given_up: partner_of(seat)})
            self._given_up[given_up] = seat
        self._keep()

    def part(self, seat: str, new_seat: str | None) -> None:
        """Its partner takes that seat, which may be this one, or else leaves."""
        self._move({partner_of(seat): new_seat} if new_seat else {})
        self._unpair(seat)
        self._keep()

    def swap(self, one: str, other: str) -> None:
        moves = {one: other, other: one}
        self._move(moves | {partner_of(old): partner_of(new) for old, new in moves.items()})
        self.teams = {moves.get(seat, seat) for seat in self.teams}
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
        level = self.is_little.get(colour)  # which they may have chosen before giving a name
        if level is not None and self.family.players[key].is_little is None:
            self._change(PlayerEdited(key, {"is_little": level}))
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
        shared = (
            replace(result, key=self._keys[partner], colour=partner)
            for result in results
            if (partner := partner_of(result.colour)) in self._keys
        )
        if results:
            self._keep(GameCounted((*results, *shared)))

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

    def _move(self, moves: Mapping[str, str]) -> None:
        """People change seats all at once, with their levels and their sign-ins."""
        voices = self._capabilities.voices
        sign_ins = {
            new: (voices.features(old), old in voices.secret_words)
            for old, new in moves.items()
            if voices and old in voices.players
        }
        keys = {new: self._keys[old] for old, new in moves.items() if old in self._keys}
        levels = {new: self.is_little[old] for old, new in moves.items() if old in self.is_little}
        for seat in {*moves, *moves.values()}:
            self._vacate(seat)
            self.forget_voice(seat)
        self._keys |= keys
        self.is_little |= levels
        for seat, sign_in in sign_ins.items():
            assert voices
            voices.restore(seat, *sign_in)

    def _unpair(self, seat: str) -> None:
        if seat in self.teams:
            self.teams.remove(seat)
            self._vacate(partner_of(seat))
            self.forget_voice(partner_of(seat))
            self._given_up = {old: team for old, team in self._given_up.items() if team != seat}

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
            if colour not in COLOURS:
                self._unpair(colour_of(colour))
        self._earned.pop(player.key, None)
        if player.name:
            self._on_forgotten(player.name)

    def _keep(self, *changes: FamilyChange) -> None:
        for change in changes:
            self._change(change)
        if (setup := self._setup) and setup.people:
            options = setup.skill, setup.little, dict(setup.options)
            everyone = self.with_partners(setup.people)
            seats = {c: Occupant(self._keys.get(c), self.is_little.get(c)) for c in everyone}
            table = LastTable(setup.game, setup.people, len(setup.bots), *options, seats)
            if table != self._stored_table:
                self._stored_table = table
                self._change(TableSeated(table))

    def _change(self, change: FamilyChange) -> None:
        self.family.apply(change)
        self._emit(Remember(change))
