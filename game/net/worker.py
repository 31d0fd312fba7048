"""A job that needs the network, on a thread of its own so that the window never waits for it."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress

_SECONDS_TO_FINISH = 5


class Worker:
    def __init__(
        self, job: Callable[[], Coroutine[None, None, None]], after: "Worker | None" = None
    ) -> None:
        """`after` is one that has been stopped, and may still hold what this one needs."""
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(job, after), daemon=True)
        self._thread.start()

    def _run(self, job: Callable[[], Coroutine[None, None, None]], after: "Worker | None") -> None:
        async def until_stopped() -> None:
            task = asyncio.create_task(job())
            task.add_done_callback(lambda _: self._stopping.set())
            await self._stopping.wait()
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

        if after:
            after.wait()
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(until_stopped())

    def stop(self) -> None:
        """The job is canceled, and tidies up in its own time."""
        with suppress(RuntimeError):  # it has finished already
            self._loop.call_soon_threadsafe(self._stopping.set)

    def wait(self) -> None:
        self._thread.join(_SECONDS_TO_FINISH)
