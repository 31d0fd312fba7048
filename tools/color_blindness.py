"""How a picture looks to someone with a color blindness, for checking the art.

The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity.
"""

import numpy as np
import pygame

_MATRICES = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.147), (0.005, 0.691, 0.304)),
}
COLOR_BLINDNESSES = tuple(_MATRICES)
_GAMMA = 2.2


def simulate(surface: pygame.Surface, kind: str) -> pygame.Surface:
    """A copy of `surface` as seen with "protan", "deutan" or "tritan" vision."""
    seen = surface.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    light = (pygame.surfarray.array3d(seen) / 255) ** _GAMMA
    mixed = np.clip(light @ np.array(_MATRICES[kind]).T, 0, 1)
    pygame.surfarray.pixels3d(seen)[:] = np.rint(255 * mixed ** (1 / _GAMMA))
    return seen
