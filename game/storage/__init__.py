"""Versioned JSON files, written atomically and off the main thread. Knows nothing of the game."""

from .document import Document
from .folder import Folder, Trouble
from .formats import Format, NewerFormat, Unreadable, facts_of, read_limited
from .single_copy import SingleCopy

__all__ = [
    "Document",
    "Folder",
    "Format",
    "NewerFormat",
    "SingleCopy",
    "Trouble",
    "Unreadable",
    "facts_of",
    "read_limited",
]
