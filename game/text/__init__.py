"""The game in words. The sentences are in assets/text/; this chooses them and gives them facts."""

from .catalog import has_message, say, titled
from .languages import per_language, speaking, use_language
from .names import Names
from .phrases import dotted, labeled, listed, number

__all__ = [
    "Names",
    "dotted",
    "has_message",
    "labeled",
    "listed",
    "number",
    "per_language",
    "say",
    "speaking",
    "titled",
    "use_language",
]
