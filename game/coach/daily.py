"""The daily deal: one challenge for each date, the same everywhere, and always winnable."""

from datetime import date
from functools import cache
from hashlib import shake_128
from itertools import count

from .solver import best_penalty


@cache
def daily_seed(day: date) -> int:
    candidates = (_candidate(day, attempt) for attempt in count())
    return next(seed for seed in candidates if best_penalty(seed) == 0)


def _candidate(day: date, attempt: int) -> int:
    text = f"daily:{day.year:04}-{day.month:02}-{day.day:02}:{attempt}"
    return int.from_bytes(shake_128(text.encode("ascii")).digest(4), "big")
