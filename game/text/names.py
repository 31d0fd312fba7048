"""The players' names, as sentences have them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .catalog import say


@dataclass(frozen=True)
class Names:
    by_seat: tuple[str, ...]
    you: int | None = None
    """The seat that is spoken to, and not about."""

    def __getitem__(self, seat: int) -> str:
        return say("names-you") if seat == self.you else self.by_seat[seat]

    def __len__(self) -> int:
        return len(self.by_seat)

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def of(self, seat: int) -> dict[str, Any]:
        """The facts that a sentence about this seat is given."""
        return {"name": self[seat], "is_you": seat == self.you}

    def of_two(self, seat: int, other: int) -> dict[str, Any]:
        return self.of(seat) | {"other": self[other], "other_is_you": other == self.you}
