"""Text in pixels: measured, wrapped, and fitted to its room."""

from functools import lru_cache

import pygame
from pygame import Surface

from ..theme import Color
from .fonts import Face, font


@lru_cache(maxsize=256)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for part in text.split("\n"):
        lines.append("")
        for word in part.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and font(face, pixels).size(longer)[0] > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return tuple(lines)


@lru_cache(maxsize=1024)
def text_width(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(text)[0]


def line(text: str, face: Face, pixels: int, color: Color, room: tuple[int, int] | None) -> Surface:
    # File names and pasted text may hold characters that the font renderer refuses.
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    image = font(face, pixels).render(text, True, color)
    if room is None or image.width <= room[0]:
        return image
    width, smallest = room
    while pixels > smallest and font(face, pixels).size(text)[0] > width:
        pixels -= 1
    return font(face, pixels).render(_shortened(text, font(face, pixels), width), True, color)


def _shortened(text: str, typeface: pygame.Font, width: int) -> str:
    while len(text) > 1 and typeface.size(text)[0] > width:
        text = text[:-2] + "…"
    return text
