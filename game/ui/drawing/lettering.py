"""Text in pixels: measured, wrapped, and fitted to its room."""

from bisect import bisect
from functools import lru_cache

from pygame import Surface

from .fonts import Face, font
from .theme import Color

_MOST_LETTERS = 1000
"""More than any screen has room for."""


def printable(text: str) -> str:
    """File names and pasted text may be of any length, and hold what no font or reader takes."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text[:_MOST_LETTERS])


@lru_cache(maxsize=1024)
def text_width(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(printable(text))[0]


def _letters_that_fit(text: str, face: Face, pixels: int, width: int) -> int:
    ends = range(2, len(text) + 1)
    return 1 + bisect(ends, width, key=lambda end: font(face, pixels).size(text[:end])[0])


@lru_cache(maxsize=256)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    """Lines break between words, or within one that is too long for a line, such as a path."""
    lines: list[str] = []
    for rest in printable(text).split("\n"):
        while (end := _letters_that_fit(rest, face, pixels, width)) < len(rest):
            end = rest.rfind(" ", 1, end + 1) + 1 or end
            lines.append(rest[:end].rstrip())
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


def line(text: str, face: Face, pixels: int, color: Color, width: int, smallest: int) -> Surface:
    """To fit `width` it shrinks as far as `smallest`, and then is cut."""
    text = printable(text).replace("\n", " ")
    while pixels > smallest and text_width(text, face, pixels) > width:
        pixels -= 1
    if text_width(text, face, pixels) > width:
        text = shortened(text, face, pixels, width)
    return font(face, pixels).render(text, True, color)


def shortened(text: str, face: Face, pixels: int, width: int) -> str:
    return text[: _letters_that_fit(text, face, pixels, width - pixels)] + "…"
