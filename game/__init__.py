"""Crazy Eights: eight card games on one rules engine."""

__version__ = "3.0.0"

NAME = "Crazy Eights"
SLUG = "crazy-eights"
"""The name where spaces won't do: the command, the data folder, the window's class."""
