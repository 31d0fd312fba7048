"""Normal: sheds its costliest card and keeps wilds for last.

Shared challenges replay against this policy, so its choices must never change.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from ..engine import (
    CALL,
    CATCH,
    DRAW,
    PASS,
    SWAPS,
    Action,
    Card,
    Phase,
    SeatRules,
    State,
    View,
    playable_cards,
)
from ..engine.rules import MOVING_HANDS

_SWAPPING = Phase.SWAPPING


def normal(view: View, random: Random) -> Action:
    return _choose(view, view.hand) if view.phase is not _SWAPPING else _swap(view, view.counts)


def normal_choice(state: State) -> Action:
    """Normal's action for the player to move, which spares a search from building a view."""
    if state.phase is _SWAPPING:
        return _swap(state, [*map(len, state.hands)])
    return _choose(state, state.hands[state.turn])


def prompt_answer(table: View | State) -> Action | None:
    """The catch or the late call that the player to move makes before anything else."""
    exposed = table.open_to.catch
    return None if exposed is None else CALL if exposed == table.turn else CATCH


def _swap(table: View | State, counts: Sequence[int]) -> Action:
    players = len(counts)
    others = ((table.turn + table.direction * places) % players for places in range(1, players))
    return SWAPS[min(others, key=counts.__getitem__)]


@cache
def costliest_first(own: SeatRules, card: Card) -> tuple[bool, int, int]:
    """A sort key for the order in which Normal parts with its cards."""
    return own.is_wild(card), -own.penalty(card), card.order


def _choose(table: View | State, hand: tuple[Card, ...]) -> Action:
    """Only the public fields of `table` are read, which a view and a state share."""
    legal = table.legal
    if table.open_to.catch is not None and (answer := prompt_answer(table)):
        return answer
    if len(legal) == 1:
        return legal[0]
    if CALL in legal:
        return CALL
    own, cards = table.seat_rules[table.turn], playable_cards(legal)
    if not cards:
        return DRAW
    wins, effects = len(hand) == 1 and own.level == 1, table.rules.card_effects
    if table.run and table.debt and not wins:
        cards = [c for c in cards if effects.get(c) != "cancel" and c.rank == table.rank]
        if not cards:
            return PASS
    if len(hand) == 2:
        cards = [card for card in cards if effects.get(card) not in MOVING_HANDS] or cards
    card = min(cards, key=lambda card: costliest_first(own, card))
    ways = [action for action in legal if action.card is card]
    if len(ways) == 1:
        return ways[0]
    suits = [held.suit for held in hand]
    suits.remove(card.suit)  # one copy: with two packs the other stays in the hand
    # A wild's actions come in suit order, and max keeps the first of equals.
    return max(ways, key=lambda action: suits.count(action.suit))
