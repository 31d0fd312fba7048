"""Numbers and lists as a sentence says them."""

from collections.abc import Sequence

YOU = "You"
"""The name of a person who is alone at the screen. Sentences about them have their own form."""

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    """
    >>> number(3), number(14)
    ('three', '14')
    """
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def plural(noun: str, count: int = 2) -> str:
    return noun if count == 1 else noun + ("es" if noun.endswith("x") else "s")


def one(noun: str) -> str:
    """
    >>> one("jack"), one("ace"), one("8")
    ('a jack', 'an ace', 'an 8')
    """
    return f"an {noun}" if noun[0] in "aeiou8" else f"a {noun}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(noun, count)}"


def ordinal(place: int) -> str:
    """Of a place at a table."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def duration(seconds: float | None) -> str:
    return "–" if seconds is None else f"{int(seconds) // 60}:{int(seconds) % 60:02}"
