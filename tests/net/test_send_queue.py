import asyncio
from unittest.mock import AsyncMock, Mock

from game.net.server.send_queue import MOST_UNREAD_BYTES, SendQueue


def queue_up(messages, reads):
    """What was sent, and whether the connection was cut."""
    socket, transport = AsyncMock(), Mock()
    transport.get_write_buffer_size.return_value = 0
    transport.is_closing.side_effect = lambda: transport.abort.called

    async def send():
        if not reads:
            socket.send_frame.side_effect = _never
        queue = SendQueue(socket, transport, commit=Mock())
        for message in messages:
            queue.put(message)
            await asyncio.sleep(0)
        await queue.close()

    asyncio.run(send())
    return [call.args[0] for call in socket.send_frame.call_args_list], transport.abort.called


async def _never(*frame):
    await asyncio.Event().wait()


MESSAGES = [bytes([number]) * (MOST_UNREAD_BYTES // 4) for number in range(8)]


def test_a_guest_who_reads_gets_everything_in_order():
    assert queue_up(MESSAGES, reads=True) == (MESSAGES, False)


def test_a_guest_who_never_reads_is_cut_off():
    assert queue_up(MESSAGES, reads=False) == (MESSAGES[:1], True)
