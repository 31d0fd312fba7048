"""A guest's socket: connecting, coming back by itself, and saying why it can't."""

import asyncio
import ssl
from contextlib import suppress
from itertools import count

import aiohttp
import msgspec
import truststore

from ...text import say
from ..protocol.links import TableLink, parse_table_link
from ..protocol.requests import NewTable
from .remote_table import RemoteTable

_PATIENCE = aiohttp.ClientTimeout(total=6)
_MOST_BYTES = 8_000_000
_LONGEST_PAUSE = 2
_FAULTS = (aiohttp.ClientError, OSError, ValueError)


def _session() -> aiohttp.ClientSession:
    """It trusts what the system does, as a browser would. Some Pythons come with no such list."""
    connector = aiohttp.TCPConnector(ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    return aiohttp.ClientSession(connector=connector, timeout=_PATIENCE)


async def stay_connected(table: RemoteTable, link: TableLink) -> None:
    """Until the host has refused for good, or this is canceled."""
    table.link, wake, loop = link, asyncio.Event(), asyncio.get_running_loop()

    def on_request() -> None:
        with suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(wake.set)

    table.on_request = on_request
    async with _session() as session:
        for failures in count():
            try:
                async with session.ws_connect(
                    f"{link.page}/ws", heartbeat=6, max_msg_size=_MOST_BYTES
                ) as socket:
                    await _converse(table, socket, wake)
            except aiohttp.ClientSSLError:
                table.give_up(say("together-trouble-certificate"))
            except _FAULTS:
                pass
            if table.finished:
                return
            table.disconnected(link.server)
            await asyncio.sleep(min(_LONGEST_PAUSE, 0.2 * failures))


async def _converse(
    table: RemoteTable, socket: aiohttp.ClientWebSocketResponse, wake: asyncio.Event
) -> None:
    async def send_requests() -> None:
        with suppress(*_FAULTS):
            while table.outbox:
                await socket.send_frame(table.outbox.popleft(), aiohttp.WSMsgType.TEXT)

    async def keep_sending() -> None:
        while await wake.wait():
            wake.clear()
            await send_requests()

    table.connected()
    sending = asyncio.create_task(keep_sending())
    try:
        async for message in socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                table.receive(message.data)
            if table.finished:
                break
    finally:
        sending.cancel()
        await send_requests()  # such as a last `leave`


async def first_bytes(url: str) -> bytes:
    """Of the answer, or none if there is none. No redirect is followed."""
    with suppress(*_FAULTS):
        async with _session() as session, session.get(url, allow_redirects=False) as response:
            return await response.content.read(256)
    return b""


class _Created(msgspec.Struct):
    link: str = ""
    text: str = ""


async def create_and_join(table: RemoteTable, server: str, new: NewTable) -> None:
    created = _Created(text=say("together-trouble-no_server", server=server))
    try:
        async with (
            _session() as session,
            session.post(
                f"{server}/tables", json=msgspec.to_builtins(new), allow_redirects=False
            ) as response,
        ):
            created = msgspec.json.decode(await response.content.read(4096), type=_Created)
        link = parse_table_link(created.link)
    except aiohttp.ClientSSLError:
        created.text, link = say("together-trouble-certificate"), None
    except _FAULTS:
        link = None
    if link:  # on the server that the player named, whatever its link says
        await stay_connected(table, link._replace(server=server))
    else:
        table.give_up(created.text or say("together-trouble-bad_host"))
