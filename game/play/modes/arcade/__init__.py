"""The arcade: a run of tables, with a stall between them. Start reading at `attempt.py`."""
