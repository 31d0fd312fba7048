"""Hard: gives every playable card a score from a few rules of thumb, and plays the best."""

from math import prod
from random import Random

from ..engine import Action, Card, Suit, View, fits
from .clues import Clues, fitting, unseen_cards
from .tactics import (
    answering_seat,
    calling_first,
    choices,
    hand_after,
    seat_at,
    shortest_rival,
)

NEARLY_OUT = 2

# What each consideration is worth. Only their sizes relative to one another matter.
SPENDING_A_WILD = -12.0
A_FOLLOW_UP = 1.0
EACH_FOLLOW_UP = 0.3
EACH_SUIT_KEPT = 0.8
EACH_RANK_KEPT = 0.3
RIVAL_STUCK = 5.0
EACH_POINT_SHED = 0.3
HITTING_THE_LEADER = 2.0
SPENDING_AN_ACTION_CARD = -1.0
A_FREE_TURN = 3.0
A_WASTED_TURN = -2.0


def hard(view: View, random: Random) -> Action:
    return view.legal[0] if len(view.legal) == 1 else hard_choice(view, Clues.of(view))


def hard_choice(view: View, clues: Clues) -> Action:
    """Hard's action, for a caller that keeps the clues up to date itself."""
    unseen = unseen_cards(view)

    def score(action: Action) -> float:
        card = action.card
        if card is None:
            return float("-inf")  # Hard plays whenever it can
        suit = action.suit or card.suit or view.suit
        kept = [held for held in hand_after(view, card) if not held.wild]
        return (
            SPENDING_A_WILD * card.wild
            + _shape(kept, suit)
            + _points_shed(view, card)
            + _effect(view, card, suit, kept)
            + RIVAL_STUCK * _chance_stuck(view, clues, unseen, card, suit)
        )

    return calling_first(view.legal, max(choices(view.legal), key=score))


def _shape(kept: list[Card], suit: Suit) -> float:
    """Stay in a suit that the hand can follow, and keep an answer to many suits and ranks."""
    follow_ups = sum(card.suit is suit for card in kept)
    return (
        A_FOLLOW_UP * (follow_ups > 0)
        + EACH_FOLLOW_UP * follow_ups
        + EACH_SUIT_KEPT * len({card.suit for card in kept})
        + EACH_RANK_KEPT * len({card.rank for card in kept})
    )


def _points_shed(view: View, card: Card) -> float:
    """Penalties matter once the round may end with this hand still full."""
    may_block = not view.recycles_left and view.stock_count <= view.rules.players
    may_lose = view.rules.counts_points and view.counts[shortest_rival(view)] <= NEARLY_OUT
    can_race = len(view.hand) <= NEARLY_OUT + 1
    return EACH_POINT_SHED * card.penalty * ((may_block or may_lose) and not can_race)


def _effect(view: View, card: Card, suit: Suit, kept: list[Card]) -> float:
    """Hold an action card until it hits the shortest hand, or earns a turn that can be used."""
    if card not in view.rules.effects:
        return 0.0
    if answering_seat(view, card) == view.seat:
        return A_FREE_TURN if any(fits(held, suit, card) for held in kept) else A_WASTED_TURN
    hits_leader = seat_at(view, 1) == shortest_rival(view)
    return SPENDING_AN_ACTION_CARD + HITTING_THE_LEADER * hits_leader


def _chance_stuck(view: View, clues: Clues, unseen: list[Card], card: Card, suit: Suit) -> float:
    """The chance that the next to play can't follow, from the unseen cards and their draws."""
    rival = answering_seat(view, card)
    if rival == view.seat:
        return 0.0
    answers = fitting(view.rules.deck, suit, card)
    hand = clues.readings[rival].possible

    def chance_of_no_answer(kinds: int) -> float:
        candidates = [other.order for other in unseen if kinds >> other.order & 1]
        return 1 - sum([answers >> order & 1 for order in candidates]) / (len(candidates) or 1)

    return prod(chance_of_no_answer(kinds) ** hand.count(kinds) for kinds in dict.fromkeys(hand))
