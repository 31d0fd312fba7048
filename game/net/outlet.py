"""The sending end of a guest's socket. It never waits, so one guest can't delay another."""

import asyncio
import struct

from aiohttp import web

MOST_UNREAD_BYTES = 1_000_000
SECONDS_TO_CLOSE = 2

_WHOLE_TEXT_FRAME = 0x81


class Outlet:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self.closing: asyncio.Task[bool] | None = None

    def deliver(self, message: bytes | None) -> None:
        """None closes the socket."""
        transport = self._transport
        if self.closing or self._socket.closed or transport.is_closing():
            return
        if message is None:
            self.closing = asyncio.create_task(self._socket.close(drain=False))
        elif transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            transport.abort()
        else:
            # aiohttp only sends from a coroutine, which waits when the guest is slow.
            transport.write(_frame_header(len(message)) + message)

    def let_go(self) -> None:
        """A closed transport would otherwise keep what is unread for as long as the guest likes."""
        if self._transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(SECONDS_TO_CLOSE, self._drop_what_is_unread)

    def _drop_what_is_unread(self) -> None:
        if self._transport.get_write_buffer_size():
            self._transport.abort()


def _frame_header(length: int) -> bytes:
    """As in RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT_FRAME, length)
    if length < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, length)
