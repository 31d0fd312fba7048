"""Small facts about cards and chains, in which the charms and twists are written."""

from collections import Counter
from collections.abc import Callable

from ..cards import FRENCH_RANKS, Card, Suit
from .parts import CardRule, Chain

FACES, LOW = FRENCH_RANKS[10:], FRENCH_RANKS[:5]
RED, BLACK = (Suit.HEARTS, Suit.DIAMONDS), (Suit.CLUBS, Suit.SPADES)
POINTS = {rank: min(10, number) for number, rank in enumerate(FRENCH_RANKS, 1)}
_HEIGHTS = {rank: height for height, rank in enumerate(FRENCH_RANKS)}


def step(card: Card, following: Card) -> int:
    """How many ranks up, or down, the shorter way round: the ace is next to the king too."""
    return (_HEIGHTS[following.rank] - _HEIGHTS[card.rank] + 6) % 13 - 6


def of_suit(*suits: Suit) -> CardRule:
    return lambda chain, place: chain.cards[place].suit in suits


def of_rank(*ranks: str) -> CardRule:
    return lambda chain, place: chain.cards[place].rank in ranks


def follows(holds: Callable[[Card, Card], bool]) -> CardRule:
    return lambda chain, place: place > 0 and holds(chain.cards[place - 1], chain.cards[place])


def is_wild(chain: Chain, place: int) -> bool:
    return chain.wild[place]


def always(chain: Chain, place: int = 0) -> bool:
    return True


def is_in_a_pair(chain: Chain, place: int) -> bool:
    beside = chain.cards[max(0, place - 1) : place + 2]
    return sum(card.rank == chain.cards[place].rank for card in beside) > 1


def is_of_one_suit(chain: Chain) -> bool:
    """Wilds don't spoil it."""
    return len(chain.cards) >= 3 and len({card.suit for card in chain.tame}) <= 1


def suits_in(chain: Chain) -> int:
    return len({card.suit for card in chain.cards})


def most_of_a_rank(chain: Chain) -> int:
    return max(Counter(card.rank for card in chain.cards).values())
