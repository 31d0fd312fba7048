"""The page and the sockets on one port, and the clock that runs the tables."""

import asyncio
import math
import os
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from ...text import say, speaking
from ...text.languages import closest_language
from ..protocol import requests
from ..protocol.messages import Rejection
from . import page, wording
from .database import Database
from .guards import Guards
from .log import log
from .room import Connection, Room
from .rooms import Rooms
from .send_queue import SECONDS_TO_CLOSE, GuestSocket, SendQueue
from .tunnel_end import TunnelEnd
from .unjoined import UnjoinedConnections

_TICK_SECONDS = 0.1
_LONGEST_TICK = 0.5
"""A longer gap was a stalled machine, and no player's doing."""
_TABLES_AT_A_TIME = 100
"""In a tick, with guests' moves answered in between."""
_CLOSED_LID_SECONDS = 5
_SECONDS_BETWEEN_SAVES = 0.5
"""Of what no guest has been told, and of what couldn't be written before."""
_HEARTBEAT_SECONDS = 8
_LONGEST_FRAME = 16 * requests.MAX_BYTES

_NEW_TABLE = msgspec.json.Decoder(requests.NewTable)
_GUARDS = web.AppKey("guards", Guards)
_STATUSES = {"too_big": 413, "too_many_tables": 429}


class Server:
    def __init__(self, folder: Path, guards: Guards, warn: Callable[[str], object]) -> None:
        self._database, self._warn = Database(folder / "tables.db"), warn
        self.rooms = Rooms(self._database, time.time, _pace())
        self.hosted_table: str | None = None
        """A hosting game's only table. Without one, anyone may make tables."""
        self._send_queue = SendQueue(self.rooms.commit)
        self._unjoined = UnjoinedConnections()
        self._listeners: list[asyncio.Server] = []
        self._stopping = self._warned = False
        self._runner = _runner(self._app(guards))

    @property
    def was_damaged(self) -> bool:
        return self._database.was_damaged

    def _app(self, guards: Guards) -> web.Application:
        app = web.Application(
            middlewares=[self._note_request, guards.check], client_max_size=requests.MAX_BYTES
        )
        app[_GUARDS] = guards
        app.on_response_prepare.append(guards.add_headers)
        app.router.add_get("/", self._front_page)
        app.router.add_get("/games", self._games)
        app.router.add_post("/tables", self._create)
        app.router.add_get("/t/{id}/ws", self._socket)
        app.router.add_get("/{t:[tT]}{rest:(/.*)?}", self._table_page)
        page.add_routes(app)
        return app

    async def listen(self, address: str, port: int) -> int:
        """Raises OSError. Returns the port."""
        if not self._runner.server:
            await self._runner.setup()
        self._listeners.append(await self._listener(self._runner, address, port))
        return _port(self._listeners[-1])

    @asynccontextmanager
    async def listening_for(self, end: TunnelEnd) -> AsyncIterator[int]:
        """Gives the port for a tunnel to end at. Afterwards, its guests are cut off."""
        app = self._app(end.guards)
        app.router.add_get("/probe/{question}", end.answer_probe)
        runner = _runner(app)
        await runner.setup()
        listener = await self._listener(runner, "127.0.0.1", 0)
        try:
            yield _port(listener)
        finally:
            listener.close()
            await runner.cleanup()

    async def _listener(self, runner: web.AppRunner, address: str, port: int) -> asyncio.Server:
        accept = partial(self._accept, runner)
        return await asyncio.get_running_loop().create_server(accept, address, port, backlog=512)

    def _accept(self, runner: web.AppRunner) -> web.RequestHandler:
        assert runner.server
        connection = runner.server()
        self._unjoined.heard_from(connection)
        return connection

    @web.middleware
    async def _note_request(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._unjoined.heard_from(request.protocol)
        preferred = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
        with speaking(closest_language(preferred)):
            return await handler(request)

    async def run(self) -> None:
        """Until `stop`."""
        saving = asyncio.create_task(self._keep_saving())
        last = time.time()  # the monotonic clock stands still under a closed lid
        try:
            while not self._stopping:
                await asyncio.sleep(_TICK_SECONDS)
                last, before = time.time(), last
                await self.tick(last - before)
        finally:
            self.stop()
            self.rooms.close()
            saving.cancel()
            self._save()
            await self.close()

    async def tick(self, seconds: float) -> None:
        if seconds > _CLOSED_LID_SECONDS:
            self.rooms.restart_clocks()
        seconds = min(max(0, seconds), _LONGEST_TICK)
        self._unjoined.tick(seconds)
        rooms = [*self.rooms.open.values()]
        for start in range(0, len(rooms), _TABLES_AT_A_TIME):
            self.rooms.tick(seconds, rooms[start : start + _TABLES_AT_A_TIME])
            await asyncio.sleep(0)

    def stop(self) -> None:
        self._stopping = True

    async def close(self) -> None:
        for listener in self._listeners:
            listener.close()
        await self._runner.cleanup()
        self._database.close()

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SAVES)
            self._save()
            self.rooms.tidy()

    def _save(self) -> None:
        self.rooms.save()
        if self.rooms.fault and not self._warned:
            self._warned = True
            self._warn(say("together-cant_save", cause=self.rooms.fault))

    # Pages

    async def _front_page(self, request: web.Request) -> web.Response:
        if request.app[_GUARDS].from_afar:
            return page.html("table", "gone")
        if self.hosted_table:
            raise web.HTTPFound(f"/t/{self.hosted_table}")
        return page.html("front")

    async def _table_page(self, request: web.Request) -> web.Response:
        """Whatever a chat app has added to the link. The page finds the key in it."""
        id = re.split("[^a-z0-9]", request.match_info["rest"].lower().lstrip("/"))[0]
        is_gone = not self.rooms.find(id) and self.rooms.all_are_known
        front = "host" if self.hosted_table else "server"
        front = "" if request.app[_GUARDS].from_afar else front
        return page.html("table", "gone" if is_gone else "", front)

    async def _games(self, request: web.Request) -> web.Response:
        return _json(wording.games())

    async def _create(self, request: web.Request) -> web.Response:
        if self.hosted_table:
            raise web.HTTPNotFound
        guards = request.app[_GUARDS]
        server, creator = guards.server(request), guards.creator(request)
        try:
            new = requests.read(await request.read(), _NEW_TABLE)
            link = self.rooms.create(new, server, creator)
            self.rooms.commit()
            return _json({"link": str(link)})
        except web.HTTPRequestEntityTooLarge:
            return _refused(Rejection("too_big"))
        except web.RequestPayloadError:
            raise web.HTTPBadRequest from None
        except Rejection as refusal:
            return _refused(refusal)

    # Sockets

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=SECONDS_TO_CLOSE,
            autoping=False,  # so that pings count against the limit
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=_LONGEST_FRAME,
        )
        await socket.prepare(request)
        if not request.transport:
            return socket
        guest = GuestSocket(self._send_queue, socket, request.transport)
        guards = request.app[_GUARDS]
        connection = Connection(guards.server(request), guest.put, guards.from_afar)
        room = None if self._stopping else self.rooms.find(request.match_info["id"].lower())
        if not room:
            gone = self.rooms.all_are_known and not self._stopping
            connection.send(Rejection("no_table" if gone else "host_away").message)
        else:
            room.connect(connection)
            try:
                await self._read(request, socket, guest, room, connection)
            finally:
                self.rooms.attend(room, room.disconnect, connection)
        await guest.close()
        return socket

    async def _read(
        self,
        request: web.Request,
        socket: web.WebSocketResponse,
        guest: GuestSocket,
        room: Room,
        connection: Connection,
    ) -> None:
        async for message in socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                self.rooms.attend(room, room.receive, connection, message.data)
            elif room.allows_another(connection) and message.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await socket.pong(message.data)
            if guest.closing:
                return
            if connection.member:
                self._unjoined.forget(request.protocol)


def _runner(app: web.Application) -> web.AppRunner:
    return web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=1)


def _port(listener: asyncio.Server) -> int:
    return int(listener.sockets[0].getsockname()[1])


def _pace() -> float:
    """Anything but a number from 0 up counts as not given."""
    with suppress(KeyError, ValueError):
        if 0 <= (pace := float(os.environ["CRAZY_EIGHTS_PACE"])) < math.inf:
            return pace
    return 1


def _refused(refusal: Rejection) -> web.Response:
    return _json(refusal.message, _STATUSES.get(refusal.message.code, 400))


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")
