"""Habits that a player can learn and use. Each narrows the plays that a computer chooses among."""

from collections.abc import Callable
from typing import Literal

from ..engine import CALL, Action, Card, Suit, View
from ..engine.chains.facts import BLACK

Habit = Literal[
    "wilds_first",
    "loves_hearts",
    "changes_suit",
    "follows_suit",
    "hidden_first",
    "black_first",
    "lowest_first",
    "open_first",
]


def narrowed(view: View, habit: Habit) -> View:
    """`view` with only the plays that suit the habit, if there are any."""
    likes = _LIKES[habit]
    plays = tuple(a for a in view.legal if a.card and likes(view, a.card, a))
    return view._replace(legal=plays + (CALL,) * (CALL in view.legal)) if plays else view


def _is_open(view: View, card: Card) -> bool:
    return bool(view.rules.chains and card in view.hand[: view.rules.chains.terms.face_up])


def _is_lowest(view: View, card: Card, action: Action) -> bool:
    penalty = view.own_rules.penalty
    return penalty(card) == min(map(penalty, view.playable))


_LIKES: dict[Habit, Callable[[View, Card, Action], bool]] = {
    "wilds_first": lambda view, card, action: view.own_rules.is_wild(card),
    "loves_hearts": lambda view, card, action: action.suit_after is Suit.HEARTS,
    "changes_suit": lambda view, card, action: not action.suit and card.suit is not view.suit,
    "follows_suit": lambda view, card, action: not action.suit and card.suit is view.suit,
    "hidden_first": lambda view, card, action: not _is_open(view, card),
    "black_first": lambda view, card, action: not action.suit and card.suit in BLACK,
    "lowest_first": _is_lowest,
    "open_first": lambda view, card, action: _is_open(view, card),
}
