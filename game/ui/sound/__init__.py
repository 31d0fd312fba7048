"""The game's sounds and music. They are synthesized as it runs, so there are no audio files."""

from ...art.sound.cues import Cue
from .player import Sounds

__all__ = ["Cue", "Sounds"]
