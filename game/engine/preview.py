"""What a move would do, worked out from a view by the same steps that `apply` takes."""

from typing import NamedTuple

from .actions import CHALLENGE, DRAW, Action
from .cards import Card, Suit
from .draft import Draft
from .events import Rotated, Swapped, givers
from .rules import Effect
from .state import Phase
from .turns import after_drawing, end_turn, put_in_play, take_effect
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
    stops: bool
    """Whether that player must answer a skip."""
    givers: tuple[int, ...]
    """If hands move: for each seat, the one whose hand it gets."""


def preview(view: View, *actions: Action) -> Move:
    """What comes of ending the turn with these actions, or of a draw. None leaves it as it is.

    >>> from game.engine import GAMES, deal, parse_action, view
    >>> preview(view(deal(GAMES["switch"], 0), 0), parse_action("2C")).debt
    2
    """
    # Hidden cards make no difference to whose turn comes next, or to what they must follow.
    draft = Draft(state_like(view, hands=(), stock=(), seed=0))
    cards = tuple([action.card for action in actions if action.card])
    moved: Swapped | Rotated | None = None
    for action in actions:
        if action.target is not None:
            moved = Swapped(view.turn, action.target)
        elif action.card:
            put_in_play(draft, action, action.card)
            if action.card in draft.rules.card_effects:
                take_effect(draft, action.card)
            if draft.rules.card_effects.get(action.card) == "rotate":
                moved = Rotated(view.turn, draft.direction)
    if actions and actions[0] in (DRAW, CHALLENGE):  # a challenge is shown as lost
        after_drawing(draft)
    elif actions:
        end_turn(draft)
    table = draft.suit, draft.rank, draft.debt, draft.last_draw, draft.direction, draft.turn
    hands = givers(moved, view.rules.players) if moved else ()
    return Move(actions, cards, *table, draft.phase is Phase.STOPPED, hands)
