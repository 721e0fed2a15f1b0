"""Who sits in each colour's seat, and what is remembered of them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from engine.game import Setup
from engine.seats import COLOURS
from grammars.narration import script
from voice.family import Family, LastTable, Player, changed, key_of
from voice.host.inputs import Capabilities
from voice.host.outputs import Output, Remember


class Roster:
    def __init__(
        self, family: Family, capabilities: Capabilities, emit: Callable[[Output], None]
    ) -> None:
        self.family = family
        self.names: dict[str, str] = {}  # of people, by colour
        self.is_little: dict[str, bool] = {}  # for those who have a level of their own
        self._robots: dict[str, str] = {}
        self._capabilities, self._emit = capabilities, emit
        self._setup: Setup | None = None
        self._may_recall = True
        self._recalled_voices: set[str] = set()
        # What each colour has earned since we began, should its player give a name after all.
        self._earned: dict[str, list[Callable[[Player], Player]]] = defaultdict(list)

    @property
    def called(self) -> dict[str, str]:
        """What the narrator says in place of each colour."""
        return self.names | self._robots

    @property
    def seats(self) -> dict[str, str]:
        """The colour that each name stands for, in lower case. A colour stands for itself."""
        return {c: c for c in COLOURS} | {key_of(name): c for c, name in self.called.items()}

    @property
    def known(self) -> dict[str, str]:
        return {key: player.name for key, player in self.family.players.items() if player.name}

    @property
    def last_table(self) -> LastTable | None:
        return next(iter(self.family.tables), None)

    def player(self, colour: str) -> Player:
        return self.family.players.get(self._key(colour), Player(self.names.get(colour, "")))

    def recall(self, people: tuple[str, ...], game: str | None = None) -> None:
        """The same colours as last time are taken for the same people, until one says otherwise."""
        table = next((t for t in self.family.tables if game in (None, t.game)), None)
        if self._may_recall and table and set(table.people) == set(people):
            self.seat_as(table)
        self._may_recall = False

    def seat_as(self, table: LastTable) -> None:
        self.names, self.is_little = {}, dict(table.is_little)
        for colour, name in table.names.items():
            self._seat(colour, name)
        self._may_recall = False

    def note_table(self, setup: Setup) -> None:
        self._setup = setup
        for colour in COLOURS:
            if colour not in setup.people:
                self.names.pop(colour, None)
                self.is_little.pop(colour, None)
        spare = (name for name in script()["words.robots"][setup.skill] if not self._is_used(name))
        self._robots = dict(zip(setup.bots, spare, strict=False)) if setup.people else {}
        self._keep({})

    def leave_table(self) -> None:
        self._setup, self._robots = None, {}

    def give_name(self, colour: str, name: str) -> None:
        had_none, self._may_recall = colour not in self.names, False
        for seat in [seat for seat, own in self.names.items() if key_of(own) == key_of(name)]:
            del self.names[seat]
        if not had_none:
            self.is_little.pop(colour, None)
        if colour in self._recalled_voices:
            self.forget_voice(colour)
        self._seat(colour, name)
        player = self.player(colour)
        for earned in self._earned.pop(colour, ()) if had_none else ():
            player = earned(player)
        self._keep({self._key(colour): player})

    def set_level(self, colour: str, is_little: bool) -> None:
        self.is_little[colour] = is_little
        if colour in self.names:
            self.update(colour, is_little=is_little)
        else:
            self._keep({})

    def update(self, colour: str, **changes: Any) -> None:
        self._keep({self._key(colour): replace(self.player(colour), **changes)})

    def credit(self, colour: str, earned: Callable[[Player], Player]) -> None:
        if colour not in self.names:
            self._earned[colour].append(earned)
        self._keep({self._key(colour): earned(self.player(colour))})

    def forget(self, name_or_colour: str) -> None:
        key = key_of(name_or_colour)
        if colour := self.seats.get(key):
            key = self._key(colour)
            for table in (self.names, self.is_little, self._earned):
                table.pop(colour, None)
            if colour in self._recalled_voices:
                self.forget_voice(colour)
        self._keep({key: None} | ({colour: None} if colour else {}))

    def forget_voice(self, colour: str) -> None:
        """For this table only."""
        self._recalled_voices.discard(colour)
        if voices := self._capabilities.voices:
            voices.forget(colour)

    def _seat(self, colour: str, name: str) -> None:
        self.names[colour] = name
        player, voices = self.player(colour), self._capabilities.voices
        if player.is_little is not None:
            self.is_little[colour] = player.is_little
        if player.voice and voices and colour not in voices.players:
            voices.restore(colour, player.voice, player.has_secret_words)
            self._recalled_voices.add(colour)

    def _is_used(self, name: str) -> bool:
        return key_of(name) in map(key_of, self.names.values())

    def _key(self, colour: str) -> str:
        return key_of(self.names.get(colour, colour))

    def _keep(self, players: Mapping[str, Player | None]) -> None:
        table = None
        if (setup := self._setup) and setup.people:
            options = setup.skill, setup.little, dict(setup.options)
            who = dict(self.names), dict(self.is_little)
            table = LastTable(setup.game, setup.people, len(setup.bots), *options, *who)
        before, self.family = self.family, changed(self.family, players, table)
        if self.family != before:
            self._emit(Remember(players, table))
