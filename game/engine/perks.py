"""Options that bend a rule for one seat. A few charms and twists use one, as do old records."""

from collections.abc import Iterator
from typing import Literal, get_args

from .cards import FRENCH_RANKS, Card, Suit

Perk = Literal[
    # What is wild, and what cards do
    "wild_sevens",
    "wild_nines",
    "stinging_twos",
    "stinging_eights",
    "stinging_nines",
    "skipping_queens",
    "again_aces",
    # What fits
    "step_up",
    "step_down",
    "red_twins",
    "court",
    "runs",
    # The deal
    "short_hand",
    "long_hand",
    "wild_dealt",
    # Drawing
    "small_debts",
    "deep_draw",
    # What the seat sees
    "peek",
    "spy",
]
Perks = tuple[Perk, ...]
PERKS: Perks = get_args(Perk)

MOST_OF_A_PERK = 6
"""Only a short or a long hand adds up."""
DRAW_DEPTH = 2
"""How far into the stock a `deep_draw` looks for a card that fits."""
SPIED_HAND = 2
"""A `spy` sees any hand of this many cards or fewer."""

WILD_RANKS: dict[Perk, str] = {"wild_sevens": "7", "wild_nines": "9"}
EFFECTS: dict[Perk, tuple[str, Literal["draw2", "skip", "again"]]] = {
    "stinging_twos": ("2", "draw2"),
    "stinging_eights": ("8", "draw2"),
    "stinging_nines": ("9", "draw2"),
    "skipping_queens": ("Q", "skip"),
    "again_aces": ("A", "again"),
}
EXTRA_FITS: Perks = ("step_up", "step_down", "red_twins", "court")

_ABOVE = dict(zip(FRENCH_RANKS, (*FRENCH_RANKS[1:], "A"), strict=True))
_FACES = ("J", "Q", "K")


def letting_it_fit(perks: Perks, card: Card, suit: Suit, rank: str | None) -> Iterator[Perk]:
    """Those of `perks` under which `card` goes on the suit and rank in play."""
    holds = {
        "step_up": card.rank == _ABOVE.get(rank or ""),
        "step_down": rank is not None and rank == _ABOVE.get(card.rank),
        "red_twins": card.suit is Suit.HEARTS and suit is Suit.DIAMONDS,
        "court": card.rank in _FACES and rank in _FACES,
    }
    return filter(holds.get, perks)
