"""One stored value, kept in a file and a spare copy."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

from .disk import unused_path, write_atomically
from .folder import Folder
from .formats import Format, NewerFormat, Unreadable, read_limited

T = TypeVar("T")


class _HandsOff(Exception):
    """The file must be neither used nor replaced."""


class Document(Generic[T]):
    """Changes are functions, replayed on whatever the file holds when they are written.

    That is how two copies of the program can both add to one file and lose nothing.
    """

    def __init__(self, folder: Folder, name: str, format: Format[T], default: T) -> None:
        self._folder, self._format, self._default = folder, format, default
        self._path = folder.path / f"{name}.json"
        self._spare = folder.path / f"{name}.spare.json"
        self._unwritten: list[Callable[[T], T]] = []
        self._decoded: tuple[bytes | None, T] = (None, default)
        self._disk = threading.Lock()
        self.value = default
        self.reload()
        folder.register(self._write_changes)

    def change(self, change: Callable[[T], T]) -> None:
        self.value = change(self.value)
        self._unwritten.append(change)
        self._folder.flush_soon()

    def replace(self, value: T) -> None:
        self.change(lambda _: value)

    def reload(self) -> None:
        """Take in what other copies of the program have written."""
        with self._disk, suppress(_HandsOff):
            stored, damaged = self._read()
            self.value = _apply_all(self._unwritten, stored)
            if damaged:
                self.change(lambda value: value)  # writing sets the damaged file aside

    def _write_changes(self) -> None:
        changes = self._unwritten[:]
        if not changes:
            return
        with self._folder.locked(), self._disk:
            try:
                stored, damaged = self._read()
            except _HandsOff:
                return
            for path in damaged:
                path.rename(unused_path(path.with_suffix(".damaged.json")))
            value = _apply_all(changes, stored)
            raw = self._format.encode(value)
            write_atomically(self._path, raw)
            self._decoded = (raw, value)
            del self._unwritten[: len(changes)]
            write_atomically(self._spare, raw)

    def _read(self) -> tuple[T, list[Path]]:
        """The last good value on disk, and the damaged files found on the way to it."""
        name = self._path.name
        damaged = []
        for path in (self._path, self._spare):
            try:
                raw = read_limited(path)
                if raw != self._decoded[0]:
                    self._decoded = (raw, self._format.decode(raw))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (NewerFormat, OSError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                self._folder.tell_once(f"{name} is left as it is, and not saved to: {cause}.")
                raise _HandsOff from error
            except Unreadable:
                damaged.append(path)
                continue
            if damaged:
                self._folder.tell_once(f"{name} was damaged and set aside. A good copy was loaded.")
            return self._decoded[1], damaged
        if damaged:
            self._folder.tell_once(f"{name} was damaged and set aside. There was no good copy.")
        return self._default, damaged


def _apply_all(changes: list[Callable[[T], T]], value: T) -> T:
    return reduce(lambda changed, change: change(changed), changes, value)
