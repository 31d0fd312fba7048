"""The menu: three doors, with the choice of game one step further in."""

from .scene import MenuScene

__all__ = ["MenuScene"]
