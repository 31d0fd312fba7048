"""Who sits where, and what they are called."""

from collections.abc import Sequence
from typing import Literal

Seat = Literal["person", "easy", "normal", "hard", "expert"]

LEVELS: tuple[Seat, ...] = ("easy", "normal", "hard", "expert")
COMPUTER_NAMES = ("Hare", "Fox", "Owl", "Bear")
YOU = "You"


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    alone = seats.count("person") == 1
    return tuple(
        COMPUTER_NAMES[index] if seat != "person" else YOU if alone else f"Player {index + 1}"
        for index, seat in enumerate(seats)
    )
