import asyncio
from unittest.mock import AsyncMock, Mock

from game.net.server.send_queue import MOST_UNREAD_BYTES, GuestSocket, SendQueue

MESSAGES = [bytes([number]) * (MOST_UNREAD_BYTES // 3) for number in range(8)]


def queue_up(reads):
    """All that was done, in order, and whether the connection was cut."""
    socket, transport, done = AsyncMock(), Mock(), []
    socket.send_frame.side_effect = lambda message, kind: done.append(message)
    transport.get_write_buffer_size = lambda: 0 if reads else sum(map(len, done))

    async def send():
        guest = GuestSocket(SendQueue(lambda: done.append(b"commit")), socket, transport)
        for message in MESSAGES:
            guest.put(message)
        await guest.close()

    asyncio.run(send())
    return done, transport.abort.called


def test_a_guest_who_reads_gets_everything_in_order_after_one_commit():
    assert queue_up(reads=True) == ([b"commit", *MESSAGES], False)


def test_a_guest_who_never_reads_is_cut_off():
    assert queue_up(reads=False) == ([b"commit", *MESSAGES[:3]], True)
