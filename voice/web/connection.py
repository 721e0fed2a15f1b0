"""A page's two sockets: one for everything, and one for pings, which audio would delay."""

import asyncio
import time
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType
from aiohttp.web import WebSocketResponse

from voice.web.admission import RateLimit
from voice.web.messages import AudioPacket, ClockReading, Heartbeat, decode_message
from voice.web.page import Closing, Outgoing, Page, PageEvents

# A second, and in one burst. The bursts are what a stalled network delivers at once.
STREAMING_LIMIT, COMMAND_LIMIT = (150, 1000), (20, 40)
_AUDIO_SECONDS_LIMIT = (1.5, 15)
_MOST_UNSENT = 1000  # messages, for a page that has stopped reading
_PING_S, _FIRST_PING_S, _FIRST_PINGS = 0.2, 0.03, 20
# Silence is counted in pings, not by the clock, so that Ctrl-Z does not look like a dead page.
_QUIET_PINGS, _DEAD_PINGS = 7, 75


class Connection:
    def __init__(self, socket: WebSocketResponse, key: str, is_board: bool, to: PageEvents) -> None:
        self._socket, self._events = socket, to
        self._loop = asyncio.get_running_loop()
        self._unsent: asyncio.Queue[Outgoing] = asyncio.Queue()
        self.page = Page(key, is_board, self._put)
        self._pinged: WebSocketResponse | None = None
        self._pings: dict[int, float] = {}  # when each unanswered one was sent
        self._silent_pings = 0
        self._streaming, self._commands = RateLimit(*STREAMING_LIMIT), RateLimit(*COMMAND_LIMIT)
        self._audio = RateLimit(*_AUDIO_SECONDS_LIMIT)

    async def run(self) -> None:
        self._events.opened(self.page)
        tasks = [asyncio.create_task(work()) for work in (self._write, self._read, self._watch)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._events.closed(self.page)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        await self._socket.close(code=done.pop().result())
        if self._pinged is not None:
            await self._pinged.close()

    async def compare_clocks(self, socket: WebSocketResponse) -> None:
        if self._pinged is not None:
            return
        self._pinged = socket
        async for message in socket:
            now = time.perf_counter()
            try:
                reading = msgspec.json.decode(message.data, type=ClockReading)
            except (msgspec.MsgspecError, TypeError):
                break
            if not self._streaming.allows(now):
                break
            if (sent := self._pings.pop(reading.ping, None)) is not None:
                self.page.clock.compare(sent, reading.time, now)
                self._note_life()

    def _put(self, outgoing: Outgoing) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, outgoing)

    async def _write(self) -> int:
        with suppress(ConnectionError):
            while not isinstance(outgoing := await self._unsent.get(), Closing):
                if isinstance(outgoing, str):
                    await self._socket.send_str(outgoing)
                else:
                    await self._socket.send_bytes(outgoing)
            return outgoing
        return WSCloseCode.GOING_AWAY

    async def _read(self) -> int:
        async for message in self._socket:
            if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                break
            try:
                if not self._take(message.data, time.perf_counter()):
                    return Closing.REFUSED
            except (ValueError, RecursionError):
                return Closing.REFUSED
            self._note_life()
        return WSCloseCode.GOING_AWAY

    def _take(self, data: str | bytes, now: float) -> bool:
        """Returns whether it was within the limits. Raises ValueError if it is malformed."""
        page = self.page
        if not self._streaming.allows(now):
            return False
        if isinstance(data, bytes):
            if sound := page.sound:
                packet = AudioPacket.parse(data, sound.rate)
                if not self._audio.allows(now, packet.frames / sound.rate):
                    return False
                for block in sound.take(packet, now):
                    self._unsent.put_nowait(block)
        elif isinstance(message := decode_message(data), Heartbeat):
            page.complete_until = page.clock.when(message.time, now)
        elif self._commands.allows(now):
            self._events.said(page, message, now)
        else:
            return False
        return True

    async def _watch(self) -> int:
        number = 0
        while self._silent_pings < _DEAD_PINGS and self._unsent.qsize() < _MOST_UNSENT:
            is_new = self._pinged is not None and number < _FIRST_PINGS
            await asyncio.sleep(_FIRST_PING_S if is_new else _PING_S)
            self._silent_pings += not is_new
            if self._silent_pings == _QUIET_PINGS and not is_new:
                self._events.answering(self.page, False)
            if self._pinged is not None and not self._pinged.closed:
                number += 1
                self._pings.pop(number - _DEAD_PINGS, None)
                self._pings[number] = time.perf_counter()
                with suppress(ConnectionError):
                    await self._pinged.send_str(str(number))
        return WSCloseCode.GOING_AWAY

    def _note_life(self) -> None:
        if self._silent_pings >= _QUIET_PINGS:
            self._events.answering(self.page, True)
        self._silent_pings = 0
