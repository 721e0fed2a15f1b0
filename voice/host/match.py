"""One game in progress: every move is journalled, then reported, before anything is said."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from engine.game import Event, Game, Move, SavedGame, Seat, Setup
from voice.host.outputs import GameEvent, Moved, Output

G = TypeVar("G", bound=Game)


class Match(Generic[G]):
    def __init__(
        self,
        start: Setup | SavedGame,
        json_of: Callable[[Event], GameEvent | None],
        emit: Callable[[Output], None],
        on_end: Callable[["Match[G]"], None] = lambda match: None,
    ) -> None:
        """`on_end` is called before the last move is journalled."""
        self.resumed = isinstance(start, SavedGame)
        saved = start if isinstance(start, SavedGame) else SavedGame(start)
        self.setup = saved.setup
        self.game = cast(G, saved.setup.begin())
        self.moves = len(saved.moves)
        self._json_of, self._emit, self._on_end = json_of, emit, on_end
        self.is_under_way = False  # its flow is being started again, after a change of seats
        self.hints_given = 0
        self.told_of: dict[object, str] = {}  # the narrator's words for things, to be said back
        self.events: list[Event] = []
        for _, move in saved.moves:
            self.events += self.game.apply(move)
            self.setup = self.setup.after(move)

    def commit(self, move: Move) -> list[Event]:
        """Makes the move, or raises a Refusal and leaves no trace."""
        events = self.game.apply(move)
        self.setup = self.setup.after(move)
        self.moves += 1
        self.events += events
        if self.game.over:
            self._on_end(self)
        self._emit(Moved(move, self.game.over))
        if isinstance(move, Seat):
            self._emit(GameEvent("seat", vars(move)))
        for game_event in filter(None, map(self._json_of, events)):
            self._emit(game_event)
        return events
