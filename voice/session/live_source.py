"""Real time, from microphones, a keyboard, or both."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import nullcontext
from queue import Empty, SimpleQueue

from grammars import Command
from voice.hearing.race_words.seating import Seating
from voice.host.hosted_game import GAMES
from voice.host.prompt import Prompt
from voice.session.keyboard import EndOfInput, Key, Typed, TypedLine, is_terminal, keyboard
from voice.session.listening_thread import ListenerReport, ListeningThread
from voice.session.session import Session, Tick
from voice.session.silent_cue_player import SilentCuePlayer

_STOP, _CONTINUE = Command("stop", text="stop"), Command("continue", text="continue")
_LINES_READ_AHEAD = 100  # so that an endless pipe cannot fill the memory
# All in seconds.
_TICK = 0.02  # how late a bot or a call may be
_IDLE_TICK = 0.25
_LAGGING = 0.4  # audio unread for this long may hide a voice
_TYPED_BY_HAND = 0.3  # between piped lines; a script's come all at once

Errand = Callable[[Session], None]  # from another thread, to be run on the session's


class LiveSource:
    def __init__(
        self,
        clock: Callable[[], float],
        listening: ListeningThread | None = None,
        seats: Sequence[str | None] = (None,),
        reads_keyboard: bool = True,
    ) -> None:
        self.listening = listening
        self.input_has_ended = not reads_keyboard
        self._clock, self._seats = clock, seats
        self._reads_keyboard = reads_keyboard
        self._is_piped = reads_keyboard and not is_terminal()
        self._inbox: SimpleQueue[tuple[float, Typed | ListenerReport | Errand]] = SimpleQueue()
        self._piped: deque[tuple[str, bool]] = deque()  # each with whether it was typed by hand
        self._room_for_lines = threading.Semaphore(_LINES_READ_AHEAD)
        self._skipped = 0.0
        self._last_line_at = self._now()
        self._listened: ListenerReport | None = None

    def ticks(self, session: Session) -> Generator[Tick]:
        host = session.host
        if self.listening:
            self.listening.grammar = host.grammar
            self.listening.report_to(self.post)
        keys = keyboard(self.post, lambda: bool(host.keys)) if self._reads_keyboard else None
        try:
            with keys or nullcontext():
                while not host.finished:
                    self._take_inbox(session)
                    yield self._tick(session)
                    yield from self._feed_piped_lines(session)
                    if self.listening:
                        self.listening.grammar = host.grammar
                        self.listening.may_doze = _is_idle(session)
                        self.listening.seating = session.seating(self._seats)
                    elif self.input_has_ended and not self._piped and host.expects():
                        host.leave()
        finally:
            if self.listening:
                self.listening.may_doze, self.listening.seating = True, Seating()

    def post(self, item: Typed | ListenerReport | Errand) -> None:
        if isinstance(item, TypedLine) and not item.text.strip():
            return
        if self._is_piped and isinstance(item, TypedLine):
            self._room_for_lines.acquire()
        self._inbox.put((self._now(), item))

    def _now(self) -> float:
        return self._clock() + self._skipped

    def _take_inbox(self, session: Session) -> None:
        """Waits a tick for something to arrive; a script with nobody listening need not wait."""
        is_unheard = self._is_piped and not self.listening and _is_silent(session)
        timeout = _IDLE_TICK if _is_idle(session) and not self._piped else _TICK
        if is_unheard and (self._piped or not session.host.expects()):
            self._skipped, timeout = self._skipped + _TICK, 0
        try:
            self._take(session, *self._inbox.get(timeout=timeout))
            while True:
                self._take(session, *self._inbox.get_nowait())
        except Empty:
            return

    def _take(self, session: Session, at: float, item: Typed | ListenerReport | Errand) -> None:
        match item:
            case EndOfInput():
                self.input_has_ended = True
                if not self._is_piped:
                    session.host.leave(at_once=True)
            case TypedLine(text) if self._is_piped:
                by_hand = not self._piped and at - self._last_line_at > _TYPED_BY_HAND
                self._piped.append((text, by_hand))
                self._last_line_at = at
            case TypedLine(text):
                session.type(text, at)
            case Key():
                press_key(session, item, at)
            case ListenerReport():
                self._listened = item
                self._hear(session, item)
            case _:
                item(session)

    def _hear(self, session: Session, listened: ListenerReport) -> None:
        session.cue_player.duck(listened.speaking)
        session.check_reception(listened, self._seats)
        session.hear(listened.heard, self._seats, self._now())

    def _tick(self, session: Session) -> Tick:
        now, listened = self._now(), self._listened
        if not (self.listening and listened):
            return Tick(now)
        talking = bool(listened.undecided) or now - listened.up_to > _LAGGING
        return Tick(now, [*listened.undecided, listened.up_to], talking)

    def _feed_piped_lines(self, session: Session) -> Iterator[Tick]:
        """A script cannot hear when to speak, so each line waits until the game is ready for it."""
        host = session.host
        while self._piped and not host.finished:
            text, by_hand = self._piped[0]
            said = session.understand(text, self._now())[0]
            is_raced = any(said.intent in game.move_intents for game in GAMES.values() if game.keys)
            is_mistimed = is_raced and not isinstance(host.wait, Prompt)
            interrupts = by_hand and not is_mistimed and not _is_silent(session)
            if not (interrupts or host.expects(said)):
                return
            self._piped.popleft()
            self._room_for_lines.release()
            session.type(text, self._now())
            yield self._tick(session)


def _is_idle(session: Session) -> bool:
    """Whether only a person can make anything happen soon."""
    wait = session.host.wait
    return session.host.expects() and not (wait and (wait.is_race or wait.signing_in))


def _is_silent(session: Session) -> bool:
    return isinstance(session.cue_player, SilentCuePlayer)


def press_key(session: Session, key: Key, at: float) -> None:
    host = session.host
    if key.key_set is None:
        session.press(host.question_keys[key.name], at)
    elif key.name == "stop" and host.paused_since is not None:
        session.press(_CONTINUE, at)
    elif command := {"stop": _STOP, **host.keys}.get(key.name):
        owners = session.capabilities.key_players or (host.match.setup.people if host.match else ())
        session.press(command, at, owners[min(key.key_set, len(owners) - 1)] if owners else None)
