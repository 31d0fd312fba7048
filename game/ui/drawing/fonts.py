"""The typefaces, from the font packages."""

from functools import lru_cache
from importlib.resources import files
from typing import Literal

import pygame

Face = Literal["regular", "medium", "semibold", "bold", "serif"]


def font_path(face: Face) -> str:
    if face == "serif":
        return str(files("fontpkg_dm_serif_display") / "files" / "DMSerifDisplay-Regular.ttf")
    weight = "SemiBold" if face == "semibold" else face.title()
    return str(files("fontpkg_poppins") / "files" / f"Poppins-{weight}.ttf")


@lru_cache(maxsize=32)
def font(face: Face, pixels: int) -> pygame.Font:
    """`face` with an em of `pixels`."""
    return pygame.Font(font_path(face), max(1, pixels))
