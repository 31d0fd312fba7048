"""From layout units to pixels on screen. Start reading at `canvas.py`."""
