"""Joining the applications menu and opening crazyeights:// links, for this user alone,
and the few other things that each system does in its own way.

Each system has a module with the same functions, imported only when one is called.
"""

import sys
from types import ModuleType

__all__ = ["install", "installed", "open_address", "supported", "uninstall", "work_area"]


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
    return f"Crazy Eights is in {_system().MENU}, and opens challenge links."


def uninstall() -> str:
    """Undo `install`, leaving saved games and statistics alone. Raises OSError."""
    was = "no longer" if installed() else "not"
    _system().uninstall()
    return f"Crazy Eights is {was} in {_system().MENU}."


def open_address(address: str) -> None:
    """In whichever program the system has for it. Raises OSError."""
    _system().open_address(address)


def work_area(screen: tuple[int, int]) -> tuple[int, int, int, int]:
    """The part of the first screen that a taskbar or dock leaves free: left, top, width, height."""
    if sys.platform == "win32":
        from .windows import work_area

        return work_area(screen)
    return 0, 0, screen[0], screen[1] - 34  # elsewhere the desktop keeps windows clear of its bars
