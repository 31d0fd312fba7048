"""Shuffles that depend on a hash alone, so a seed deals the same on every Python and platform."""

from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack

from .cards import Card

MAX_SEED = 2**32 - 1
"""Of the seeds that a player sees or chooses."""
MAX_SECRET_SEED = 2**128 - 1


def shuffled(cards: Sequence[Card], seed: int, round_number: int, shuffle: int) -> tuple[Card, ...]:
    """`cards` in the order of the round's `shuffle`-th shuffle. The first is the top."""
    count = len(cards)
    digest = shake_128(f"{seed}:{round_number}:{shuffle}".encode("ascii")).digest(8 * count)
    keys = unpack(f">{count}Q", digest)
    return tuple([cards[index] for index in sorted(range(count), key=keys.__getitem__)])
