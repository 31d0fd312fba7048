"""The turn timer. It is told how much time has passed and never reads a clock itself."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Timer = Literal["off", "relaxed", "normal", "quick"]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]

MOVE_SECONDS: dict[Timer, float] = {"relaxed": 50, "normal": 25, "quick": 12.5}
_BREAK_SHARE = 20 / 25
"""The break between rounds, as a share of the time for a move."""


class Clock(Struct):
    timer: Timer = "off"
    waited: Seconds = 0
    """Time spent on this move, or on this break between rounds."""
    round_time: Seconds = 0

    def limit(self, between_rounds: bool) -> float | None:
        if self.timer == "off":
            return None
        return MOVE_SECONDS[self.timer] * (_BREAK_SHARE if between_rounds else 1)
