"""The sounds of the game's moments, made from nothing but arithmetic. Needs no audio device."""
