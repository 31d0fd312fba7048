"""The arcade: eight tables, three lives and charms. Start reading at `attempt.py`."""
