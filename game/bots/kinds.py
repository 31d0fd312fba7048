"""Sets of kinds of card, as bits, and counts of each kind. A card's place is its `order`."""

from collections.abc import Iterable
from functools import cache, lru_cache

from ..engine import DECKS, Card, Effect, Rules, SeatRules, Suit
from .normal import costliest_first

Kinds = int

KINDS = max(card.order for deck in DECKS.values() for card in deck.pack) + 1
"""How many kinds of card the richest deck has."""
ANY: Kinds = 2**KINDS - 1


def kinds_of(cards: Iterable[Card]) -> Kinds:
    return sum({1 << card.order for card in cards})


def tally(cards: Iterable[Card]) -> bytes:
    """How many of each kind are among `cards`."""
    counts = bytearray(KINDS)
    for card in cards:
        counts[card.order] += 1
    return bytes(counts)


@cache
def fitting(deck: str, own: SeatRules, suit: Suit, rank: str | None) -> Kinds:
    return kinds_of(card for card in DECKS[deck].pack if own.fits(card, suit, rank))


@cache
def wild_kinds(deck: str, own: SeatRules) -> Kinds:
    return kinds_of(filter(own.is_wild, DECKS[deck].pack))


@cache
def of_suit(deck: str, suit: Suit) -> Kinds:
    return kinds_of(card for card in DECKS[deck].pack if card.suit is suit)


@cache
def of_rank(deck: str, rank: str) -> Kinds:
    return kinds_of(card for card in DECKS[deck].pack if card.rank == rank)


@cache
def shed_before(deck: str, own: SeatRules, card: Card) -> Kinds:
    """The kinds that a player who sheds points and saves wilds would play sooner than `card`."""
    place = costliest_first(own, card)
    return kinds_of(other for other in DECKS[deck].pack if costliest_first(own, other) < place)


@lru_cache(maxsize=2048)
def answering_a_debt(rules: Rules, last_draw: Effect | None) -> Kinds:
    effects = rules.card_effects
    return kinds_of(card for card in effects if rules.answers_a_debt(effects[card], last_draw))


@lru_cache(maxsize=2048)
def barred_as_last(rules: Rules, own: SeatRules) -> Kinds:
    return kinds_of(card for card in rules.pack if rules.bars_finish(card, own))


@lru_cache(maxsize=2048)
def skips(rules: Rules) -> Kinds:
    return kinds_of(card for card, effect in rules.card_effects.items() if effect == "skip")
