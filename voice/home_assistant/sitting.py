"""One run of the host at a table with no sound and no clock: text in, lines out."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from grammars.narration import Lines, word
from voice.cues import Cue
from voice.home_assistant.folder import Folder
from voice.host.game_options import GameOptions
from voice.host.host import Host
from voice.host.inputs import Capabilities, SavedGame
from voice.session.autosave import Autosave
from voice.session.output import Transcript
from voice.session.session import Table
from voice.session.silent_cue_player import SilentCuePlayer

Log = Callable[[str], None]


class TableAutosave(Autosave):
    """Complaints that name a file go to the log: they are no use aloud, or to the network."""

    def __init__(self, folder: Folder, log: Log) -> None:
        super().__init__(folder.path)
        self.folder = folder
        self.log: Log = lambda line: log(f"{folder.label}: {line}")
        self.preferences = self.settings()
        self._log_problems(since=0)

    def unfinished(self, game: str | None = None) -> SavedGame | None:
        earlier = len(self.problems)
        saved = super().unfinished(game)
        if self._log_problems(since=earlier):
            self.problems.append(Lines(0).line("serving.unreadable"))
        return saved

    def _log_problems(self, since: int) -> bool:
        problems, self.problems[since:] = self.problems[since:], []
        for problem in problems:
            self.log(problem)
        return bool(problems)


class _Collector(Transcript):
    def __init__(self, log: Log) -> None:
        self.lines: list[str] = []
        self.began_a_game = False
        self._log = log

    def cue(self, cue: Cue, at: float) -> None:
        self.lines.append(cue.text)

    def event(self, name: str, at: float, fields: Mapping[str, Any]) -> None:
        if name == "start":
            self.began_a_game = True
            self._log(f"{word('games', fields['game'])} has begun, with seed {fields['seed']}.")
        elif name == "end":
            self._log("The game is over.")


class Sitting:
    """Takes over the keeper. With `saved`, goes on with the game that the keeper has claimed."""

    def __init__(
        self, autosave: TableAutosave, game_options: GameOptions, saved: SavedGame | None = None
    ) -> None:
        self.autosave = autosave
        self._collector = _Collector(autosave.log)
        capabilities, stage = Capabilities(untimed=True), SilentCuePlayer(timed=False)
        self._table = Table(
            capabilities, autosave.preferences, game_options, stage, autosave, self._collector
        )
        self._table.syncs_each_move = False
        self._table.begin(time.monotonic(), saved)

    @property
    def host(self) -> Host:
        return self._table.host

    def hear(self, text: str) -> None:
        now = time.monotonic()
        self._table.typed(text, now)
        self._table.advance(now)

    def take_lines(self) -> list[str]:
        """What the host has said since this was last asked."""
        lines, self._collector.lines = self._collector.lines, []
        return lines

    def save(self) -> list[str]:
        """Puts the moves on disk. Returns what to say if it could not."""
        self.autosave.sync()
        problems, self.autosave.problems[:] = self.autosave.problems[:], []
        for problem in problems:
            self.autosave.log(problem)
        if self._collector.began_a_game:
            self._collector.began_a_game = False
            self.autosave.folder.tidy()
        return problems
