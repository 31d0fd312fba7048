"""Garbage collection, kept out of frames and done between scenes."""

import ctypes
import gc
import sys


def start_collecting() -> None:
    """The collector is off during start-up, and all that was made then is there to stay."""
    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()


def tidy_up() -> int:
    """Returns how many objects were collected."""
    # A scene holds megabytes of images in reference cycles. The collector counts objects and not
    # bytes, so left to itself it would let many old scenes pile up.
    collected = gc.collect()
    # glibc keeps the holes that freed images leave, a tenth of the game's memory, until asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    return collected
