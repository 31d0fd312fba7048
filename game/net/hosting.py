"""A table served by the game itself, which then joins it as any guest does."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..text import say
from .client.connection import stay_connected
from .client.remote_table import RemoteTable
from .protocol.links import DEFAULT_PORT, TableLink
from .protocol.requests import NewTable
from .reach.addresses import chosen_address, own_addresses
from .reach.discovery import announced
from .server.app import Server
from .server.guards import Guards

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
    try:
        await stay_connected(table, link)
    finally:
        announcing.cancel()
        await asyncio.sleep(_SECONDS_FOR_LAST_WORDS)
        server.stop()
        await asyncio.gather(serving, announcing, return_exceptions=True)


async def _listen(server: Server, wanted: int) -> int:
    """On the same port as before if it is free, so that guests find their way back."""
    address = chosen_address() or "0.0.0.0"
    with suppress(OSError):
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
