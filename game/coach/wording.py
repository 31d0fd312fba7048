"""Numbers, suits and cards as a sentence says them."""

from ..engine import Card, Suit
from ..engine.cards import COLOR_SUITS, RANK_WORDS


def number(count: int) -> str:
    """
    >>> number(3), number(14)
    ('three', '14')
    """
    return RANK_WORDS.get(str(count), str(count))


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(2, "more heart"), counted(2, "six")
    ('one card', 'two more hearts', 'two sixes')
    """
    return f"{number(count)} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("x") else "s")


def one_of(suit: Suit) -> str:
    """What one card of the suit is called: a heart, or a red card."""
    return f"{suit.word} card" if suit in COLOR_SUITS else suit.word.removesuffix("s")


def suit_or_color(suit: Suit) -> str:
    return "color" if suit in COLOR_SUITS else "suit"


def rank_of(card: Card) -> str:
    return RANK_WORDS[card.rank]
