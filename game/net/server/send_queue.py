"""The sending end of every socket. Nothing is sent before what it tells of is committed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

MOST_UNREAD_BYTES = 1_000_000
SECONDS_TO_CLOSE = 2


class SendQueue:
    """One for the whole server, so that moves which arrive together share a commit."""

    def __init__(self, commit: Callable[[], object]) -> None:
        self._commit = commit
        self._messages: list[tuple[GuestSocket, bytes | None]] = []
        self._sending: asyncio.Task[None] | None = None

    def put(self, guest: GuestSocket, message: bytes | None) -> None:
        self._messages.append((guest, message))
        self._sending = self._sending or asyncio.create_task(self._send_in_order())

    async def _send_in_order(self) -> None:
        messages, self._messages, self._sending = self._messages, [], None
        self._commit()
        for guest, message in messages:
            await guest.send(message)


class GuestSocket:
    """A guest's socket. Sending to it never waits, so one guest can't delay another."""

    def __init__(
        self, queue: SendQueue, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        self._queue, self._socket, self._transport = queue, socket, transport
        # The library waits only for a buffer past this, and a guest is dropped long before.
        transport.set_write_buffer_limits(100 * MOST_UNREAD_BYTES)
        self.closing = False
        self._closer: asyncio.Task[None] | None = None
        self._all_sent = asyncio.Event()

    def put(self, message: bytes | None) -> None:
        """None closes the socket, once what came before has been sent."""
        if not self.closing:
            self.closing = message is None
            self._queue.put(self, message)

    async def send(self, message: bytes | None) -> None:
        if message is None:
            self._closer = asyncio.create_task(self._close())
        elif self._transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._transport.abort()
        else:
            try:  # noqa: SIM105  # `suppress` is slow for something done this often
                await self._socket.send_frame(message, WSMsgType.TEXT)
            except ConnectionError:
                pass

    async def _close(self) -> None:
        asyncio.get_running_loop().call_later(SECONDS_TO_CLOSE, self._drop_what_is_unread)
        try:
            with suppress(ConnectionError):
                await self._socket.close(drain=False)
        finally:
            self._all_sent.set()

    async def close(self) -> None:
        self.put(None)
        await self._all_sent.wait()

    def _drop_what_is_unread(self) -> None:
        """A closed transport would otherwise keep it for as long as the guest likes."""
        if self._transport.get_write_buffer_size():
            self._transport.abort()
