"""Why an action is not legal, as a code. `game.text` has the words."""

from enum import StrEnum, auto

from .actions import CALL, CATCH, CHALLENGE, DRAW, Action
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
    NO_WILD_ON_A_WILD = auto()
    ONLY_A_SKIP = auto()
    NOT_OF_THE_SEQUENCE = auto()
    NO_DRAW_AFTER_A_DEBT = auto()
    MUST_SWAP = auto()
    NO_SWAP_NOW = auto()
    NO_ONE_TO_CATCH = auto()
    NOTHING_TO_CHALLENGE = auto()
    NOT_A_COPY = auto()
    NOT_YOUR_TURN = auto()
    NO_LINK = auto()
    CHAIN_IS_FULL = auto()
    NO_TRADE_NOW = auto()
    NO_TRICK_NOW = auto()
    # These are given by whoever runs the table.
    OVERTAKEN = auto()
    TIMED_OUT = auto()
    COVERED = auto()


_NO_FIT_IN = {
    Phase.RUN: Refusal.NOT_OF_THE_RUN,
    Phase.SEQUENCE: Refusal.NOT_OF_THE_SEQUENCE,
    Phase.OWING: Refusal.NO_ANSWER_TO_DEBT,
    Phase.STOPPED: Refusal.ONLY_A_SKIP,
}


class IllegalAction(Exception):
    """A well-formed action that can't be taken here."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def why_not(state: State, action: Action, seat: int | None = None) -> Refusal:
    """The reason that `action` isn't open to a seat, or else to the player to move."""
    if state.outcome:
        return Refusal.ROUND_OVER
    if action is CATCH:
        return Refusal.NO_ONE_TO_CATCH
    if seat not in (None, state.turn):
        is_another_card = state.open_to.jump_in and action.card not in (None, state.top)
        return Refusal.NOT_A_COPY if is_another_card else Refusal.NOT_YOUR_TURN
    if action.kind in ("trade", "trick"):
        return Refusal.NO_TRICK_NOW if action.trick else Refusal.NO_TRADE_NOW
    if action.kind == "swap" or state.phase is Phase.SWAPPING:
        return Refusal.MUST_SWAP if state.phase is Phase.SWAPPING else Refusal.NO_SWAP_NOW
    if action is CHALLENGE:
        return Refusal.NOTHING_TO_CHALLENGE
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
    if rules.chains and state.phase is Phase.CHAIN:
        is_full = len(state.run) >= rules.chains.terms.longest_chain
        return Refusal.CHAIN_IS_FULL if is_full else Refusal.NO_LINK
    if rules.bars_finish(card, own) and would_win(Draft(state)):
        return Refusal.MUST_FINISH_PLAIN
    if state.phase in _NO_FIT_IN:
        return _NO_FIT_IN[state.phase]
    if own.is_wild(card) and not (state.rank or rules.wild_on_wild):
        return Refusal.NO_WILD_ON_A_WILD
    if card is DRAW_FOUR:
        return Refusal.HOLDS_THE_SUIT
    return Refusal.NO_MATCH if state.rank else Refusal.NOT_THE_NAMED_SUIT


def _why_not_call(state: State) -> Refusal:
    if not state.rules.last_card_call:
        return Refusal.NO_CALL_IN_THIS_GAME
    return Refusal.ALREADY_CALLED if state.called else Refusal.CALL_NOT_DUE


def _why_not_draw(state: State) -> Refusal:
    if state.run:
        return Refusal.NO_DRAW_IN_A_RUN
    if state.phase in (Phase.STOPPED, Phase.PAID):
        return Refusal.NO_DRAW_AFTER_A_DEBT if state.phase is Phase.PAID else Refusal.ONLY_A_SKIP
    if not Draft(state).can_draw:
        return Refusal.NOTHING_TO_DRAW
    if state.phase is Phase.DRAWN and state.rules.draws_one:
        return Refusal.ALREADY_DRAWN
    return Refusal.NO_DRAW_WITH_A_PLAY


def _why_not_pass(state: State) -> Refusal:
    if state.phase is Phase.OWING:
        return Refusal.NO_PASS_ON_A_DEBT
    return Refusal.NO_PASS_WITH_A_PLAY if playable_cards(state.legal) else Refusal.MUST_DRAW
