"""The one thread on which slow art is painted, into the caches that the window's thread reads."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

_NO_MORE = object()


class Painter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._ahead: Iterator[object] | None = None

    def paint_now(self, job: Callable[[], None]) -> Future[None]:
        """It waits only for the one image that is being painted ahead."""
        return self._thread.submit(job)

    def paint_ahead(self, images: Iterator[object]) -> None:
        """`images` paints one for each item taken. Whatever was still to come is dropped."""
        self._ahead = images
        self._thread.submit(self._paint_the_next, images)

    def _paint_the_next(self, images: Iterator[object]) -> None:
        if images is self._ahead and next(images, _NO_MORE) is not _NO_MORE:
            with suppress(RuntimeError):  # the game is closing
                self._thread.submit(self._paint_the_next, images)

    def close(self) -> None:
        self._ahead = None
        self._thread.shutdown()
