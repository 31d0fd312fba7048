"""Sleeping until the player does something.

pygame's own wait looks at the queue every millisecond, which costs over 1% of a core. SDL's lets
the system wake us, so it is called directly.
"""

import ctypes
import sys

import pygame

# Both name the copy of SDL that pygame has loaded: elsewhere, a library answers for those it uses.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def wait_for_event(seconds: float) -> None:
    """Return when an event is queued, or after `seconds`. The event stays in the queue."""
    _sdl.SDL_WaitEventTimeout(None, round(1000 * seconds))
