"""One game in progress: every move is journalled, then reported, before anything is said."""

from collections.abc import Callable

from engine.moves import Event, Move, Setup, apply
from voice.host.inputs import SavedGame
from voice.host.outputs import GameBegan, Moved, Output
from voice.host.reports import opening_report, reports


class Match:
    def __init__(self, start: Setup | SavedGame, emit: Callable[[Output], None]) -> None:
        self.resumed = isinstance(start, SavedGame)
        saved = start if isinstance(start, SavedGame) else SavedGame(start, ())
        self.setup = saved.setup
        self.game = saved.setup.begin()
        self.moves = len(saved.moves)
        self._emit = emit
        for _, move in saved.moves:
            apply(self.game, move)
        emit(GameBegan(self.setup, self.resumed))
        emit(opening_report(self.setup, self.game, self.resumed))

    def commit(self, move: Move) -> list[Event]:
        """Makes the move, or raises a Refusal and leaves no trace."""
        events = apply(self.game, move)
        self.moves += 1
        self._emit(Moved(move, self.game.over))
        for report in reports(events):
            self._emit(report)
        return events
