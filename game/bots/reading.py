"""One hand as the other seats see it.

Each hidden card is tracked as the set of kinds that it could be. Someone who draws on hearts
holds no hearts, so hearts leave all their sets, and the card that they draw gets a full one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import Card, Suit
from .kinds import ANY, Kinds

HiddenCards = tuple[Kinds, ...]
"""Oldest card first."""


@dataclass(slots=True)
class Reading:
    possible: HiddenCards
    """Supposing that the player draws or passes only for want of a play."""
    likely: HiddenCards
    """Supposing also the common habits: costliest card first, wilds last, debts passed on."""
    bluffs: int = 0
    """How often a play has disproved `possible`."""
    surprises: int = 0
    """How often a play has disproved `likely`."""
    named: Suit | None = None
    """The suit that the player last named, unless they have drawn since."""
    drew_on: Suit | None = None
    """The suit that the player last drew on, unless they have played it or taken more since."""

    def copy(self) -> Reading:
        return Reading(
            self.possible, self.likely, self.bluffs, self.surprises, self.named, self.drew_on
        )

    def lacks(self, kinds: Kinds) -> None:
        self.possible = _excluding(self.possible, kinds)
        self.likely = _excluding(self.likely, kinds)

    def seems_to_lack(self, kinds: Kinds) -> None:
        self.likely = _excluding(self.likely, kinds)

    def holds(self, cards: Sequence[Card]) -> None:
        """For certain. They came with the hand, so they are its oldest."""
        known = tuple(1 << card.order for card in cards)
        self.possible = known + self.possible[len(known) :]
        self.likely = known + self.likely[len(known) :]

    def gains(self, cards: HiddenCards) -> None:
        self.possible += cards
        self.likely += cards

    def plays(self, card: Card, passed_over: Kinds) -> None:
        possible = _after_playing(self.possible, card)
        if possible is None:
            self.bluffs += 1
            possible = (ANY,) * (len(self.possible) - 1)
        likely = _after_playing(self.likely, card)
        if likely is None:
            self.surprises += 1
        self.possible = possible
        self.likely = possible if likely is None else _excluding(likely, passed_over)


def _excluding(cards: HiddenCards, kinds: Kinds) -> HiddenCards:
    kept = ~kinds
    return tuple([card & kept for card in cards])


def _after_playing(cards: HiddenCards, played: Card) -> HiddenCards | None:
    """`cards` less one that could be `played`, or None if none could."""
    bit = 1 << played.order
    for place, kinds in enumerate(cards):
        if kinds & bit:
            # If it was really a newer card that left, this one now stands in that one's place.
            newer = [other | kinds if other & bit else other for other in cards[place + 1 :]]
            return (*cards[:place], *newer)
    return None
