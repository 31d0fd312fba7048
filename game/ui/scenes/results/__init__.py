"""The results of a round."""

from .scene import ResultsScene

__all__ = ["ResultsScene"]
