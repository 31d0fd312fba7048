"""The names of cards, suits and actions."""

from ..engine import Action, Card, Suit
from ..engine.cards import COLOR_SUITS
from .catalog import lookup, say
from .grammar import number


def rank_name(rank: str) -> str:
    return number(int(rank)) if rank.isdigit() else str(lookup("cards.ranks")[rank])


def suit_name(suit: Suit) -> str:
    return say(f"cards.suits.{suit}")


def one_of(suit: Suit) -> str:
    """What one card of the suit is called: a heart, or a red card."""
    return say(f"cards.one_of.{suit}")


def suit_noun(suit: Suit) -> str:
    return "color" if suit in COLOR_SUITS else "suit"


def card_name(card: Card, digits: bool = False) -> str:
    """`digits` is for an instruction, where "the yellow one" could be any yellow card."""
    if card.suit is None:
        return rank_name(card.rank)
    colored = card.suit in COLOR_SUITS
    rank = card.rank if digits and colored and card.rank.isdigit() else rank_name(card.rank)
    return say("cards.colored" if colored else "cards.french", rank=rank, suit=suit_name(card.suit))


def action_text(action: Action) -> str:
    """As an instruction: "play the eight of spades and name hearts"."""
    card = action.card and card_name(action.card, digits=True)
    if action.suit:
        return say("cards.actions.name", card=card, suit=suit_name(action.suit))
    return say(f"cards.actions.{action.kind}", card=card)
