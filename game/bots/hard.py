"""Hard: gives every playable card a score from a few rules of thumb, and plays the best."""

from math import prod
from random import Random

from ..engine import Action, Card, Suit, View
from .clues import Clues, Kinds, Reading, fitting, kinds_of, unseen_cards
from .tactics import (
    NEARLY_OUT,
    answering_seat,
    calling_first,
    choices,
    hand_after,
    seat_at,
    shortest_rival,
)

# What each consideration is worth. Only their sizes relative to one another matter.
SPENDING_A_WILD = -10.0
FOLLOWING_THE_REPLY = 3.5
EACH_FOLLOW_UP = 0.15
SHEDDING_A_LONE_CARD = 2.2
EACH_PAIRED_CARD = 0.6
RIVAL_STUCK = 5.0
RIVALS_NAMED_SUIT = -1.4
EACH_POINT_SHED = 0.25
SPENDING_AN_ACTION_CARD = -1.0
HITTING_THE_LEADER = 1.0
STOPPING_THE_LEADER = 5.0
STOPPING_A_LAST_CARD = 100.0
HURRYING_THE_LEADER = -3.0
A_FREE_TURN = 5.0
A_WASTED_TURN = -1.0


def hard(view: View, random: Random) -> Action:
    return view.legal[0] if len(view.legal) == 1 else hard_choice(view, Clues.of(view))


def hard_choice(view: View, clues: Clues) -> Action:
    """Hard's action, for a caller that keeps the clues up to date itself."""
    unseen = unseen_cards(view)

    def score(action: Action) -> float:
        card = action.card
        if card is None:
            return float("-inf")  # Hard plays whenever it can
        suit = action.suit_after or view.suit
        kept = [held for held in hand_after(view, card) if not view.own_rules.is_wild(held)]
        answers = fitting(view.rules.deck, view.own_rules, suit, card.rank)
        rival = answering_seat(view, card)
        if rival == view.seat:
            # Skips and reverses in a two-player game are held until there is a card to follow.
            next_turn = A_FREE_TURN if kinds_of(kept) & answers else A_WASTED_TURN
        else:
            next_turn = _trouble_for(clues.readings[rival], unseen, answers, suit)
            next_turn += FOLLOWING_THE_REPLY * _chance_to_follow(view, kept, unseen, answers)
        shape = _shape(view.own_rules.is_wild(card), suit, kept)
        return next_turn + shape + _attack(view, card) + _points(view, card)

    return calling_first(view.legal, max(choices(view.legal), key=score))


def _shape(wild: bool, suit: Suit, kept: list[Card]) -> float:
    """Save wilds, stay in a long suit, be rid of strays, and keep pairs to change suit with."""
    follow_ups = sum(held.suit is suit for held in kept)
    ranks = [held.rank for held in set(kept)]
    return (
        SPENDING_A_WILD * wild
        + EACH_FOLLOW_UP * follow_ups
        + SHEDDING_A_LONE_CARD * (not follow_ups and not wild)
        + EACH_PAIRED_CARD * sum(ranks.count(rank) > 1 for rank in ranks)
    )


def _attack(view: View, card: Card) -> float:
    """Hold an action card until the next player has the shortest hand."""
    effect = view.rules.card_effects.get(card)
    if effect and view.counts[seat_at(view, 1)] == 1:
        return STOPPING_A_LAST_CARD
    if effect is None or (view.rules.players == 2 and effect in ("skip", "reverse")):
        return 0.0
    leader = shortest_rival(view)
    if seat_at(view, 1) != leader:
        hurries_leader = answering_seat(view, card) == leader
        return SPENDING_AN_ACTION_CARD + HURRYING_THE_LEADER * hurries_leader
    worth = STOPPING_THE_LEADER if view.counts[leader] <= NEARLY_OUT else HITTING_THE_LEADER
    return SPENDING_AN_ACTION_CARD + worth


def _points(view: View, card: Card) -> float:
    """Penalties matter once the round looks like ending with this hand still full."""
    may_block = not view.recycles_left and view.stock_count <= view.rules.players
    may_lose = view.rules.counts_points and view.counts[shortest_rival(view)] <= NEARLY_OUT
    can_race = len(view.hand) - 1 <= NEARLY_OUT
    return (
        EACH_POINT_SHED * view.own_rules.penalty(card) * ((may_block or may_lose) and not can_race)
    )


def _trouble_for(rival: Reading, unseen: list[Card], answers: Kinds, suit: Suit) -> float:
    """Leave a card that the rival can't answer, going by the unseen cards and their draws."""

    def chance_of_no_answer(kinds: Kinds) -> float:
        candidates = _among(unseen, kinds)
        return 1 - len(_among(candidates, answers)) / (len(candidates) or 1)

    hand = rival.possible
    stuck = prod(chance_of_no_answer(kinds) ** hand.count(kinds) for kinds in dict.fromkeys(hand))
    return RIVAL_STUCK * stuck + RIVALS_NAMED_SUIT * (rival.named is suit)


def _chance_to_follow(view: View, kept: list[Card], unseen: list[Card], answers: Kinds) -> float:
    """The share of the plain replies that this hand could follow without a wild."""
    held, deck = kinds_of(kept), view.rules.deck
    follows = [
        bool(held & fitting(deck, view.own_rules, reply.suit, reply.rank))
        for reply in _among(unseen, answers)
        if reply.suit and not view.own_rules.is_wild(reply)
    ]
    return sum(follows) / len(follows) if follows else bool(held & answers)


def _among(cards: list[Card], kinds: Kinds) -> list[Card]:
    return [card for card in cards if kinds >> card.order & 1]
