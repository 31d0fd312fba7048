"""Joining the applications menu and opening crazyeights:// links, for this user alone.

Each system has a module with the same four functions, imported only when one is called.
"""

import sys
from types import ModuleType

__all__ = ["install", "installed", "supported", "uninstall"]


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
