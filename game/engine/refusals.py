"""Why an action is not legal, as a code. `game.text` has the words."""

from enum import StrEnum, auto

from .actions import CALL, DRAW, Action
from .cards import Card
from .draft import Draft
from .legal import DRAW_FOUR, playable_cards, would_win
from .state import Phase, State


class Refusal(StrEnum):
    ROUND_OVER = auto()
    NOT_HELD = auto()
    MUST_NAME_A_SUIT = auto()
    NAMES_NO_SUIT = auto()
    NO_MATCH = auto()
    NOT_THE_NAMED_SUIT = auto()
    NO_ANSWER_TO_DEBT = auto()
    NOT_OF_THE_RUN = auto()
    HOLDS_THE_SUIT = auto()
    MUST_FINISH_PLAIN = auto()
    NO_CALL_IN_THIS_GAME = auto()
    ALREADY_CALLED = auto()
    CALL_NOT_DUE = auto()
    NO_DRAW_IN_A_RUN = auto()
    NOTHING_TO_DRAW = auto()
    ALREADY_DRAWN = auto()
    NO_DRAW_WITH_A_PLAY = auto()
    NO_PASS_ON_A_DEBT = auto()
    NO_PASS_WITH_A_PLAY = auto()
    MUST_DRAW = auto()
    # These are given by whoever runs the table.
    NOT_YOUR_TURN = auto()
    TIMED_OUT = auto()
    COVERED = auto()


class IllegalAction(Exception):
    """A well-formed action that can't be taken here."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def why_not(state: State, action: Action) -> Refusal:
    """The reason that `action` is missing from the legal actions."""
    if state.outcome:
        return Refusal.ROUND_OVER
    if action.card is not None:
        return _why_not_play(state, action, action.card)
    if action is CALL:
        return _why_not_call(state)
    return _why_not_draw(state) if action is DRAW else _why_not_pass(state)


def _why_not_play(state: State, action: Action, card: Card) -> Refusal:
    rules, own = state.rules.of_seat(state.turn), state.seat_rules[state.turn]
    if card not in state.hand(state.turn):
        return Refusal.NOT_HELD
    if card in playable_cards(state.legal):
        return Refusal.NAMES_NO_SUIT if action.suit else Refusal.MUST_NAME_A_SUIT
    if rules.bars_finish(card, own) and would_win(Draft(state)):
        return Refusal.MUST_FINISH_PLAIN
    if state.phase is Phase.RUN:
        return Refusal.NOT_OF_THE_RUN
    if state.phase is Phase.OWING:
        return Refusal.NO_ANSWER_TO_DEBT
    if card is DRAW_FOUR:
        return Refusal.HOLDS_THE_SUIT
    return Refusal.NO_MATCH if state.rank else Refusal.NOT_THE_NAMED_SUIT


def _why_not_call(state: State) -> Refusal:
    if not state.rules.last_card_call:
        return Refusal.NO_CALL_IN_THIS_GAME
    return Refusal.ALREADY_CALLED if state.called else Refusal.CALL_NOT_DUE


def _why_not_draw(state: State) -> Refusal:
    if state.phase is Phase.RUN:
        return Refusal.NO_DRAW_IN_A_RUN
    if not Draft(state).can_draw:
        return Refusal.NOTHING_TO_DRAW
    if state.phase is Phase.DRAWN and state.rules.draw == "one":
        return Refusal.ALREADY_DRAWN
    return Refusal.NO_DRAW_WITH_A_PLAY


def _why_not_pass(state: State) -> Refusal:
    if state.phase is Phase.OWING:
        return Refusal.NO_PASS_ON_A_DEBT
    return Refusal.NO_PASS_WITH_A_PLAY if playable_cards(state.legal) else Refusal.MUST_DRAW
