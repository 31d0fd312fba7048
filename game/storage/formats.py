"""Values to bytes and back, under a format name and a version."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from .spelling import Spelling, words_of

MAX_BYTES = 10_000_000


class Unreadable(ValueError):
    """The bytes are not a sound file of the format. storage.ftl has words for each `cause`."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause, facts)
        self.facts = {"cause": cause, **facts}


class NewerFormat(Unreadable):
    """The file may be sound, but a later release wrote it."""


def facts_of(error: Unreadable | OSError) -> dict[str, object]:
    """Why a file couldn't be read or written, for whoever words it."""
    if isinstance(error, Unreadable):
        return error.facts
    return {"cause": "system", "detail": error.strerror} if error.strerror else {"cause": "in_use"}


class _Envelope(msgspec.Struct):
    format: str
    version: int
    data: object = None


@dataclass(frozen=True)
class Format[T]:
    name: str
    shape: type[T]
    migrations: Sequence[Callable[[Any], object]] = ()
    """The first turns version 1's data into version 2's, and so on."""
    check: Callable[[T], object] = lambda value: None
    """Raises ValueError for a value of the right shape that makes no sense."""
    words: Collection[object] = ()
    """Fixed words that the shape knows only as strings."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling([self.name, *self.words, *words_of(_Envelope), *words_of(self.shape)])

    def encode(self, value: T, compact: bool = False) -> bytes:
        encoded = msgspec.json.encode(_Envelope(self.name, self.version, value))
        return encoded if compact else msgspec.json.format(encoded, indent=1) + b"\n"

    def decode(self, raw: bytes) -> T:
        if len(raw) > MAX_BYTES:
            raise Unreadable("too_big", megabytes=MAX_BYTES // 1_000_000)
        try:
            tree = json.loads(raw, object_pairs_hook=self._spelling)
            envelope = msgspec.convert(tree, _Envelope, strict=False)
        except json.JSONDecodeError as error:
            raise Unreadable("not_json", line=error.lineno) from error
        except (ValueError, RecursionError) as error:
            raise Unreadable("other_kind", kind=self.name.replace(" ", "_")) from error
        if envelope.format != self.name or envelope.version < 1:
            raise Unreadable("other_kind", kind=self.name.replace(" ", "_"))
        if envelope.version > self.version:
            raise NewerFormat("newer")
        try:
            data = envelope.data
            for migrate in self.migrations[envelope.version - 1 :]:
                data = migrate(data)
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise Unreadable("incomplete", detail=str(error)[:160]) from error
        try:
            value = msgspec.convert(data, self.shape, strict=False)
            self.check(value)
        except (ValueError, RecursionError) as error:
            raise Unreadable("damaged", detail=str(error)[:160].rstrip(".")) from error
        return value


def read_limited(path: Path) -> bytes:
    """A file's bytes, or just enough of a huge one for `decode` to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
