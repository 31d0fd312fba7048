"""The game in words. The sentences are in assets/text/; this chooses them and fills them in."""

from .catalog import lookup, say

__all__ = ["lookup", "say"]
