"""One stored value, kept in a file and a spare copy."""

from collections.abc import Callable
from contextlib import suppress

from .disk import rename, unused_path, write_atomically
from .folder import Folder, Trouble
from .formats import Format, NewerFormat, Unreadable, facts_of, read_limited


class Document[T]:
    def __init__(
        self,
        folder: Folder,
        name: str,
        format: Format[T],
        default: T,
        trim: Callable[[T], T] = lambda value: value,
    ) -> None:
        """`trim` has the last word on what is written, on the thread that writes it."""
        self._trim = trim
        self._folder, self._format = folder, format
        self._paths = folder.path / f"{name}.json", folder.path / f"{name}.spare.json"
        self.value = self._written = default
        try:
            self._read()
        except (NewerFormat, OSError) as error:
            folder.tell_once(Trouble("left_alone", f"{name}.json", facts_of(error)))
        else:
            folder.register(self._write)

    @property
    def is_written(self) -> bool:
        return self.value is self._written

    def replace(self, value: T) -> None:
        """`value` must never change afterward, since another thread writes it."""
        self.value = value
        self._folder.flush_soon()

    def _read(self) -> None:
        """Take the first good copy, setting aside damaged ones on the way to it."""
        restored = damaged = False
        for path in self._paths:
            try:
                self.value = self._written = self._format.decode(read_limited(path))
            except FileNotFoundError, NotADirectoryError:
                continue
            except NewerFormat:
                raise
            except Unreadable:
                with suppress(OSError):  # on a read-only disk the spare must still load
                    rename(path, unused_path(path.with_suffix(".damaged.json")))
                damaged = True
            else:
                restored = True
                break
        if damaged:
            self._folder.tell_once(
                Trouble("restored" if restored else "lost", self._paths[0].name, {})
            )

    def _write(self) -> None:
        value = self._trim(self.value)
        if value is not self._written and value != self._written:
            raw = self._format.encode(value)
            for path in self._paths:
                write_atomically(path, raw)
        self._written = value
