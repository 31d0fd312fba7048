"""What is known about a round besides its moves."""

from msgspec import Struct

from ..modes.mode import Practice


class RoundMarks(Struct):
    practice: Practice | None = None
    helped: bool = False
    """Whether it began as a round that counts, and became practice along the way."""
    seed_opened: bool = False
    """Whether the seed has been seen through, which makes every later round practice too."""
    resumed: bool = False
    moved: bool = False
    """Whether a person has made a move in it."""
    unattended: bool = False
    """Whether it was dealt after every person was out."""
