"""Everything that needs a window. Start reading at `app/loop.py`."""
