"""A private, changeable copy of a state, on which one action is worked out."""

from functools import cache

from .actions import Action
from .cards import Card
from .events import DrawCause, Drew, Ended, Event, Recycled
from .rules import MAX_RECYCLES
from .scoring import Outcome
from .shuffle import shuffled
from .state import NOTHING, Cards, Phase, State

_drew = cache(Drew)


class Draft:
    __slots__ = (*State._fields, "events", "rules")

    def __init__(self, state: State) -> None:
        # Spelled out, here and in `finished`, since every move of every search comes through both.
        (
            self.setup, self.seat_rules, self.hands, self.stock, self.pile, self.suit, self.rank,
            self.turn, self.shuffles, self.log, self.direction, self.phase, self.run, self.called,
            self.debt, self.last_draw, self.passes, self.recycles, self.outcome, self.open_to,
            self.given_up, self.progress, self.legal,
        ) = state  # fmt: skip
        self.rules = self.setup.rules
        self.events: tuple[Event, ...] = ()
        if self.rules.perks:
            self.rules = self.rules.of_seat(self.turn)

    @property
    def can_recycle(self) -> bool:
        return self.rules.recycle and len(self.pile) > 1 and self.recycles < MAX_RECYCLES

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or self.can_recycle

    def set_hand(self, seat: int, hand: Cards) -> None:
        hands = [*self.hands]
        hands[seat] = hand
        self.hands = tuple(hands)

    def take_out(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        place = hand.index(card)
        self.set_hand(seat, hand[:place] + hand[place + 1 :])

    def take(self, seat: int, count: int, cause: DrawCause) -> None:
        """A seat takes `count` cards from the stock, or what there is."""
        if len(self.stock) < count and self.can_recycle:
            self.recycle()
        cards, self.stock = self.stock[:count], self.stock[count:]
        self.set_hand(seat, self.hands[seat] + cards)
        self.events += (_drew(seat, len(cards), cause),)

    def recycle(self) -> None:
        setup, buried = self.setup, self.pile[:-1]
        self.stock += shuffled(buried, setup.seed, setup.round_number, self.shuffles)
        self.pile = self.pile[-1:]
        self.shuffles += 1
        self.recycles += 1
        self.events += (Recycled(len(buried)),)

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.phase, self.run, self.debt, self.open_to = Phase.OVER, (), 0, NOTHING
        self.events += (Ended(outcome),)

    def finished(self, legal: tuple[Action, ...]) -> State:
        fields = (
            self.setup, self.seat_rules, self.hands, self.stock, self.pile, self.suit, self.rank,
            self.turn, self.shuffles, self.log + self.events, self.direction, self.phase, self.run,
            self.called, self.debt, self.last_draw, self.passes, self.recycles, self.outcome,
            self.open_to, self.given_up, self.progress, legal,
        )  # fmt: skip
        return tuple.__new__(State, fields)  # `State._make`, without its checks
