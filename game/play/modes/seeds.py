"""Seeds as people type them."""

import re
from collections.abc import Iterable
from hashlib import shake_128
from random import SystemRandom

from ...engine import MAX_SEED
from ...text import say

# Separators count only between groups of three: "48,17" and "4.817" could mean other numbers.
_WHOLE_NUMBER = re.compile(r"\d{1,20}|\d{1,3}([,_'\s]\d{3}){1,5}")


def parse_seed(text: str) -> int:
    """Raises ValueError, giving the range, if `text` is no seed.

    >>> parse_seed(" 4,817 ")
    4817
    """
    text = text.strip()
    if _WHOLE_NUMBER.fullmatch(text) and (seed := int(re.sub(r"\D", "", text))) <= MAX_SEED:
        return seed
    raise ValueError(say("notices-seed_range", highest=MAX_SEED))


def random_seed() -> int:
    return SystemRandom().randrange(MAX_SEED + 1)


def seeded_number(*salt: object) -> int:
    """32 bits of a hash, so that a seed means the same on every Python and platform."""
    return int.from_bytes(shake_128(":".join(map(str, salt)).encode()).digest(4))


def in_seeded_order[Item](names: Iterable[Item], *salt: object) -> list[Item]:
    return sorted(names, key=lambda name: seeded_number(*salt, name))
