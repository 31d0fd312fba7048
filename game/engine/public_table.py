"""The one fold over a round's log: how the table stood after each event, as anyone saw it."""

from collections.abc import Sequence
from copy import copy

from . import events
from .cards import Card, Suit
from .events import Event
from .rules import DEBTS, Effect, Rules
from .seat_rules import SeatRules
from .views import View


class PublicTable:
    """Give `note` each event in turn. Fields that share a name with a state's mean the same."""

    def __init__(
        self, rules: Rules, counts: Sequence[int], seat_rules: Sequence[SeatRules]
    ) -> None:
        self.rules, self.counts, self.seat_rules = rules, [*counts], tuple(seat_rules)
        self.pile: tuple[Card, ...] = ()
        """As much of it as has been noted."""
        self.suit: Suit | None = None
        self.rank: str | None = None
        self.last_draw: Effect | None = None
        self.owing = self.stopped = False
        self.top_player: int | None = None
        """Who played the top card."""
        self.run_length = 0
        """How many cards they have laid, until something shows that their turn is over."""

    @classmethod
    def before(cls, view: View, latest: Sequence[Event]) -> PublicTable:
        """As it stood before the `latest` events of the view's log."""
        table = cls(view.rules, view.counts, view.seat_rules)
        for event in reversed(latest):
            if type(event) is events.Played:
                table.counts[event.seat] += 1
            elif type(event) is events.Drew and event.cause != "trade":
                table.counts[event.seat] -= event.count
            elif type(event) is events.ReachedLevel:
                table._set_level(event.seat, event.level + 1)
            elif type(event) is events.Swapped or type(event) is events.Rotated:
                givers = events.givers(event, view.rules.players)
                table.counts = [table.counts[givers.index(seat)] for seat in range(len(givers))]
        return table

    def copy(self) -> PublicTable:
        twin = copy(self)
        twin.counts = [*self.counts]
        return twin

    def note(self, event: Event) -> None:
        # Searches note millions of events, and this is twice as quick as `match`.
        if type(event) is events.Played:
            self._note_play(event)
        elif type(event) is events.Drew:
            if event.cause != "trade":  # which only replaces cards
                self.counts[event.seat] += event.count
            if event.cause not in ("missed_call", "caught"):
                self.owing, self.run_length = False, 0
        elif type(event) in _AFTER_A_TURN:
            self.owing, self.run_length = type(event) is events.Owed, 0
            self.stopped = type(event) is events.FacedSkip
        elif type(event) is events.ReachedLevel:
            self._set_level(event.seat, event.level)
        elif type(event) is events.Recycled:
            self.pile = self.pile[-1:]
        elif type(event) is events.Opened:
            self.pile, self.suit, self.rank = (event.card,), event.card.suit, event.card.rank
            if self.rules.opening_acts and self.rules.card_effects.get(event.card) in DEBTS:
                self.last_draw = self.rules.card_effects[event.card]
        elif type(event) is events.Swapped or type(event) is events.Rotated:
            self.counts = [self.counts[giver] for giver in events.givers(event, len(self.counts))]
            self.run_length = 0

    def _note_play(self, event: events.Played) -> None:
        seat, card = event.seat, event.card
        self.counts[seat] -= 1
        self.pile += (card,)
        self.suit = event.named or card.suit or self.suit
        self.rank = None if event.named else card.rank
        self.run_length = self.run_length + 1 if seat == self.top_player else 1
        self.top_player, self.owing, self.stopped = seat, False, False
        if (effect := self.rules.of_seat(seat).card_effects.get(card)) in DEBTS:
            self.last_draw = effect

    def _set_level(self, seat: int, level: int) -> None:
        own = self.rules.of_seat(seat).seat_rules(level)
        self.seat_rules = (*self.seat_rules[:seat], own, *self.seat_rules[seat + 1 :])


_AFTER_A_TURN = {
    events.Passed,
    events.Stopped,
    events.Owed,
    events.Skipped,
    events.WentAgain,
    events.FacedSkip,
    events.JumpedIn,
}
