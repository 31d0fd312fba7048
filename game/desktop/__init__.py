"""Joining the applications menu and opening crazyeights:// links, for this user alone,
and the few other things that each system does in its own way.

Each system has a module with the same functions, imported only when one is called.
"""

import sys
from types import ModuleType

from ..text import say

__all__ = [
    "install",
    "installed",
    "let_another_copy_come_forward",
    "open_address",
    "supported",
    "uninstall",
    "work_area",
]


def _system() -> ModuleType:
    if sys.platform == "win32":
        from . import windows as system
    elif sys.platform == "darwin":
        from . import macos as system
    else:
        from . import freedesktop as system
    return system


def supported() -> bool:
    return bool(_system().supported())


def installed() -> bool:
    return bool(_system().installed())


def install() -> str:
    """Add the game, or point its entry at this copy. Raises OSError."""
    _system().install()
    return say("desktop-installed", system=_system().SYSTEM)


def uninstall() -> str:
    """Undo `install`, leaving saved games and statistics alone. Raises OSError."""
    id = "desktop-removed" if installed() else "desktop-was_absent"
    _system().uninstall()
    return say(id, system=_system().SYSTEM)


def open_address(address: str) -> None:
    """In whichever program the system has for it. Raises OSError."""
    _system().open_address(address)


def let_another_copy_come_forward() -> None:
    """Windows lets a program take the foreground only by leave of the one that has it."""
    if sys.platform == "win32":
        from .windows import allow_any_to_come_forward

        allow_any_to_come_forward()


def work_area(screen: tuple[int, int]) -> tuple[int, int, int, int]:
    """The part of the first screen that a taskbar or dock leaves free: left, top, width, height."""
    if sys.platform == "win32":
        from .windows import work_area

        return work_area(screen)
    return 0, 0, screen[0], screen[1] - 34  # elsewhere the desktop keeps windows clear of its bars


def give_back_free_memory() -> None:
    """GNU's allocator keeps the gaps that dropped images leave, which come to over 20 MB."""
    if sys.platform == "linux":
        import ctypes

        getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
