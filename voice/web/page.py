"""One open page, as the session's thread knows it."""

import secrets
import time
from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Protocol

import msgspec

from voice.web.messages import Message
from voice.web.page_clock import PageClock
from voice.web.page_sound import PageSound


class Closing(IntEnum):
    """WebSocket codes. After the last two, a page does not connect again."""

    REFUSED = 1008
    OVER = 4000
    REPLACED = 4001


Outgoing = str | bytes | Closing


class Page:
    """Its methods may be called from any thread."""

    def __init__(self, key: str, is_board: bool, put: Callable[[Outgoing], None]) -> None:
        self.key, self.is_board = key, is_board
        self.id = secrets.token_urlsafe(16)  # names it to its second socket
        self.clock = PageClock()
        self.sound: PageSound | None = None
        self.has_microphone = False
        self.complete_until = time.perf_counter()  # no earlier touch is still on its way
        self._put = put
        self._shown: dict[str, object] = {}

    def send(self, kind: str, **fields: object) -> None:
        self._put(msgspec.json.encode({"type": kind, **fields}, enc_hook=str).decode())

    def show(self, screen: Mapping[str, object]) -> None:
        """Sends only the parts that have changed."""
        changes = {k: v for k, v in screen.items() if k not in self._shown or self._shown[k] != v}
        if changes:
            self._shown |= changes
            self.send("screen", changes=changes)

    def close(self, why: Closing) -> None:
        self._put(why)


class PageEvents(Protocol):
    """The server calls these on its own thread."""

    def opened(self, page: Page) -> None: ...
    def said(self, page: Page, message: Message, arrived: float) -> None: ...
    def answering(self, page: Page, is_answering: bool) -> None: ...
    def closed(self, page: Page) -> None: ...
