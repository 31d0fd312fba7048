"""Habits that a player can learn and use. Each narrows the plays that a computer chooses among."""

from collections.abc import Callable
from typing import Literal

from ..engine import CALL, Action, Card, Suit, View
from ..engine.events import Drew, Opened, Played
from .tactics import leading_rival

Habit = Literal[
    "wilds_first",
    "names_hearts",
    "changes_suit",
    "follows_suit",
    "saves_attacks",
    "black_first",
    "names_longest",
    "names_your_gap",
]
_BLACK = (Suit.CLUBS, Suit.SPADES)
_POUNCE_AT = 3


def narrowed(view: View, habit: Habit) -> View:
    """`view` with only the plays that suit the habit, if there are any."""
    likes = _LIKES[habit]
    plays = tuple(a for a in view.legal if a.card and likes(view, a.card, a))
    return view._replace(legal=plays + (CALL,) * (CALL in view.legal)) if plays else view


def _saves_attacks(view: View, card: Card, action: Action) -> bool:
    pounces = view.counts[leading_rival(view)] <= _POUNCE_AT
    return (card in view.rules.card_effects) == pounces


def _names_longest(view: View, card: Card, action: Action) -> bool:
    suits = [held.suit for held in view.hand if not view.own_rules.is_wild(held)]
    return not action.suit or suits.count(action.suit) == max(map(suits.count, view.rules.suits))


def _names_your_gap(view: View, card: Card, action: Action) -> bool:
    return not action.suit or _last_drawn_on(view, seat=0) in (None, action.suit)


def _last_drawn_on(view: View, seat: int) -> Suit | None:
    in_play = drawn_on = None
    for event in view.log:
        match event:
            case Opened(card):
                in_play = card.suit
            case Played(_, card, named):
                in_play = named or card.suit
            case Drew(drawer, _, "turn") if drawer == seat:
                drawn_on = in_play
    return drawn_on


_LIKES: dict[Habit, Callable[[View, Card, Action], bool]] = {
    "wilds_first": lambda view, card, action: view.own_rules.is_wild(card),
    "names_hearts": lambda view, card, action: action.suit in (None, Suit.HEARTS),
    "changes_suit": lambda view, card, action: not action.suit and card.suit is not view.suit,
    "follows_suit": lambda view, card, action: not action.suit and card.suit is view.suit,
    "saves_attacks": _saves_attacks,
    "black_first": lambda view, card, action: not action.suit and card.suit in _BLACK,
    "names_longest": _names_longest,
    "names_your_gap": _names_your_gap,
}
