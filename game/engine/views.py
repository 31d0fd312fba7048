"""What one seat may know. Computers and the table get a view and nothing else."""

from collections.abc import Sequence
from operator import attrgetter, mul
from typing import NamedTuple

from .actions import Action
from .cards import Card, Suit
from .chains.parts import HOST, PLAYER, Progress
from .chains.tricks import PEEKED
from .events import Event
from .legal import interjections, playable_cards, with_legal_actions
from .perks import SPIED_HAND
from .rules import MAX_RECYCLES, Effect, Rules
from .scoring import Outcome
from .seat_rules import SeatRules
from .state import NOTHING, Cards, OpenTo, Phase, RoundSetup, State


class View(NamedTuple):
    """Built up from public facts and one hand, never cut down from a state.

    Fields that share a name with a state's mean the same.
    """

    rules: Rules
    """As they hold for this seat."""
    seat: int
    hand: Cards
    legal: tuple[Action, ...]
    """Its moves. Empty unless it is this seat's turn."""
    counts: tuple[int, ...]
    stock_count: int
    first: int
    scores: tuple[int, ...]
    seat_rules: tuple[SeatRules, ...]
    pile: Cards
    suit: Suit
    rank: str | None
    turn: int
    log: tuple[Event, ...]
    direction: int
    phase: Phase
    run: Cards
    called: bool
    debt: int
    last_draw: Effect | None
    passes: int
    recycles: int
    outcome: Outcome | None
    open_to: OpenTo
    progress: Progress | None
    interjections: tuple[Action, ...] = ()
    """What this seat may do whoever's turn it is."""
    given_away: tuple[Cards, ...] = ()
    """Its hand, just before each of the last few times that hands moved."""
    next_card: Card | None = None
    """The top of the stock, for a seat with the `peek` perk."""
    exposed: tuple[Cards, ...] = ()
    """What shows of each other hand: to a seat with the `spy` perk, or at a chain table."""
    coming: Cards = ()
    """The top of the stock, after the `peek` trick."""

    @property
    def own_rules(self) -> SeatRules:
        return self.seat_rules[self.seat]

    @property
    def playable(self) -> list[Card]:
        return playable_cards(self.legal)

    @property
    def jump_in(self) -> Action | None:
        return next((action for action in self.interjections if action.card), None)

    @property
    def offered(self) -> tuple[Action, ...]:
        """The seat's moves, or out of turn the card that it can jump in with."""
        return self.legal or tuple(filter(None, [self.jump_in]))

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def recycles_left(self) -> int:
        return MAX_RECYCLES - self.recycles if self.rules.recycle else 0


_PUBLIC = tuple(name for name in View._fields if name in State._fields and name != "legal")
"""The fields of a state that everyone at the table can see."""
_public_facts = attrgetter(*_PUBLIC)


def view(state: State, seat: int) -> View:
    seen = _view(state, seat, state.hands[seat], state.legal if seat == state.turn else ())
    if state.open_to is not NOTHING or state.given_up:
        given_away = tuple([hands[seat] for hands in state.given_up])
        seen = seen._replace(interjections=interjections(state, seat), given_away=given_away)
    return _with_perks(seen, state) if seen.rules.perks else seen


def _with_perks(seen: View, state: State) -> View:
    seen = seen._replace(rules=seen.rules.of_seat(seen.seat))
    if "peek" in seen.rules.own_perks and state.stock:
        seen = seen._replace(next_card=state.stock[0])
    if "spy" in seen.rules.own_perks:
        short = [0 < len(hand) <= SPIED_HAND for hand in state.hands]
        short[seen.seat] = False
        seen = seen._replace(exposed=tuple(map(mul, state.hands, short, strict=True)))
    if state.rules.chains and state.progress and seen.seat == PLAYER:
        seen = seen._replace(exposed=((), state.hands[HOST][: state.rules.chains.terms.face_up]))
        if state.progress.peeking:
            seen = seen._replace(exposed=((), state.hands[HOST]), coming=state.stock[:PEEKED])
    return seen


def onlookers_view(state: State, beside: int = 0) -> View:
    """The table from a seat's side, as someone sees it who is shown no hand."""
    return _view(state, beside, hand=(), legal=())


def _view(state: State, seat: int, hand: Cards, legal: tuple[Action, ...]) -> View:
    rules, _, _, first, scores = state.setup
    counts = tuple(map(len, state.hands))
    public = _public_facts(state)
    return View(rules, seat, hand, legal, counts, len(state.stock), first, scores, *public)


def suppose(seen: View, hands: Sequence[Cards], stock: Cards, seed: int) -> State:
    """The state that `seen` would be a view of, if the hidden cards lay as given.

    This is how a search guesses at the hidden cards. `seed` drives any later recycling.
    """
    return with_legal_actions(state_like(seen, hands, stock, seed))


def state_like(seen: View, hands: Sequence[Cards], stock: Cards, seed: int) -> State:
    """As `suppose`, but with no legal actions listed."""
    setup = RoundSetup(seen.rules, seed, 0, seen.first, seen.scores)
    return State(
        *(setup, seen.seat_rules, tuple(hands), stock, seen.pile, seen.suit, seen.rank, seen.turn),
        *(0, seen.log, seen.direction, seen.phase, seen.run, seen.called, seen.debt),
        *(seen.last_draw, seen.passes, seen.recycles, seen.outcome, seen.open_to),
        progress=seen.progress,
    )
