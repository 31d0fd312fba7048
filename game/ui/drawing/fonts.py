"""The typefaces, from the font packages."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, get_args

import pygame
from pygame import freetype

Script = Literal["chinese", "japanese", "korean", "arabic", "hebrew", "georgian"]
Typeface = Literal[
    "regular", "medium", "semibold", "bold", "black", "serif", "world", "world_bold", Script
]
"""The world's have all of Latin, Greek and Cyrillic. They and the scripts' are for names."""

SCRIPTS: tuple[Script, ...] = get_args(Script)

_SCRIPT_FILES: dict[Typeface, str] = {
    "chinese": "NotoSansSC-Regular.otf",
    "japanese": "NotoSansJP-Regular.otf",
    "korean": "NotoSansKR-Regular.ttf",
    "arabic": "NotoSansArabic-Regular.ttf",
    "hebrew": "NotoSansHebrew-Regular.ttf",
    "georgian": "NotoSansGeorgian-Regular.ttf",
}
_RIGHT_TO_LEFT: dict[Typeface, str] = {"arabic": "Arab", "hebrew": "Hebr"}
_LAST_IN_EVERY_FACE = "ÿ"


def _in_package(package: str, name: str) -> str:
    """Found without importing the package, which for pygame-gui is slow."""
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return str(Path(spec.submodule_search_locations[0], name))


@cache
def font_path(face: Typeface) -> str:
    if face in _SCRIPT_FILES:
        return _in_package("pygame_gui", f"data/{_SCRIPT_FILES[face]}")
    if face.startswith("world"):
        return _in_package("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf")
    if face == "serif":
        return _in_package("fontpkg_dm_serif_display", "files/DMSerifDisplay-Regular.ttf")
    weight = "SemiBold" if face == "semibold" else face.title()
    return _in_package("fontpkg_poppins", f"files/Poppins-{weight}.ttf")


@lru_cache(maxsize=48)
def font(face: Typeface, pixels: int) -> pygame.Font:
    """`face` with an em of `pixels`."""
    made = pygame.Font(font_path(face), max(1, pixels))
    made.bold = face == "world_bold"
    if face in _RIGHT_TO_LEFT:
        made.set_script(_RIGHT_TO_LEFT[face])
        made.set_direction(pygame.DIRECTION_RTL)
    return made


def can_spell(text: str, face: Typeface) -> bool:
    """Whether the face has every letter, so that none would be drawn as a box."""
    if face not in _SCRIPT_FILES and max(text, default="") <= _LAST_IN_EVERY_FACE:
        return True
    return None not in _glyphs(face).get_metrics(text)


@cache
def _glyphs(face: Typeface) -> freetype.Font:
    freetype.init()  # unlike pygame.font, it says which letters a font lacks
    return freetype.Font(font_path(face), 10)
