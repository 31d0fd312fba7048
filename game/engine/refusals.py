"""Why an action is not legal, in words for the player who tried it."""

from .actions import CALL, DRAW, Action
from .cards import RANK_WORDS, Card
from .legal import can_recycle, fits
from .state import State


def why_not(state: State, action: Action) -> str:
    """The reason that `action` is missing from the legal actions."""
    if state.outcome:
        return "The round is over."
    if action.card is not None:
        return _why_not_play(state, action, action.card)
    if action is CALL:
        return _why_not_call(state)
    return _why_not_draw(state) if action is DRAW else _why_not_pass(state)


def _why_not_play(state: State, action: Action, card: Card) -> str:
    if card not in state.hand(state.turn):
        return f"You don't hold the {card.name}."
    if any(legal.card is card for legal in state.legal):
        return "A last card names no suit." if action.suit else "A wild must name a suit."
    rank = RANK_WORDS[state.top.rank]
    if state.debt:
        if state.rules.stacking:
            return f"You owe {state.debt} cards. Only another {rank} passes that on."
        return f"You owe {state.debt} cards and must draw them."
    if fits(card, state.suit, state.top):
        return f"You can't play the {card.name} while you hold a {state.suit.word} card."
    if state.top.wild:
        return f"The {card.name} doesn't fit: the wild named {state.suit.word}."
    return f"The {card.name} doesn't match the {state.top.name}."


def _why_not_call(state: State) -> str:
    if not state.rules.last_card_call:
        return "There is no last-card call in this game."
    if state.called:
        return "You have already called."
    return "Call when you hold two cards and can play one."


def _why_not_draw(state: State) -> str:
    if not state.stock and not can_recycle(state.rules, state.pile, state.recycles):
        return "There is nothing left to draw."
    if state.drawn and state.rules.draw == "one":
        return "You have drawn your one card for this turn."
    return "You can't draw while you hold a card that fits."


def _why_not_pass(state: State) -> str:
    if state.debt:
        return f"You owe {state.debt} cards, so you can't pass."
    if any(legal.card for legal in state.legal):
        return "You can't pass: you hold a card that fits."
    return "You can't pass while you can still draw."
