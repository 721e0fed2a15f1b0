"""Takes connections, and drops those that misbehave.

The library's own server has no limit on size or time, as tests/voice/home_assistant shows.
"""

import asyncio
import errno
import signal
import socket
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_write_event
from wyoming.info import Describe
from wyoming.ping import Ping, Pong

from grammars import load_grammar
from grammars.narration import script
from voice.errors import BadInput, Unavailable
from voice.home_assistant import discovery, wire
from voice.home_assistant.address import Address
from voice.home_assistant.tables import Tables
from voice.host.hosted_game import GAMES
from voice.session.output import Log

# Seconds for a request to arrive whole, or for a reply to be taken. Home Assistant needs none.
PATIENCE = 5.0
# A client that keeps its connection between turns may think for this many seconds.
_THINKING = 600.0
# Awaiting a request. A burst of players counts too, so it is well above any real number of them.
MOST_CONNECTIONS = 512
_BACKLOG = 512
_DESCRIPTORS = 4096  # so that connections cannot leave a table with none for saving its game
_QUIET_LOG = 1.0  # seconds between lines about dropped requests, so that nobody can fill the log


class Server:
    def __init__(
        self,
        tables: Tables,
        log: Log,
        patience: float = PATIENCE,
        most_connections: int = MOST_CONNECTIONS,
    ) -> None:
        self._tables, self._log = tables, log
        self._patience, self._most_connections = patience, most_connections
        self._description = wire.description()
        self._listener: asyncio.Server | None = None
        self._connections: set[asyncio.Task[None]] = set()
        self._silent: dict[asyncio.StreamWriter, None] = {}  # awaiting a request, longest first
        self._logged_at = float("-inf")

    async def start(self, address: Address) -> Address:
        """Returns the address, with the port that was chosen if it was 0."""
        try:
            self._listener = await asyncio.start_server(
                self._accept, address.host, address.port, limit=wire.MOST_BYTES, backlog=_BACKLOG
            )
        except socket.gaierror as error:
            raise BadInput(f"There is no host called {address.host}: check --uri.") from error
        except OSError as error:
            raise Unavailable(f"Cannot listen on {address}: {_cure(error)}.") from error
        return Address(address.host, self._listener.sockets[0].getsockname()[1])

    async def stop(self) -> None:
        """A turn that has been taken still gets its reply."""
        listener, self._listener = self._listener, None
        if listener:
            listener.close()
        for writer in list(self._silent):
            writer.transport.abort()
        await asyncio.gather(*self._connections)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(self._attend(reader, writer))
        self._connections.add(task)
        task.add_done_callback(self._connections.discard)

    async def _attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            await self._converse(reader, writer)
        except wire.Malformed as fault:
            self._note_dropped(str(fault))
            with suppress(OSError):
                await self._send(Error(f"Dropped: {fault}.", "bad-request").event(), writer)
        except TimeoutError:
            self._note_dropped("it stalled")
        except OSError:
            pass  # the client has gone
        finally:
            writer.transport.abort()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.transport.set_write_buffer_limits(0)  # so that a drained reply has really left
        wait = self._patience
        while self._listener and (request := await self._receive(reader, writer, wait)):
            if answer := await self._answer(request):
                await self._send(answer, writer)
                wait = _THINKING
            await asyncio.sleep(0)  # a client with many requests buffered takes its turn

    async def _receive(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, wait: float
    ) -> Event | None:
        self._silent[writer] = None
        try:
            if len(self._silent) > self._most_connections:
                longest = next(iter(self._silent))
                del self._silent[longest]
                longest.transport.abort()
                self._note_dropped("too many connections were open")
            async with asyncio.timeout(wait) as deadline:
                if not (first_byte := await reader.read(1)):
                    return None
                deadline.reschedule(asyncio.get_running_loop().time() + self._patience)
                return await wire.read_event(reader, first_byte)
        finally:
            self._silent.pop(writer, None)

    async def _answer(self, request: Event) -> Event | None:
        """As the protocol asks, events that are meant for other services are passed over."""
        if Transcript.is_type(request.type):
            turn = wire.Turn.of(request)
            return turn.answer(await self._tables.reply(turn.identity, turn.text))
        if Describe.is_type(request.type):
            return self._description
        if Ping.is_type(request.type):
            text = request.data.get("text")
            return Pong(text if isinstance(text, str) and text.isprintable() else None).event()
        return None

    async def _send(self, event: Event, writer: asyncio.StreamWriter) -> None:
        if writer.is_closing():
            raise ConnectionResetError
        async with asyncio.timeout(self._patience):
            await async_write_event(event, writer)

    def _note_dropped(self, why: str) -> None:
        if time.monotonic() - self._logged_at > _QUIET_LOG:
            self._logged_at = time.monotonic()
            self._log(f"Dropped a request: {why}.")


def serve(
    address: Address,
    root: Path,
    log: Log,
    seed: int | None,
    most_tables: int,
    zeroconf: bool = True,
) -> None:
    """Returns on SIGTERM or Ctrl-C."""
    _allow_descriptors()
    script()  # read now, so that the first turn does not wait for it
    for name in ("menu", *GAMES):
        load_grammar(name)
    with closing(Tables(root, log, seed, most_tables)) as tables:
        asyncio.run(run(Server(tables, log), address, log, zeroconf))


async def run(server: Server, address: Address, log: Log, zeroconf: bool) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    loop.set_exception_handler(lambda _, fault: log(f"A connection failed: {fault['message']}."))
    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stopping.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    address = await server.start(address)
    log(f"Listening on {address}")
    if not address.is_loopback:
        log("Wyoming has no authentication: anyone who can reach this port can play at any table.")
        if zeroconf:
            await discovery.announce(address, log)
    await stopping.wait()
    await server.stop()
    log("Stopped.")


def _allow_descriptors() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _DESCRIPTORS if most == resource.RLIM_INFINITY else min(_DESCRIPTORS, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _cure(error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return "another program has that port, so stop it or choose another with --uri"
    if error.errno == errno.EACCES:
        return "that port needs privileges, so choose one above 1023"
    return "check that the address is one of this machine's"
