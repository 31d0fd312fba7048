"""A host's tables, their storage, and the guests' page. Start reading at `room.py`."""
