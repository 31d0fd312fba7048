"""The names of cards, suits and ranks, as labels. A sentence names them for itself."""

from ..engine import Card, Suit
from ..engine.cards import COLOR_SUITS, FRENCH_CARDS
from .catalog import has_message, say
from .facts import as_fact, rank_id
from .languages import per_language


@per_language(256)
def card_name(card: Card) -> str:
    return say("cards-card", card=card)


def card_label(card: Card) -> str:
    return say("cards-card_label", card=card)


def suit_name(suit: Suit) -> str:
    return say(f"cards-suit-{as_fact(suit)}")


def suit_label(suit: Suit) -> str:
    return say("cards-suit_label", suit=suit)


def rank_label(rank: str) -> str:
    """For all the cards of the rank."""
    return say("cards-rank_label", rank=rank_id(rank))


def short_rank(rank: str) -> str:
    id = f"cards-short-{rank_id(rank)}"
    return say(id) if has_message(id) else rank


def deck_of(suit: Suit) -> str:
    """The `$deck` that says whether suits are called colors."""
    return "colors" if suit in COLOR_SUITS else "french"


def bears_marks(card: Card) -> bool:
    """The rest of the Colors cards are printed with what they do, and named for it."""
    return card in FRENCH_CARDS or card.rank.isdigit()
