"""Keeps the game, its players and the settings on disk, and plays on when it cannot."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.game import SavedGame
from grammars.narration import Lines, joined
from voice.errors import BadInput
from voice.family import Family, PlayerForgotten
from voice.host.outputs import Called, GameBegan, Journalled, Moved, Remember
from voice.session.family_keeper import FamilyKeeper
from voice.settings import Settings
from voice.storage import journal
from voice.storage.database import Household
from voice.storage.journal import Journal
from voice.storage.rotation import RotationFile
from voice.storage.saves import SaveFile, Saves
from voice.storage.settings import load_settings, update_settings


class Autosave:
    """With no `home` it keeps nothing. `problems` are sentences to tell the table."""

    def __init__(self, home: Path | Household | None) -> None:
        household = Household(home) if isinstance(home, Path) else home
        home = household.folder if household else None
        self.problems: list[str] = []
        self.is_saving = home is not None
        self.copy_to: Callable[[bytes, bool], None] | None = None  # a line, and if it starts a game
        self._home = home
        self.wordings = RotationFile(home)
        self._saves = Saves(home) if home else None
        self._file: SaveFile | None = None
        self._claimed: tuple[SaveFile, Journal] | None = None
        self._left: Path | None = None  # the journal that was open before
        self._offset = 0.0  # a resumed game's times go on from where they stopped
        self._outages: set[str] = set()  # each is told once, until saving has worked again
        self._settings_are_damaged = False
        self._journal: str | None = None  # the name of the latest game's, even once it is over
        self._keeper = household and FamilyKeeper(
            household, self._note_unusable, self._note_outage, self._note_trace
        )
        self._family = self._keeper.family if self._keeper else Family()

    def settings(self) -> Settings:
        try:
            return load_settings(self._home) if self._home else Settings()
        except BadInput as error:
            self._settings_are_damaged = True
            self.problems.append(joined(str(error), _line("usual_settings")))
            return Settings()

    def family(self) -> Family:
        """It is kept up to date with what other programs do, until `close`."""
        if self._keeper:
            self._keeper.open()
        return self._family

    def unfinished(self, game: str | None = None) -> SavedGame | None:
        """Finds a game to go on with, and holds it against other running games."""
        self._release_claim()
        self._put_down()
        if self._saves and self._keeper:
            closed = self._keeper.closed_among
            self._claimed = self._saves.claim_unfinished(self._note_damage, game, closed)
            if self._claimed:
                self._keeper.offer(self._claimed[0].path.name)
        return self._claimed[1].saved if self._claimed else None

    def record(self, entry: Journalled, now: float) -> None:
        match entry:
            case GameBegan(resumed=True) if self._claimed:
                (self._file, kept), self._claimed = self._claimed, None
                self._offset = kept.last_at - now
                self._copy(kept.lines.rstrip() + b"\n", starts_game=True)
            case GameBegan(setup):
                self._set_aside(now)
                self._file, self._offset = self._saves.create(setup) if self._saves else None, -now
                self._copy(journal.header_line(setup), starts_game=True)
            case Remember(change) if self._keeper:
                self._keeper.stage(change, self._journal)
            case Remember(PlayerForgotten()):
                self._family.is_erased = True
            case Moved(move, ends_game):
                self._append(journal.move_line(now + self._offset, move))
                if ends_game:
                    self._append(journal.closing_line(now + self._offset, "finished"))
                    self._put_down()
                    self.wordings.save()
            case Called(place, began, ended):
                self._append(journal.call_line(place, began + self._offset, ended + self._offset))
        if isinstance(entry, GameBegan) and self._file:
            self._journal = self._file.path.name

    def take_problems(self) -> list[str]:
        """Asked at every tick, which makes it the time to look at the database again."""
        if self._keeper:
            self._keeper.catch_up()
        problems, self.problems[:] = self.problems[:], []
        return problems

    def write(self) -> None:
        """Hands what was recorded to the system, which is quick. `sync` reports any failure."""
        self.remember_people()
        if self._file:
            with suppress(OSError):
                self._file.write()

    def sync(self) -> None:
        """Puts what was recorded safely on disk."""
        self.remember_people()
        if self._file:
            try:
                self._file.sync()
                self.is_saving = True
                self._outages.discard("cannot_save_game")
            except OSError as error:
                self.is_saving = False
                self._complain("cannot_save_game", error)

    def is_saved(self) -> bool | None:
        """After one more try. None if nothing is ever saved."""
        self.sync()
        return self.is_saving if self._home else None

    def remember(self, changes: dict[str, Any]) -> None:
        if changes and self._home and not self._settings_are_damaged:
            try:
                update_settings(self._home, **changes)
                self._outages.discard("cannot_save_settings")
            except (BadInput, OSError) as error:
                self._complain("cannot_save_settings", error)

    def remember_people(self) -> None:
        """Stores all that was recorded of them.

        It comes before the journal is written, so that no kill leaves a seat without its name, or a
        finished game without its results.
        """
        if self._keeper:
            self._keeper.save()

    def close(self) -> None:
        self.wordings.save()
        self._release_claim()
        self._put_down()
        if self._keeper:
            self._keeper.close()

    def _append(self, line: bytes) -> None:
        self._copy(line, starts_game=False)
        if self._file:
            self._file.append(line)

    def _copy(self, lines: bytes, starts_game: bool) -> None:
        if self.copy_to:
            self.copy_to(lines, starts_game)

    def _set_aside(self, now: float) -> None:
        """A game left on purpose for a new one is kept, but no longer offered."""
        if self._claimed and self._claimed[0].path == self._left:
            (self._file, _), self._claimed = self._claimed, None
        if self._file:
            self._file.append(journal.closing_line(now + self._offset, "set aside"))
        self._release_claim()
        self._put_down()

    def _put_down(self) -> None:
        if self._file:
            self.sync()
            self._file.close()
            self._left, self._file = self._file.path, None

    def _release_claim(self) -> None:
        if self._claimed:
            self._claimed[0].close()
            self._claimed = None

    def _note_damage(self, error: BadInput) -> None:
        self.problems.append(joined(str(error), _line("left_alone")))

    def _note_unusable(self, players: BadInput) -> None:
        self._note_damage(players)

    def _note_trace(self, sentence: str) -> None:
        self.problems.append(sentence)

    def _note_outage(self, error: OSError | None) -> None:
        if error:
            self._complain("cannot_save_players", error)
        else:
            self._outages.discard("cannot_save_players")

    def _complain(self, key: str, error: Exception) -> None:
        # One full disk is one warning, unless the game itself was not yet in danger.
        is_news = key not in self._outages if key == "cannot_save_game" else not self._outages
        self._outages.add(key)
        if is_news:
            cause = getattr(error, "strerror", None) or error
            self.problems.append(_line(key, cause=cause))


def _line(key: str, **fields: object) -> str:
    return Lines(0).line(f"common.{key}", **fields)
