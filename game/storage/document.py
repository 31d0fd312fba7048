"""One stored value, kept in a file and a spare copy."""

from contextlib import suppress
from typing import Generic, TypeVar

from .disk import rename, unused_path, write_atomically
from .folder import Folder
from .formats import Format, NewerFormat, Unreadable, read_limited

T = TypeVar("T")


class Document(Generic[T]):
    def __init__(self, folder: Folder, name: str, format: Format[T], default: T) -> None:
        self._folder, self._format = folder, format
        self._paths = folder.path / f"{name}.json", folder.path / f"{name}.spare.json"
        self.value = self._written = default
        try:
            self._read()
        except (NewerFormat, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            folder.tell_once(f"{name}.json is left as it is, and not saved to: {cause}.")
        else:
            folder.register(self._write)

    def replace(self, value: T) -> None:
        """`value` must never change afterward, since another thread writes it."""
        self.value = value
        self._folder.flush_soon()

    def _read(self) -> None:
        """Take the first good copy, setting aside damaged ones on the way to it."""
        outcome, damaged = "There was no good copy.", False
        for path in self._paths:
            try:
                self.value = self._written = self._format.decode(read_limited(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except NewerFormat:
                raise
            except Unreadable:
                with suppress(OSError):  # on a read-only disk the spare must still load
                    rename(path, unused_path(path.with_suffix(".damaged.json")))
                damaged = True
            else:
                outcome = "A good copy was loaded."
                break
        if damaged:
            self._folder.tell_once(f"{self._paths[0].name} was damaged and set aside. {outcome}")

    def _write(self) -> None:
        value = self.value
        if value is not self._written:
            raw = self._format.encode(value)
            for path in self._paths:
                write_atomically(path, raw)
            self._written = value
