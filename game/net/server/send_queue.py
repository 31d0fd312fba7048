"""The sending end of a guest's socket. Queueing never waits, so one guest can't delay another."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

MOST_UNREAD_BYTES = 1_000_000
SECONDS_TO_CLOSE = 2


class SendQueue:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        commit: Callable[[], object],
    ) -> None:
        """`commit` comes before each frame. Moves that arrived together are all made by then."""
        self._commit = commit
        self._socket, self._transport = socket, transport
        self._messages = asyncio.Queue[bytes | None]()
        self._queued_bytes = 0
        self._sending = asyncio.create_task(self._send_in_order())
        self.closing = False

    def put(self, message: bytes | None) -> None:
        """None closes the socket, once what came before has been sent."""
        if self.closing:
            return
        self.closing = message is None
        if self._queued_bytes + self._transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._transport.abort()
        else:
            self._queued_bytes += len(message or b"")
            self._messages.put_nowait(message)
        if self.closing:
            asyncio.get_running_loop().call_later(SECONDS_TO_CLOSE, self._drop_what_is_unread)

    async def close(self) -> None:
        self.put(None)
        if self._transport.is_closing():
            self._sending.cancel()
        await asyncio.wait([self._sending])

    async def _send_in_order(self) -> None:
        with suppress(ConnectionError):
            while (message := await self._messages.get()) is not None:
                self._queued_bytes -= len(message)
                self._commit()
                await self._socket.send_frame(message, WSMsgType.TEXT)
            await self._socket.close(drain=False)

    def _drop_what_is_unread(self) -> None:
        """A closed transport would otherwise keep it for as long as the guest likes."""
        if self._transport.get_write_buffer_size():
            self._transport.abort()
