"""The game's sounds. They are synthesized when the game starts, so there are no audio files."""

from .cues import Cue
from .player import Sounds

__all__ = ["Cue", "Sounds"]
