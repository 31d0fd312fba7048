"""A job that needs the network, on a thread of its own so that the window never waits for it."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress

Job = Callable[[], Coroutine[None, None, None]]

_SECONDS_TO_FINISH = 5


def run(job: Coroutine[None, None, None]) -> None:
    """Windows' usual loop stops listening for good if a guest hangs up early (cpython 93821)."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(job)


class Worker:
    def __init__(self, job: Job, after: Worker | None = None) -> None:
        """`after` is one that has been stopped, and may still hold what this one needs."""
        self._wanted: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, args=(job, after), daemon=True)
        self._thread.start()

    def _run(self, job: Job, after: Worker | None) -> None:
        if after:
            after.wait()
        run(self._until_stopped(job))

    async def _until_stopped(self, job: Job) -> None:
        task = asyncio.create_task(job())
        asyncio.wrap_future(self._wanted).add_done_callback(lambda _: task.cancel())
        with suppress(asyncio.CancelledError):
            await task

    def stop(self) -> None:
        """The job is canceled, and tidies up in its own time."""
        self._wanted.cancel()

    def wait(self) -> None:
        self._thread.join(_SECONDS_TO_FINISH)
