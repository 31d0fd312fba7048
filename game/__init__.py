"""Crazy Eights: four card games on one rules engine."""

__version__ = "1.0.0"
