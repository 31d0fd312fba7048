"""Cards and other facts as a message is given them: by ids that are the same in every language."""

from collections.abc import Hashable
from datetime import date

from ..engine import Card, Suit

_RANK_IDS = dict(
    zip(
        (*"0123456789", "10", *"AJQK"),
        "zero one two three four five six seven eight nine ten ace jack queen king".split(),  # noqa: SIM905
        strict=True,
    )
) | {"rev": "reverse", "+2": "draw_two", "wild+4": "wild_draw_four"}


def rank_id(rank: str) -> str:
    return _RANK_IDS.get(rank, rank)


def as_fact(value: object) -> Hashable:
    """Numbers and dates stay as they are, for the language to format.

    >>> as_fact(True), as_fact(None), as_fact([Suit.HEARTS])
    ('yes', 'none', ('hearts',))
    """
    match value:
        case Suit():
            return value.name.lower()
        case bool():
            return "yes" if value else "no"
        case int() | float() | date():
            return value
        case None:
            return "none"
        case Card(suit=suit):
            return f"{rank_id(value.rank)} {as_fact(suit)}"
        case list() | tuple():
            return tuple(map(as_fact, value))
    return str(value)
