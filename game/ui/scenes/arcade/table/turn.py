"""The turn that the player is putting together. Nothing is sent until it is whole."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from .....engine import DRAW, Action, Card, Suit, View
from .....engine.actions import trade, trick
from .....engine.chain_moves import (
    Forecast,
    answers,
    chain_actions,
    chain_table,
    counted,
    forecast,
    may_follow,
)
from .....engine.chains.parts import HOST
from .....engine.chains.score import Beat

Step = Literal["laying", "naming", "trading", "aiming", "becoming", "confirming"]
"""The last three are a trick's: choosing its card, what that becomes, or just to use it."""


class Turn:
    def __init__(self, seen: View, submit: Callable[[Sequence[Action]], object]) -> None:
        self.seen, self._submit = seen, submit
        self.step: Step = "laying"
        self.laid: list[Card] = []
        self.marked: list[Card] = []
        """To be traded, or else the one card that a trick is to change."""
        self.trick: str | None = None

    @property
    def in_hand(self) -> list[Card]:
        return [*(Counter(self.seen.hand) - Counter(self.laid)).elements()]

    def takes(self, card: Card) -> bool:
        """Whether a card in the hand can be chosen now."""
        if self.step == "laying":
            return may_follow(self.seen, self.laid, card)
        if self.step == "aiming":
            return not self.aims_at_the_host and card in self.subjects()
        return self.step == "trading"

    def choose(self, card: Card, is_marked: bool = False) -> None:
        if self.step == "laying":
            self.laid.append(card)
        elif is_marked:
            self.marked.remove(card)
        else:
            self.marked.append(card)
        if self.step in ("aiming", "becoming"):
            self.step = "becoming"
            self._use_the_trick_if_settled()

    def take_back(self, to: int = -1) -> None:
        del self.laid[to:]
        self.step = "laying"

    def cancel(self) -> bool:
        """Go back one step, and say whether there was one."""
        if self.step == "laying" and not self.laid:
            return False
        if self.step == "laying":
            self.take_back()
        self.step, self.marked, self.trick = "laying", [], None
        return True

    # A chain

    @property
    def beats(self) -> tuple[Beat, ...]:
        return counted(self.seen, tuple(self.laid), self.seen.counts[HOST]) if self.laid else ()

    @property
    def ends_on_a_wild(self) -> bool:
        return bool(self.laid) and self.seen.own_rules.is_wild(self.laid[-1])

    def forecast(self, named: Suit | None = None) -> Forecast:
        seen = self.seen
        return forecast(seen, self.laid[-1], named, seen.exposed[HOST], seen.counts[HOST])

    @property
    def lets_the_host_out(self) -> bool:
        """Whether ending the turn with the pile as it lies would."""
        seen = self.seen
        named, shown = None if seen.rank else seen.suit, seen.exposed[HOST]
        is_awake = not chain_table(seen)[1].naps
        return is_awake and seen.counts[HOST] == 1 and bool(answers(seen, seen.top, named, shown))

    def play(self, named: Suit | None = None) -> None:
        self._submit(chain_actions(self.laid, named))

    # A trade

    @property
    def may_trade(self) -> bool:
        return any(action.kind == "trade" for action in self.seen.legal)

    def begin_a_trade(self) -> None:
        self.step, self.laid = "trading", []

    def trade(self) -> None:
        redraw = (trick(self.trick, ()),) if self.trick else ()
        self._submit((*redraw, *map(trade, self.marked), DRAW))

    # A trick

    def ways_to_use(self, name: str | None) -> list[Action]:
        chosen = tuple(self.marked) if name == self.trick else ()
        legal = (action for action in self.seen.legal if name and action.trick == name)
        return [action for action in legal if action.subjects[: len(chosen)] == chosen]

    def subjects(self) -> list[Card]:
        """The cards among which the trick's next choice lies."""
        return [*dict.fromkeys(a.subjects[len(self.marked)] for a in self.ways_to_use(self.trick))]

    @property
    def aims_at_the_host(self) -> bool:
        return self.step == "aiming" and self.trick == "pickpocket"

    def begin_a_trick(self, name: str) -> None:
        self.trick, self.laid, self.marked = name, [], []
        needs_a_card = self.ways_to_use(name)[0].subjects
        self.step = "trading" if name == "redraw" else "aiming" if needs_a_card else "confirming"

    def use_the_trick(self) -> None:
        self._submit(self.ways_to_use(self.trick)[:1])

    def _use_the_trick_if_settled(self) -> None:
        if not self.ways_to_use(self.trick)[1:]:
            self.use_the_trick()
