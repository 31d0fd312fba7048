"""The typefaces, from the font packages."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import pygame
from pygame import freetype

Typeface = Literal["regular", "medium", "semibold", "bold", "black", "serif", "world", "world_bold"]
"""The last two have all of Latin, Greek and Cyrillic, for the names that the others can't spell."""

_LAST_IN_EVERY_FACE = "ÿ"


def font_path(face: Typeface) -> str:
    if face.startswith("world"):
        return str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf")
    if face == "serif":
        return str(files("fontpkg_dm_serif_display") / "files" / "DMSerifDisplay-Regular.ttf")
    weight = "SemiBold" if face == "semibold" else face.title()
    return str(files("fontpkg_poppins") / "files" / f"Poppins-{weight}.ttf")


@lru_cache(maxsize=48)
def font(face: Typeface, pixels: int) -> pygame.Font:
    """`face` with an em of `pixels`."""
    made = pygame.Font(font_path(face), max(1, pixels))
    made.bold = face == "world_bold"
    return made


def can_spell(text: str, face: Typeface = "world") -> bool:
    """Whether the face has every letter, so that none would be drawn as a box."""
    return max(text, default="") <= _LAST_IN_EVERY_FACE or None not in _glyphs(face).get_metrics(
        text
    )


@cache
def _glyphs(face: Typeface) -> freetype.Font:
    freetype.init()  # unlike pygame.font, it says which letters a font lacks
    return freetype.Font(font_path(face), 10)
