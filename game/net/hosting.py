"""A table served by the game itself, which then joins it as any guest does."""

import asyncio
import socket
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..text import say
from .client.connection import first_bytes, stay_connected
from .client.remote_table import RemoteTable
from .protocol.links import DEFAULT_PORT, TableLink
from .protocol.requests import NewTable
from .reach.addresses import chosen_address, own_addresses
from .reach.discovery import announced
from .reach.services import Service, TunnelState
from .reach.tunnel import Tunnel
from .server.app import Server
from .server.guards import Guards
from .server.table import Table
from .server.tunnel_end import TunnelEnd

_SECONDS_BETWEEN_LOOKS = 5
_SECONDS_FOR_LAST_WORDS = 0.1


async def host(
    table: RemoteTable,
    folder: Path,
    earlier: TableLink | None,
    new: NewTable | None,
    warn: Callable[[str], object],
) -> None:
    """A `new` table in place of the `earlier` one, or else that one again. Runs until canceled."""
    try:
        server = Server(folder, Guards(private_only=True), warn)
        port = await _listen(server, earlier.port if earlier else DEFAULT_PORT)
    except (OSError, ValueError, sqlite3.Error) as error:
        table.give_up(say("together-cant_serve", cause=getattr(error, "strerror", None) or error))
        return
    here = f"http://{chosen_address() or '127.0.0.1'}:{port}"
    room = server.rooms.find(earlier.table) if earlier else None
    if not (new or room or server.rooms.all_are_known):
        table.give_up(say("together-cant_reopen"))
        await server.close()
        return
    if room and not new:
        link = TableLink(here, room.table.id, room.table.roster.key)
        if earlier and port != earlier.port:
            warn(say("together-moved"))
    else:
        if not new:
            warn(say("together-lost" if server.was_damaged else "together-expired"))
        if room:
            room.end()
        link = server.rooms.create(new or NewTable(grows=True), here, "", hosted=True)
    server.hosted_table = link.table
    serving = asyncio.create_task(server.run())
    announcing = asyncio.create_task(_keep_announcing(table, link))
    afar = _Afar(table, server, folder)
    try:
        await stay_connected(table, link)
    finally:
        announcing.cancel()
        await asyncio.sleep(_SECONDS_FOR_LAST_WORDS)
        server.stop()
        await asyncio.gather(serving, announcing, return_exceptions=True)
        await afar.close()


class _Afar:
    """Opens and closes the tunnel as the window asks."""

    def __init__(self, table: RemoteTable, server: Server, folder: Path) -> None:
        self._table, self._server, self._folder = table, server, folder
        self._task: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        table.invite_from_afar = lambda service: loop.call_soon_threadsafe(self._switch, service)

    def _switch(self, service: Service | None) -> None:
        room = self._server.rooms.find(self._server.hosted_table or "")
        is_running = self._task and not self._task.done()
        if self._task and not service:
            self._task.cancel()
            self._table.set_tunnel(TunnelState("closed"))
        elif service and room and not (is_running or room.table.setup.ranked):
            self._task = asyncio.create_task(self._run(service, room.table))

    async def _run(self, service: Service, table: Table) -> None:
        end, table.invites_from_afar = TunnelEnd(), True
        leads_here = partial(end.is_behind, fetch=first_bytes)
        try:
            async with self._server.listening_for(end) as port:
                await Tunnel(
                    service, self._folder, port, leads_here, self._table.set_tunnel
                ).keep_open()
        finally:
            table.invites_from_afar = False

    async def close(self) -> None:
        self._table.invite_from_afar = None
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])


async def _listen(server: Server, wanted: int) -> int:
    """On the same port as before if it is free, so that guests find their way back."""
    address = chosen_address() or "0.0.0.0"
    with suppress(OSError):
        # Windows and macOS let a wildcard share its port with a `--serve` on loopback, which this
        # game would then join in place of its own table.
        socket.create_server((chosen_address() or "127.0.0.1", wanted)).close()
        return await server.listen(address, wanted)
    return await server.listen(address, 0)


async def _keep_announcing(table: RemoteTable, link: TableLink) -> None:
    """The laptop may join a network, or change to another, while the table is open."""
    while True:
        addresses = own_addresses()
        table.set_servers([f"http://{address}:{link.port}" for address in addresses])
        async with announced(link.table, table.own_name or say("names-host"), addresses, link.port):
            while addresses == own_addresses():
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
