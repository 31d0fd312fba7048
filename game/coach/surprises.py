"""A computer's move that looks wrong with the cards face up, and what lay behind it."""

from typing import Literal, NamedTuple

from ..bots.clues import Clues, unseen_cards
from ..bots.moves import answering_seat
from ..bots.tactics import hand_after
from ..engine import CALL, DRAW, PASS, Action, Suit, View, preview
from .reasons import FEW_UNSEEN

Oddity = Literal["unheld_suit", "early_wild", "idle_draw", "taken_debt", "kept_card"]
Cause = Literal[
    "habit",
    "random",
    "only_wilds",
    "drew_on",
    "scarce",
    "printed_suit",
    "saves_wild",
    "long_suit",
    "for_later",
    "widens",
    "learned",
]


class Surprise(NamedTuple):
    oddity: Oddity
    cause: Cause
    suit: Suit | None = None
    rival: int = 0
    cards: int = 0


def surprise(view: View, action: Action, level: str, by_habit: bool = False) -> Surprise | None:
    """`view` is the computer's. `by_habit` says that a habit left it no ordinary choice."""
    oddity = (
        None
        if action is CALL or action not in view.legal or len(view.legal) == 1
        else _oddity(view, action)
    )
    if oddity is None:
        return None
    if by_habit or level == "easy":
        return Surprise(oddity, "habit" if by_habit else "random", action.suit)
    if action.suit:
        return _why_this_suit(view, action, oddity, level)
    if all(map(view.own_rules.is_wild, view.playable)):
        return Surprise(oddity, "saves_wild")
    return Surprise(oddity, "widens" if oddity == "idle_draw" else "for_later")


def _plain_suits(view: View, action: Action) -> list[Suit | None]:
    kept = hand_after(view, filter(None, [action.card]))
    return [card.suit for card in kept if not view.own_rules.is_wild(card)]


def _oddity(view: View, action: Action) -> Oddity | None:
    if action.suit:
        if action.suit not in _plain_suits(view, action) and len(view.hand) > 1:
            return "unheld_suit"
        return None if all(map(view.own_rules.is_wild, view.playable)) else "early_wild"
    if action.card or not view.playable or action not in (DRAW, PASS):
        return None
    return "kept_card" if action is not DRAW else "taken_debt" if view.debt else "idle_draw"


def _why_this_suit(view: View, action: Action, oddity: Oddity, level: str) -> Surprise:
    suit, held = action.suit, _plain_suits(view, action)
    rival = answering_seat(view, preview(view, action))
    unseen = sum(card.suit is suit for card in unseen_cards(view))
    causes: dict[Cause, bool] = {
        "only_wilds": not held,
        "printed_suit": level == "normal",
        "drew_on": rival != view.seat
        and not view.given_away
        and Clues.of(view).readings[rival].drew_on is suit,
        "scarce": unseen <= FEW_UNSEEN,
        "long_suit": held.count(suit) > 1,
        "learned": True,
    }
    cause = next(filter(causes.get, causes))
    return Surprise(
        oddity, cause, suit, rival, held.count(suit) if cause == "long_suit" else unseen
    )
