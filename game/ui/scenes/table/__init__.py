"""The table, where a round is played. Start reading at `scene.py`."""

from .hud import Hud
from .scene import TableScene

__all__ = ["Hud", "TableScene"]
