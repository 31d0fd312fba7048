"""Versioned JSON files, written atomically and off the main thread. Knows nothing of the game."""

from .document import Document
from .folder import Folder
from .formats import Format, NewerFormat, Unreadable, read_limited

__all__ = ["Document", "Folder", "Format", "NewerFormat", "Unreadable", "read_limited"]
