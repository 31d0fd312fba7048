"""Giving back the memory of scenes that have been left."""

import ctypes
import gc
import sys


def tidy_up() -> int:
    """Returns how many objects were collected."""
    # A scene holds megabytes of images in reference cycles. The collector counts objects and not
    # bytes, so left to itself it would let many old scenes pile up.
    collected = gc.collect()
    # glibc keeps the holes that freed images leave, a tenth of the game's memory, until asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    return collected
