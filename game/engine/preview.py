"""What a move would do, worked out from a view by the same steps that `apply` takes."""

from typing import NamedTuple

from .actions import DRAW, Action
from .cards import Card, Suit
from .draft import Draft
from .rules import Effect
from .turns import end_turn, put_in_play, take_effect
from .views import View, state_like


class Move(NamedTuple):
    """A whole turn, or a draw, and how it leaves the table."""

    actions: tuple[Action, ...]
    """Without any call, or the pass that stops a run short."""
    cards: tuple[Card, ...]
    """Those that it plays. The fields below mean what a view's do, once the move is made."""
    suit: Suit
    rank: str | None
    debt: int
    last_draw: Effect | None
    direction: int
    turn: int


def preview(view: View, *actions: Action) -> Move:
    """What comes of ending the turn with these actions, or of a draw. None leaves it as it is.

    >>> from game.engine import GAMES, deal, parse_action, view
    >>> preview(view(deal(GAMES["switch"], 0), 0), parse_action("2C")).debt
    2
    """
    # Hidden cards make no difference to whose turn comes next, or to what they must follow.
    draft = Draft(state_like(view, hands=(), stock=(), seed=0))
    cards = tuple([action.card for action in actions if action.card])
    for action in actions:
        if action.card:
            put_in_play(draft, action, action.card)
            if action.card in draft.rules.card_effects:
                take_effect(draft, action.card)
    if actions and actions[0] is not DRAW:
        end_turn(draft)
    elif actions and draft.debt:
        draft.debt = 0
        end_turn(draft)
    table = draft.suit, draft.rank, draft.debt, draft.last_draw, draft.direction, draft.turn
    return Move(actions, cards, *table)
