"""A folder of documents, with the thread that writes them and the trouble that they meet."""

import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from .formats import facts_of

_GATHER_SECONDS = 0.2


class Trouble(NamedTuple):
    kind: Literal["cant_save", "left_alone", "restored", "lost"]
    file: str
    facts: dict[str, object]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.troubles: deque[Trouble] = deque()
        """What the player should be told, oldest first. The reader removes them."""
        self._told: set[tuple[str, str]] = set()
        self._writers: list[Callable[[], None]] = []
        self._flushing = threading.Lock()
        self._timer: threading.Timer | None = None

    def register(self, write_changes: Callable[[], None]) -> None:
        """Documents are written in the order in which they register."""
        self._writers.append(write_changes)

    def tell_once(self, trouble: Trouble) -> None:
        if (trouble.kind, trouble.file) not in self._told:
            self._told.add((trouble.kind, trouble.file))
            self.troubles.append(trouble)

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
                    self.tell_once(Trouble("cant_save", str(self.path), facts_of(error)))
