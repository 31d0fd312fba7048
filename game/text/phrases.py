"""Setting numbers and finished phrases side by side, where there is no sentence to make."""

from collections.abc import Sequence

from .catalog import say

_BEYOND_WORDS = 15


def number(value: float) -> str:
    return say("common-number", number=value)


def figure(value: int, digits: int = 7) -> str:
    """In full if it has no more than so many digits, and otherwise short enough for any box."""
    if abs(value) < 10**digits:
        return number(value)
    power = len(str(value)) - 1
    if power < _BEYOND_WORDS:
        return say("common-compact", number=value)
    return say("common-huge", number=round(value / 10**power, 1), power=power)


def signed(value: int) -> str:
    return say("common-signed", sign="minus" if value < 0 else "plus", number=abs(value))


def labeled(label: str, value: str) -> str:
    return say("common-labeled", label=label, value=value) if value else label


def dotted(*phrases: str | None) -> str:
    return " · ".join(filter(None, phrases))


def listed(names: Sequence[str]) -> str:
    return say("common-names", names=names)


def duration(seconds: float | None) -> str:
    return "–" if seconds is None else f"{int(seconds) // 60}:{int(seconds) % 60:02}"
