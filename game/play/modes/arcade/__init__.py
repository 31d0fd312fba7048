"""The arcade: eight tables, three lives, and a charm after each win. Start reading at `run.py`."""
