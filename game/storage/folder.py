"""A folder of documents, with the thread that writes them and the notices that they raise."""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path

_GATHER_SECONDS = 0.2


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        """What the player should be told, oldest first. The reader removes them."""
        self._told: set[str] = set()
        self._writers: list[Callable[[], None]] = []
        self._flushing = threading.Lock()
        self._timer: threading.Timer | None = None

    def register(self, write_changes: Callable[[], None]) -> None:
        """Documents are written in the order in which they register."""
        self._writers.append(write_changes)

    def tell_once(self, notice: str, topic: str = "") -> None:
        if (topic or notice) not in self._told:
            self._told.add(topic or notice)
            self.notices.append(notice)

    def flush_soon(self) -> None:
        """Write shortly, on another thread, so that a burst of changes costs one write."""
        if self._timer is None:
            self._timer = threading.Timer(_GATHER_SECONDS, self.flush)
            self._timer.start()

    def flush(self) -> None:
        """Write every change made so far. One that fails is kept and tried again next time."""
        timer, self._timer = self._timer, None
        if timer is not None:
            timer.cancel()
        with self._flushing:
            for write_changes in self._writers:
                try:
                    write_changes()
                except OSError as error:
                    cause = error.strerror or "it is in use"
                    notice = f"Can't save in {self.path}: {cause}. You can play on."
                    self.tell_once(notice, topic="saving")
