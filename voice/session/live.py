"""A game in real time, from microphones, a keyboard, or both."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voice.hearing.race_words.seating import Seating
from voice.host.prompt import Prompt
from voice.session.keyboard import EndOfInput, Key, Line, Typed, is_terminal, keyboard
from voice.session.session import Table
from voice.session.silent_cue_player import SilentCuePlayer

if TYPE_CHECKING:
    from voice.session.listening_thread import Listened, ListeningThread

_LINES_READ_AHEAD = 100  # so that an endless pipe cannot fill the memory
# All in seconds.
_TICK = 0.02  # how late a bot or a call may be
_IDLE_TICK = 0.25
_LAGGING = 0.4  # audio unread for this long may hide a voice
_TYPED_BY_HAND = 0.3  # between piped lines; a script's come all at once


class LiveLoop:
    """`watch` runs at every tick, and ends the loop by returning True."""

    def __init__(
        self,
        table: Table,
        clock: Callable[[], float],
        listening: "ListeningThread | None" = None,
        seats: Sequence[str | None] = (None,),
        reads_keyboard: bool = True,
    ) -> None:
        self.listening = listening
        self.input_has_ended = not reads_keyboard
        self._table, self._clock, self._seats = table, clock, seats
        self._reads_keyboard = reads_keyboard
        self._is_piped = reads_keyboard and not is_terminal()
        self._inbox: SimpleQueue[tuple[float, Typed | Listened]] = SimpleQueue()
        self._piped: deque[tuple[Line, bool]] = deque()  # each with whether it was typed by hand
        self._room_for_lines = threading.Semaphore(_LINES_READ_AHEAD)
        self._skipped = 0.0
        self._last_line_at = self.now()
        self._listened: Listened | None = None

    def now(self) -> float:
        return self._clock() + self._skipped

    def run(self, watch: Callable[[], bool] = lambda: False) -> None:
        host = self._table.host
        if self.listening:
            self.listening.grammar = host.grammar
            self.listening.report_to(self._post)

        def racing() -> bool:
            return host.grammar.name == "bunnies"

        with keyboard(self._post, racing) if self._reads_keyboard else nullcontext():
            while not host.finished and not watch():
                self._take_inbox()
                self._advance()
                self._feed_piped_lines()
                if self.listening:
                    self.listening.grammar, self.listening.may_doze = host.grammar, self._is_idle()
                    self.listening.seating = self._table.seating(self._seats)
                elif self.input_has_ended and not self._piped and host.expects():
                    host.leave()
        if self.listening:
            self.listening.may_doze, self.listening.seating = True, Seating()

    def _is_idle(self) -> bool:
        """Whether only a person can make anything happen soon."""
        host = self._table.host
        return host.expects() and not (host.wait and (host.wait.is_race or host.wait.signing_in))

    def _post(self, item: "Typed | Listened") -> None:
        if isinstance(item, Line) and not item.text.strip():
            return
        if self._is_piped and isinstance(item, Line):
            self._room_for_lines.acquire()
        self._inbox.put((self.now(), item))

    def _take_inbox(self) -> None:
        """Waits a tick for something to arrive; a script with nobody listening need not wait."""
        host = self._table.host
        unheard = (
            self._is_piped
            and not self.listening
            and isinstance(self._table.cue_player, SilentCuePlayer)
        )
        timeout = _IDLE_TICK if self._is_idle() and not self._piped else _TICK
        if unheard and (self._piped or not host.expects()):
            self._skipped, timeout = self._skipped + _TICK, 0
        try:
            self._take(*self._inbox.get(timeout=timeout))
            while True:
                self._take(*self._inbox.get_nowait())
        except Empty:
            return

    def _take(self, at: float, item: "Typed | Listened") -> None:
        table = self._table
        match item:
            case EndOfInput():
                self.input_has_ended = True
                if not self._is_piped:
                    table.host.leave(at_once=True)
            case Line() if self._is_piped:
                by_hand = not self._piped and at - self._last_line_at > _TYPED_BY_HAND
                self._piped.append((item, by_hand))
                self._last_line_at = at
            case Line(text):
                table.typed(text, at)
            case Key():
                self._press(item, at)
            case _:
                self._listened = item
                table.cue_player.duck(item.speaking)
                table.heard(item.heard, self._seats, self.now())

    def _press(self, key: Key, at: float) -> None:
        table, match = self._table, self._table.host.match
        if key.text == "stop" and table.host.paused_since is not None:
            table.typed("continue", at)
            return
        owners = table.capabilities.key_players or (match.setup.people if match else ())
        table.typed(key.text, at, owners[min(key.key_set, len(owners) - 1)] if owners else None)

    def _advance(self) -> None:
        now, listened = self.now(), self._listened
        if self.listening and listened:
            talking = bool(listened.undecided) or now - listened.up_to > _LAGGING
            self._table.advance(now, [*listened.undecided, listened.up_to], talking)
        else:
            self._table.advance(now)

    def _feed_piped_lines(self) -> None:
        """A script cannot hear when to speak, so each line waits until the game is ready for it."""
        table = self._table
        while self._piped and not table.host.finished:
            line, by_hand = self._piped[0]
            said = table.understand(line.text, self.now())[0]
            wait = table.host.wait
            mistimed = said.intent in ("play", "steer", "take") and not isinstance(wait, Prompt)
            interrupts = (
                by_hand and not mistimed and not isinstance(table.cue_player, SilentCuePlayer)
            )
            if not (interrupts or table.host.expects(said)):
                return
            self._piped.popleft()
            self._room_for_lines.release()
            table.typed(line.text, self.now())
            self._advance()
