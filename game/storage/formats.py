"""Values to bytes and back, under a format name and a version."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")

MAX_BYTES = 5_000_000


class Unreadable(ValueError):
    """The bytes are not a sound file of the format. Its text says why, as a clause."""


class NewerFormat(Unreadable):
    """The file may be sound, but a later release wrote it."""


class _Envelope(msgspec.Struct):
    format: str
    version: int
    data: object = None


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    version: int
    shape: type[T]
    check: Callable[[T], object] = lambda value: None
    """Raises ValueError for a value of the right shape that makes no sense."""

    def encode(self, value: T) -> bytes:
        encoded = msgspec.json.encode(_Envelope(self.name, self.version, value))
        return msgspec.json.format(encoded, indent=1) + b"\n"

    def decode(self, raw: bytes) -> T:
        if len(raw) > MAX_BYTES:
            raise Unreadable(f"it is over {MAX_BYTES // 1_000_000} MB")
        try:
            envelope = msgspec.convert(json.loads(raw), _Envelope, strict=False)
        except json.JSONDecodeError as error:
            raise Unreadable(f"it stops being JSON at line {error.lineno}") from error
        except (ValueError, RecursionError) as error:
            raise Unreadable(f"it is no {self.name} file") from error
        if envelope.format != self.name or envelope.version < 1:
            raise Unreadable(f"it is no {self.name} file")
        if envelope.version > self.version:
            raise NewerFormat("it comes from a newer release")
        try:
            value = msgspec.convert(envelope.data, self.shape, strict=False)
            self.check(value)
        except (ValueError, RecursionError) as error:
            raise Unreadable(f"it is damaged ({str(error)[:160].rstrip('.')})") from error
        return value


def read_limited(path: Path) -> bytes:
    """A file's bytes, or just enough of a huge one for `decode` to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
