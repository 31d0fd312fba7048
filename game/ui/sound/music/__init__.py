"""The music: scores in assets/music/, synthesized a piece at a time while they play."""

MUSIC_PEAK = 0.18
"""The share of full scale that the music keeps within, and that cues leave free for it."""
