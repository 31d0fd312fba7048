"""The speed benchmark. `python -m tools.bench` runs all of it."""
