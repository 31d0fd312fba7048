"""The lamplit cloth behind every scene.

All its colors lie on one line from lit to dark, so a pixel is one byte: its place on that line.
That is a quarter of the memory, and of the time to make it after a resize.
"""

import math
from random import Random

import pygame

from .theme import Color

_GRAIN = 16
"""How far along the line a thread may stray. The grain also hides any banding."""
_LIGHT_SIDE = 48
_TILE_SIDE = 192


def felt(size: tuple[int, int], lit: Color, dark: Color) -> pygame.Surface:
    # pygame scales and adds only in 32 bits, so four neighbors pose as one pixel's channels.
    width, height = math.ceil(size[0] / 4), size[1]
    shades = bytearray(4 * width * height)
    in_fours = pygame.image.frombuffer(shades, (width, height), "RGBA")
    pygame.transform.smoothscale(_lamplight(), in_fours.size, in_fours)
    grain = _grain()
    for x in range(0, width, grain.width):
        for y in range(0, height, grain.height):
            in_fours.blit(grain, (x, y), special_flags=pygame.BLEND_RGBA_ADD)

    cloth = pygame.image.frombuffer(shades, (4 * width, height), "P")
    cloth.set_palette([pygame.Color(lit).lerp(dark, shade / 255) for shade in range(256)])
    return cloth


def _lamplight() -> pygame.Surface:
    """Small, since it is smooth. The lamp hangs a little above the middle."""
    steps = [step / (_LIGHT_SIDE - 1) for step in range(_LIGHT_SIDE)]
    reaches = (math.hypot(x - 0.5, y - 0.45) / 0.72 for y in steps for x in steps)
    shades = (bytes([min(255, round(12 + 236 * reach**1.65))]) * 4 for reach in reaches)
    return pygame.image.frombytes(b"".join(shades), (_LIGHT_SIDE, _LIGHT_SIDE), "RGBA")


def _grain() -> pygame.Surface:
    noise = Random(8).randbytes(_TILE_SIDE**2).translate(bytes(n % _GRAIN for n in range(256)))
    return pygame.image.frombytes(noise, (_TILE_SIDE // 4, _TILE_SIDE), "RGBA")
