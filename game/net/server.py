"""The page and the sockets on one port, and the clock that runs the tables."""

import asyncio
import os
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web

from ..text import say
from . import page, wording
from .guards import Guards
from .protocol import Refusal
from .requests import MAX_BYTES, NewTable
from .room import Connection
from .rooms import Rooms
from .saves import Database

_TICK_SECONDS = 0.1
_LONGEST_TICK = 0.5
"""A longer gap was a closed lid or a stalled machine, and no player's doing."""
_SAVE_SECONDS = 0.5
_MOST_UNREAD_BYTES = 1_000_000
_HEARTBEAT_SECONDS = 8

_Socket = web.WebSocketResponse


class Server:
    def __init__(self, folder: Path, guards: Guards, warn: Callable[[str], object]) -> None:
        self._database, self._guards, self._warn = Database(folder / "tables.db"), guards, warn
        pace = float(os.environ.get("CRAZY_EIGHTS_PACE", 1))
        self.rooms = Rooms(self._database, time.time, pace)
        self.hosted_table: str | None = None
        """A hosting game's only table. Without one, anyone may make tables."""
        self._outbox: deque[tuple[_Socket, asyncio.Transport, bytes | None]] = deque()
        self._closing: set[asyncio.Task[bool]] = set()
        self._stopping, self._warned = asyncio.Event(), False
        self._runner = web.AppRunner(self._app(), access_log=None, shutdown_timeout=1)

    def _app(self) -> web.Application:
        app = web.Application(middlewares=[self._guards.check], client_max_size=MAX_BYTES)
        app.on_response_prepare.append(self._guards.add_headers)
        app.router.add_get("/", self._front_page)
        app.router.add_get("/games", self._games)
        app.router.add_post("/tables", self._create)
        app.router.add_get("/t/{id}", self._table_page)
        app.router.add_get("/t/{id}/ws", self._socket)
        page.add_routes(app)
        return app

    async def listen(self, address: str, port: int) -> int:
        """Raises OSError. Returns the port."""
        if not self._runner.server:
            await self._runner.setup()
        await web.TCPSite(self._runner, address, port, backlog=1024).start()
        return int(self._runner.addresses[0][1])

    async def run(self) -> None:
        """Until `stop`."""
        saving = asyncio.create_task(self._keep_saving())
        last = time.monotonic()
        try:
            while not self._stopping.is_set():
                await asyncio.sleep(_TICK_SECONDS)
                last, before = time.monotonic(), last
                self.rooms.tick(min(last - before, _LONGEST_TICK))
                await self._send_all()
        finally:
            self.stop()
            self.rooms.close()
            await self._send_all()
            await saving
            await self._save()
            await self.close()

    def stop(self) -> None:
        self._stopping.set()

    async def close(self) -> None:
        await self._runner.cleanup()
        self._database.close()

    async def _keep_saving(self) -> None:
        while not self._stopping.is_set():
            await asyncio.sleep(_SAVE_SECONDS)
            await self._save()
            self.rooms.tidy()

    async def _save(self) -> None:
        try:
            if write := self.rooms.changes():
                await asyncio.to_thread(write)
        except sqlite3.Error as error:
            self.rooms.saving_failed()
            if not self._warned:
                self._warned = True
                self._warn(say("together.cant_save", cause=error))

    # Pages

    async def _front_page(self, request: web.Request) -> web.Response:
        if self.hosted_table:
            raise web.HTTPFound(f"/t/{self.hosted_table}")
        return page.html("front")

    async def _table_page(self, request: web.Request) -> web.Response:
        return page.html("table")

    async def _games(self, request: web.Request) -> web.Response:
        return _json(wording.games())

    async def _create(self, request: web.Request) -> web.Response:
        if self.hosted_table:
            raise web.HTTPNotFound
        server, creator = self._guards.server(request), self._guards.creator(request)
        try:
            new = msgspec.json.decode(await request.read(), type=NewTable)
            return _json({"link": str(self.rooms.create(new, server, creator))})
        except web.HTTPRequestEntityTooLarge:
            return _json(Refusal("too_big").message, 413)
        except (ValueError, RecursionError) as error:
            text = say("together.refusal.bad_message", cause=str(error)[:120])
            return _json(Refusal("bad_message", text).message, 400)
        except Refusal as refusal:
            return _json(refusal.message, 429 if refusal.message.code == "too_many_tables" else 400)

    # Sockets

    async def _socket(self, request: web.Request) -> _Socket:
        socket = _Socket(compress=False, max_msg_size=16 * MAX_BYTES, heartbeat=_HEARTBEAT_SECONDS)
        await socket.prepare(request)
        if not (transport := request.transport):
            return socket
        # Sending must never wait for one guest, so the buffer is let grow, and watched instead.
        transport.set_write_buffer_limits(high=64 * _MOST_UNREAD_BYTES)
        connection = Connection(
            self._guards.server(request), partial(self._post, socket, transport)
        )
        room = self.rooms.find(request.match_info["id"].lower())
        if not room or self._stopping.is_set():
            connection.send(Refusal("host_away" if room else "no_table").message)
            await self._send_all()
            await socket.close()
            return socket
        room.connect(connection)
        try:
            async for message in socket:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    room.receive(connection, message.data)
                    await self._send_all()
        finally:
            room.disconnect(connection)
        await self._send_all()
        return socket

    def _post(self, socket: _Socket, transport: asyncio.Transport, frame: bytes | None) -> None:
        self._outbox.append((socket, transport, frame))

    async def _send_all(self) -> None:
        while self._outbox:
            socket, transport, frame = self._outbox.popleft()
            if socket.closed or transport.is_closing():
                continue
            if frame is None:
                task = asyncio.create_task(socket.close(drain=False))
                self._closing.add(task)
                task.add_done_callback(self._closing.discard)
            elif transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
                transport.abort()
            else:
                await socket.send_frame(frame, WSMsgType.TEXT)


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")
