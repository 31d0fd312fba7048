"""Text in pixels: measured, wrapped, and fitted to its room."""

import re
from bisect import bisect
from functools import lru_cache
from itertools import groupby

from pygame import BLEND_RGBA_MAX, SRCALPHA, Surface

from .fonts import Typeface, can_spell, font
from .theme import Color

_MOST_LETTERS = 1000
"""More than any screen has room for."""


def printable(text: str) -> str:
    """File names and pasted text may be of any length, and hold what no font or reader takes."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text[:_MOST_LETTERS])


def _runs(text: str, face: Typeface) -> list[tuple[str, Typeface]]:
    """A word that `face` can't spell is set in one that can. What none has becomes a "?"."""
    if can_spell(text, face):
        return [(text, face)]
    stand_in: Typeface = "world" if face in ("regular", "medium") else "world_bold"
    words = re.split("( )", "".join(c if can_spell(c) or can_spell(c, face) else "?" for c in text))
    groups = groupby(words, lambda word: can_spell(word, face) or not can_spell(word))
    return [("".join(run), face if usual else stand_in) for usual, run in groups]


@lru_cache(maxsize=1024)
def text_width(text: str, face: Typeface, pixels: int) -> int:
    return sum(font(own, pixels).size(run)[0] for run, own in _runs(printable(text), face))


def _letters_that_fit(text: str, face: Typeface, pixels: int, width: int) -> int:
    if text_width(text, face, pixels) <= width:
        return len(text)
    measure = text_width.__wrapped__  # these tries aren't worth remembering
    return 1 + bisect(range(2, len(text)), width, key=lambda end: measure(text[:end], face, pixels))


@lru_cache(maxsize=256)
def wrap(text: str, face: Typeface, pixels: int, width: int) -> tuple[str, ...]:
    """Lines break between words, or within one that is too long for a line, such as a path."""
    lines: list[str] = []
    for rest in printable(text).split("\n"):
        while (end := _letters_that_fit(rest, face, pixels, width)) < len(rest):
            end = rest.rfind(" ", 1, end + 1) + 1 or end
            lines.append(rest[:end].rstrip())
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


def line(
    text: str, face: Typeface, pixels: int, color: Color, width: int, smallest: int
) -> Surface:
    """To fit `width` it shrinks as far as `smallest`, and then is cut."""
    text = printable(text).replace("\n", " ")
    while pixels > smallest and text_width(text, face, pixels) > width:
        pixels -= 1
    if text_width(text, face, pixels) > width:
        text = shortened(text, face, pixels, width)
    usual, left = font(face, pixels), 0
    image = Surface((text_width(text, face, pixels), usual.get_height()), SRCALPHA)
    for run, own in _runs(text, face):
        if font(own, pixels).size(run)[0]:  # pygame refuses text with no width, as a lone accent
            part = font(own, pixels).render(run, True, color)
            baseline = usual.get_ascent() - font(own, pixels).get_ascent()
            left += image.blit(part, (left, baseline), special_flags=BLEND_RGBA_MAX).width
    return image


def shortened(text: str, face: Typeface, pixels: int, width: int) -> str:
    return text[: _letters_that_fit(text, face, pixels, width - pixels)] + "…"
