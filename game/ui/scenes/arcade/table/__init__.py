"""The chain table. `scene.py` puts its parts together."""

from .scene import ChainScene

__all__ = ["ChainScene"]
