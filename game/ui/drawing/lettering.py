"""Text in pixels: measured, wrapped, and fitted to its room."""

import re
from bisect import bisect
from functools import lru_cache
from itertools import groupby

from pygame import BLEND_RGBA_MAX, SRCALPHA, Surface, transform

from .fonts import SCRIPTS, Typeface, can_spell, font
from .theme import Color

NARROWEST = 0.8
"""The share of its width to which a line may be condensed. Poppins is wide, and takes it well."""

_MOST_LETTERS = 1000
"""More than any screen has room for."""


def printable(text: str) -> str:
    """File names and pasted text may be of any length, and hold what no font or reader takes."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text[:_MOST_LETTERS])


def drawable(name: str) -> str:
    """Without the letters that no font has."""
    return "".join(letter for letter in name if _face_for(letter, "regular")).strip()


@lru_cache(maxsize=1024)
def _face_for(text: str, usual: Typeface) -> Typeface | None:
    world: Typeface = "world" if usual in ("regular", "medium") else "world_bold"
    return next((face for face in (usual, world, *SCRIPTS) if can_spell(text, face)), None)


def _pieces(text: str, face: Typeface) -> list[tuple[str, Typeface]]:
    """A word that `face` can't spell is set in one that can. What none has is left out."""
    if can_spell(text, face):
        return [(text, face)]
    faced: list[tuple[str, Typeface | None]] = []
    # Punctuation stands apart, so that it stays on its own side of a name that reads leftward.
    for word in re.findall(r"[ -/:-@]|[^ -/:-@]+", text):
        own = _face_for(word, face)
        faced += [(word, own)] if own else [(letter, _face_for(letter, face)) for letter in word]
    for place in range(1, len(faced) - 1):  # and a name of several words stays in one piece
        if faced[place][0] == " " and faced[place - 1][1] == faced[place + 1][1]:
            faced[place] = " ", faced[place - 1][1]
    groups = groupby(faced, key=lambda pair: pair[1])
    return [("".join(word for word, _ in group), own) for own, group in groups if own]


@lru_cache(maxsize=1024)
def text_width(text: str, face: Typeface, pixels: int) -> int:
    return sum(font(own, pixels).size(run)[0] for run, own in _pieces(printable(text), face))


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
    """To fit `width` it shrinks as far as `smallest`, then is condensed, and only then is cut."""
    text = printable(text).replace("\n", " ")
    while pixels > smallest and text_width(text, face, pixels) > width:
        pixels -= 1
    if text_width(text, face, pixels) * NARROWEST > width:
        text = shortened(text, face, pixels, width)
    usual, left = font(face, pixels), 0
    image = Surface((text_width(text, face, pixels), usual.get_height()), SRCALPHA)
    for run, own in _pieces(text, face):
        if font(own, pixels).size(run)[0]:  # pygame refuses text with no width, as a lone accent
            part = font(own, pixels).render(run, True, color)
            baseline = usual.get_ascent() - font(own, pixels).get_ascent()
            left += image.blit(part, (left, baseline), special_flags=BLEND_RGBA_MAX).width
    return image if image.width <= width else transform.smoothscale(image, (width, image.height))


def shortened(text: str, face: Typeface, pixels: int, width: int) -> str:
    return text[: _letters_that_fit(text, face, pixels, width - pixels)] + "…"
