"""Serves the pages and their sockets, on a thread of its own, to whoever has a secret."""

import asyncio
import io
import logging
import threading
from collections.abc import Iterator
from importlib.resources import files
from typing import Self

import msgspec
import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from voice.host.hosted_game import GAMES
from voice.web.admission import Admission, NotAdmitted
from voice.web.connection import Connection
from voice.web.messages import LARGEST_MESSAGE, JoinRequest
from voice.web.network import Network
from voice.web.page import Closing, PageEvents

# The system's own table of these is often wrong on Windows.
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
}
_POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_MOST_PAGES_A_KEY = 4
_PARTING_S = 1.0  # for the last messages to leave
_LOG = logging.Logger(__name__)  # a stranger's malformed request is no news to the players
_LOG.addHandler(logging.NullHandler())


class WebServer:
    def __init__(self, network: Network, admission: Admission, events: PageEvents) -> None:
        self._network, self._admission, self._events = network, admission, events
        self._files = dict(_static_files())
        self._connections: dict[str, Connection] = {}
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(4 * _PARTING_S)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._check_host_and_origin(request)
            return await handler(request)

        app = web.Application(middlewares=[guard], client_max_size=LARGEST_MESSAGE)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._front_door)
        app.router.add_get("/board", self._board)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/clock", self._clock)
        app.router.add_get("/{path:(static|games)/.+}", self._static)
        if self._network.phones:
            app.router.add_post("/join", self._join)
            app.router.add_get("/invitation.svg", self._invitation)
            app.router.add_get("/authority.crt", self._authority)
        runner = web.AppRunner(app, access_log=None, logger=_LOG, shutdown_timeout=_PARTING_S)
        await runner.setup()
        for socket, tls in self._network.sockets:
            await web.SockSite(runner, socket, ssl_context=tls).start()
        await self._stopping.wait()
        for connection in self._connections.values():
            connection.page.close(Closing.OVER)
        for _ in range(20):
            await asyncio.sleep(_PARTING_S / 20 * bool(self._connections))
        await runner.cleanup()

    def _check_host_and_origin(self, request: web.Request) -> None:
        """Against a website that points its own name at us, or calls us from its own page."""
        ours = _origin(request)
        if ours not in self._network.origins:
            raise web.HTTPForbidden(text="This table is not known by that name.")
        must_say = request.method == "POST" or "Upgrade" in request.headers
        if request.headers.get("Origin", None if must_say else ours) != ours:
            raise web.HTTPForbidden(text="Only the table's own pages may call it.")

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        ours = _origin(request)
        # Older Safaris do not count a socket as 'self'.
        socket = ours.replace("http", "ws", 1) if ours in self._network.origins else ""
        response.headers.update(_HEADERS, Server="playbyear")
        response.headers["Content-Security-Policy"] = _POLICY.format(socket=socket)

    async def _front_door(self, request: web.Request) -> web.Response:
        return self._file("static/phone.html") if self._network.phones else self._shut_door()

    async def _board(self, request: web.Request) -> web.Response:
        is_ours = self._admission.is_board(request.query.get("key", ""))
        return self._file("static/board.html") if is_ours else self._shut_door()

    def _shut_door(self) -> web.Response:
        return self._file("static/shut.html", status=403)

    async def _static(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if path not in self._files or path.endswith(".html"):
            raise web.HTTPNotFound
        return self._file(path)

    def _file(self, path: str, status: int = 200) -> web.Response:
        kind = _TYPES[path.rpartition(".")[2]]
        return web.Response(
            body=self._files[path], status=status, content_type=kind, charset="utf-8"
        )

    async def _invitation(self, request: web.Request) -> web.Response:
        if not self._admission.is_board(request.query.get("key", "")):
            raise web.HTTPForbidden
        picture, url = io.BytesIO(), f"{self._network.phones}/#{self._admission.invitation}"
        segno.make_qr(url, error="m").save(picture, kind="svg", light="white", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type=_TYPES["svg"])

    async def _authority(self, request: web.Request) -> web.Response:
        certificate = self._network.certificate
        if not (certificate and certificate.authority):
            raise web.HTTPNotFound
        return web.Response(body=certificate.authority, content_type="application/x-x509-ca-cert")

    async def _join(self, request: web.Request) -> web.Response:
        try:
            wish = msgspec.json.decode(await request.read(), type=JoinRequest)
            if wish.code is None:
                key = self._admission.admit_by_secret(wish.keys)
            else:
                key = self._admission.admit_by_code(wish.code, request.remote or "")
        except (ValueError, RecursionError) as error:
            raise web.HTTPBadRequest from error
        except NotAdmitted as why:
            return web.json_response(
                {"refused": str(why)}, status=403 if "wrong" in why.args else 429
            )
        return web.json_response({"key": key})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        key = request.query.get("key", "")
        is_board = self._admission.is_board(key)
        if not (is_board or self._admission.is_phone(key)):
            raise web.HTTPForbidden
        socket = await _upgraded(request)
        theirs = [c.page for c in self._connections.values() if c.page.key == key]
        for page in theirs[: 1 - _MOST_PAGES_A_KEY]:
            page.close(Closing.REPLACED)
        connection = Connection(socket, key, is_board, self._events)
        self._connections[connection.page.id] = connection
        try:
            await connection.run()
        finally:
            del self._connections[connection.page.id]
        return socket

    async def _clock(self, request: web.Request) -> web.WebSocketResponse:
        connection = self._connections.get(request.query.get("page", ""))
        if connection is None:
            raise web.HTTPForbidden
        socket = await _upgraded(request)
        await connection.compare_clocks(socket)
        await socket.close()
        return socket


def _origin(request: web.Request) -> str:
    return f"{request.scheme}://{request.headers.get('Host', '').lower()}"


async def _upgraded(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(timeout=_PARTING_S, compress=False, max_msg_size=LARGEST_MESSAGE)
    await socket.prepare(request)
    return socket


def _static_files() -> Iterator[tuple[str, bytes]]:
    """No request ever names a path on the disk."""
    folders = {"static": files("voice.web") / "static"}
    folders |= {f"games/{n}": files(g.view.package) for n, g in GAMES.items() if g.view.package}
    for route, folder in folders.items():
        for file in folder.iterdir():
            if file.name.rpartition(".")[2] in _TYPES:
                yield f"{route}/{file.name}", file.read_bytes()
