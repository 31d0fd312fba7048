"""Announcing a table to the local network, and finding those announced. No key is ever in it."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv4Address

from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from ...play.player import MAX_NAME_LENGTH, clean_name
from ..protocol.links import Nearby, TableLink
from .addresses import is_shared, own_addresses

_SERVICE = "_crazy-eights._tcp.local."
_MOST_LISTED = 12
_ANSWER_MILLISECONDS = 3000


@asynccontextmanager
async def announced(table: str, host: str, addresses: list[str], port: int) -> AsyncIterator[None]:
    """Where the network won't have it, the table goes unannounced, and its link still works."""
    nearby, zeroconf = [*filter(is_shared, addresses)], None
    try:
        with suppress(OSError, Error):
            if nearby:
                zeroconf = AsyncZeroconf(interfaces=nearby)
                info = AsyncServiceInfo(
                    _SERVICE,
                    f"{table}.{_SERVICE}",
                    port=port,
                    properties={"table": table, "host": host},
                    parsed_addresses=nearby,
                    server=f"crazy-eights-{table}.local.",
                )
                await zeroconf.async_register_service(info, cooperating_responders=True)
        yield
    finally:
        if zeroconf:
            await zeroconf.async_close()


async def browse(on_change: Callable[[list[Nearby]], None]) -> None:
    """Until it is canceled."""
    own = [*filter(is_shared, own_addresses())]
    if not own:
        return
    changes: asyncio.Queue[tuple[str, ServiceStateChange]] = asyncio.Queue(10 * _MOST_LISTED)
    found: dict[str, Nearby] = {}

    def notice(name: str, state_change: ServiceStateChange, **_: object) -> None:
        with suppress(asyncio.QueueFull):
            changes.put_nowait((name, state_change))

    with suppress(OSError):
        async with (
            AsyncZeroconf(interfaces=own) as zeroconf,
            AsyncServiceBrowser(zeroconf.zeroconf, _SERVICE, handlers=[notice]),
        ):
            while True:
                name, change = await changes.get()
                found.pop(name, None)
                if change is not ServiceStateChange.Removed and len(found) < _MOST_LISTED:
                    with suppress(Error, ValueError):
                        info = AsyncServiceInfo(_SERVICE, name)
                        await info.async_request(zeroconf.zeroconf, _ANSWER_MILLISECONDS)
                        found[name] = _nearby(info, own)
                on_change([*found.values()])


def _nearby(info: AsyncServiceInfo, own: list[str]) -> Nearby:
    """Raises ValueError. Of several addresses, the closest to one of ours shares our network."""
    table, host = (info.decoded_properties.get(field) or "" for field in ("table", "host"))
    if not (re.fullmatch("[a-z0-9]{1,32}", table) and info.port):
        raise ValueError("no table")
    address = min(
        filter(is_shared, info.parsed_addresses(IPVersion.V4Only)),
        key=lambda theirs: min(int(IPv4Address(theirs)) ^ int(IPv4Address(ours)) for ours in own),
    )
    link = TableLink(f"http://{address}:{info.port}", table)
    return Nearby(clean_name(host[:MAX_NAME_LENGTH]), link)
