"""Runs the listener on a thread of its own, so that recognition holds up no key, bot or call."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from grammars import Grammar
from voice.audio import RATE, Samples
from voice.decision import Decision
from voice.hearing.listener import Listener
from voice.hearing.race_words.seating import Seating
from voice.reception import Reception

_READ_TIMEOUT = 0.1  # seconds; also how soon the thread notices that it should stop
# Seconds between reads while a quiet room is awaited. Each wake-up costs far more CPU than the
# audio it brings, and a word lasts longer than this, so no result comes any later.
_DOZE = 0.3


class MicrophoneInput(Protocol):
    """Sound cards' microphones, or pages'."""

    @property
    def failure(self) -> str | None: ...

    def read(self, timeout: float) -> Samples:
        """What follows the last read, from the clock's zero on, with a column for each."""


class EchoReference(Protocol):
    def played(self, start: int, count: int) -> Samples:
        """What the loudspeaker played during these samples of the clock."""


class AudioTap(Protocol):
    """Is shown everything the listener was given, and what it made of it."""

    def listened(
        self,
        mics: Samples,
        reference: Samples,
        grammar: Grammar,
        seating: Seating,
        heard: Sequence[Decision],
    ) -> None: ...


@dataclass(frozen=True)
class ListenerReport:
    """The listener's results and its state, as of one moment."""

    heard: Sequence[Decision]
    up_to: float
    undecided: Sequence[float]
    speaking: bool
    receptions: Sequence[Reception] = ()
    loudspeaker_delay: float = 0.0

    @classmethod
    def of(cls, listener: Listener, heard: Sequence[Decision]) -> "ListenerReport":
        undecided = [since for since in listener.undecided_since if since is not None]
        room = listener.receptions, listener.loudspeaker_delay
        return cls(heard, listener.now, undecided, listener.speaking, *room)


class ListeningThread:
    def __init__(
        self,
        microphones: MicrophoneInput,
        loudspeaker: EchoReference | None,
        listener: Listener,
        grammar: Grammar,
        tap: AudioTap | None = None,
    ) -> None:
        # These may be set from any thread.
        self.grammar, self.seating = grammar, Seating()
        self.may_doze = True  # not while the narrator must duck, or keys and bots are racing
        self._microphones, self._loudspeaker = microphones, loudspeaker
        self._listener, self._tap = listener, tap
        self._post: Callable[[ListenerReport], None] = lambda listened: None
        self._warmed_up: set[Grammar] = set()
        self._error: str | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listening", daemon=True)

    @property
    def failure(self) -> str | None:
        return self._error or self._microphones.failure

    def report_to(self, post: Callable[[ListenerReport], None]) -> None:
        """Starts listening, if it has not yet."""
        self._post = post
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        try:
            while not self._stopping.is_set():
                mics = self._microphones.read(_READ_TIMEOUT)
                if len(mics):
                    self._listen(mics)
                if self.may_doze and all(since is None for since in self._listener.undecided_since):
                    self._stopping.wait(_DOZE)
        except Exception as error:  # reported by the loop, which may go on by keyboard
            self._error = f"Listening has failed ({type(error).__name__}: {error})."

    def _listen(self, mics: Samples) -> None:
        listener, grammar, seating = self._listener, self.grammar, self.seating
        reference = np.zeros(len(mics), np.float32)
        if self._loudspeaker:
            reference = self._loudspeaker.played(round(listener.now * RATE), len(mics))
        if grammar not in self._warmed_up:
            self._warmed_up.add(grammar)
            listener.use(grammar)
            listener.warm_up()
        heard = listen(listener, mics, reference, grammar, seating)
        self._post(ListenerReport.of(listener, heard))
        if self._tap:  # after the post, so that no card waits for the disk
            self._tap.listened(mics, reference, grammar, seating, heard)


def listen(
    listener: Listener, mics: Samples, reference: Samples, grammar: Grammar, seating: Seating
) -> list[Decision]:
    listener.use(grammar)
    listener.seat(seating)
    return listener.feed(mics, reference)
