"""A way in for friends far away: another program's tunnel, checked, and kept open."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...desktop.children import end_child, start_child
from ...text import say
from .services import Service, TunnelState

SECONDS_FOR_AN_ADDRESS = 30
SECONDS_TO_CONNECT = 45
"""For an address to start leading to the table."""
SECONDS_BETWEEN_CHECKS = 20
SECONDS_BETWEEN_TRIES = 1
_LONGEST_PAUSE = 30
_LONGEST_LINE = 4096

Addresses = asyncio.Queue[str | None]
"""As a program announces them. None comes when it ends."""


class _TunnelDown(Exception):
    """Its argument is the id of the reason."""


class Tunnel(NamedTuple):
    service: Service
    folder: Path
    port: int
    leads_here: Callable[[str], Awaitable[bool]]
    report: Callable[[TunnelState], object]

    async def keep_open(self) -> None:
        """Until this is canceled. It gives up only if it has never worked."""
        failures = None
        while True:
            self.report(TunnelState("opening" if failures is None else "reopening"))
            opened = asyncio.Event()
            try:
                await self._run_once(opened, is_the_first=failures is None)
            except _TunnelDown as down:
                if failures is None and not opened.is_set():
                    facts = {"service": self.service.name, "program": self.service.command[0]}
                    self.report(TunnelState("failed", reason=say(f"together-afar-{down}", **facts)))
                    return
            failures = 0 if opened.is_set() else 1 + (failures or 0)
            self.report(TunnelState("reopening"))
            await asyncio.sleep(min(_LONGEST_PAUSE, SECONDS_BETWEEN_TRIES * 2**failures))

    async def _run_once(self, opened: asyncio.Event, is_the_first: bool) -> None:
        with self._program() as addresses:
            address = await _next(addresses, SECONDS_FOR_AN_ADDRESS)
            if not address:
                raise _TunnelDown("silent")
            if is_the_first:
                self.report(TunnelState("checking"))
            await asyncio.sleep(self.service.head_start)
            while True:
                address = await self._confirmed(address, addresses)
                opened.set()
                self.report(TunnelState("open", address))
                address = await _next(addresses, SECONDS_BETWEEN_CHECKS) or address

    async def _confirmed(self, address: str, addresses: Addresses) -> str:
        """This address, or one that was announced meanwhile, once it leads to the table."""
        try:
            async with asyncio.timeout(SECONDS_TO_CONNECT):
                while not await self.leads_here(address):
                    address = await _next(addresses, SECONDS_BETWEEN_TRIES) or address
        except TimeoutError:
            raise _TunnelDown("elsewhere") from None
        return address

    @contextmanager
    def _program(self) -> Iterator[Addresses]:
        """It is read on a thread, since the loop that Windows hosts on can't run programs."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            child = start_child(self.service.command_for(self.port), self.folder)
        except OSError:
            raise _TunnelDown("missing") from None
        addresses, loop = Addresses(), asyncio.get_running_loop()

        def read() -> None:
            assert child.stdout
            wanted = True
            with child.stdout, suppress(RuntimeError):  # the loop has ended
                for line in iter(partial(child.stdout.readline, _LONGEST_LINE), b""):
                    if wanted and (found := self.service.address_in(line.decode(errors="replace"))):
                        loop.call_soon_threadsafe(addresses.put_nowait, found)
                        wanted = self.service.renames
                loop.call_soon_threadsafe(addresses.put_nowait, None)

        threading.Thread(target=read, daemon=True).start()
        try:
            yield addresses
        finally:
            end_child(child)


async def _next(addresses: Addresses, seconds: float) -> str | None:
    """None if there is none in time."""
    try:
        async with asyncio.timeout(seconds):
            address = await addresses.get()
    except TimeoutError:
        return None
    if address is None:
        raise _TunnelDown("ended")
    return address
