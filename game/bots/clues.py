"""What the public moves say about each hand."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from ..engine import Card, Event, PublicTable, View, events
from ..engine.rules import MOVING_HANDS
from .kinds import (
    ANY,
    Kinds,
    answering_a_debt,
    barred_as_last,
    fitting,
    kinds_of,
    of_rank,
    shed_before,
    skips,
    tally,
    wild_kinds,
)
from .memory import remembered_cards
from .reading import Reading

MEMORY = 300
"""How many of the latest events a computer reads, so that it is quick however long the round."""


_AFTER_A_RUN = (events.Owed, events.Skipped, events.WentAgain, events.FacedSkip, events.JumpedIn)


class Clues:
    """A reading of every hand, kept up to date event by event."""

    def __init__(self, table: PublicTable) -> None:
        """For hands of which nothing is known yet."""
        self.readings = [Reading((ANY,) * count, (ANY,) * count) for count in table.counts]
        self._table, self._rules = table, table.rules
        self._stock, self._jumped = ANY, False
        self._run: events.Played | None = None
        """The last play, for as long as more of its rank may follow."""

    @classmethod
    def of(cls, view: View) -> Clues:
        remembered = view.log[-MEMORY:]
        clues = cls(PublicTable.before(view, remembered))
        clues.note(remembered, in_a_run=bool(view.run))
        return clues

    def copy(self) -> Clues:
        twin = copy(self)
        twin.readings = [reading.copy() for reading in self.readings]
        twin._table = self._table.copy()
        return twin

    def as_seen_by(self, view: View) -> Clues:
        """With what this seat remembers of the hands that it has given away."""
        if not view.given_away:
            return self
        twin = self.copy()
        for reading, cards in zip(twin.readings, remembered_cards(view, MEMORY), strict=True):
            reading.holds(cards)
        return twin

    def note(self, happened: Iterable[Event], in_a_run: bool = False) -> None:
        """`in_a_run` says whether a run is still going on after these events."""
        for event in happened:
            if type(event) is events.Played:
                self._note_play(event)
            elif type(event) is events.Drew:
                self._note_draw(event)
            elif type(event) is events.Passed:
                self._end_run()
                self.readings[event.seat].lacks(self._playable(event.seat))
            elif type(event) in _AFTER_A_RUN:
                self._end_run()
            elif type(event) in (events.Stopped, events.Exposed):
                self._run = None
            elif type(event) is events.Swapped or type(event) is events.Rotated:
                givers = events.givers(event, len(self.readings))
                self.readings = [self.readings[giver] for giver in givers]
            elif type(event) is events.ReachedLevel:
                self.readings[event.seat].named = self._run = None
            elif type(event) is events.Recycled:
                self._note_recycling(event)
            self._jumped = type(event) is events.JumpedIn
            self._table.note(event)
        if not in_a_run:
            self._end_run()

    def _playable(self, seat: int) -> Kinds:
        """The kinds that the seat could start its turn with."""
        table = self._table
        if table.owing:
            rules = self._rules.of_seat(seat)
            return self._unless_barred(seat, answering_a_debt(rules, table.last_draw))
        if table.stopped:
            return self._unless_barred(seat, skips(self._rules.of_seat(seat)))
        if table.suit is None:
            return 0  # the top card was played too long ago to be remembered
        own = self._table.seat_rules[seat]
        kinds = fitting(self._rules.deck, own, table.suit, table.rank)
        if not (table.rank or self._rules.wild_on_wild):
            kinds &= ~wild_kinds(self._rules.deck, own)
        return self._unless_barred(seat, kinds)

    def _unless_barred(self, seat: int, kinds: Kinds) -> Kinds:
        if self._rules.plain_finish and len(self.readings[seat].possible) == 1:
            return kinds & ~barred_as_last(self._rules.of_seat(seat), self._table.seat_rules[seat])
        return kinds

    def _note_play(self, event: events.Played) -> None:
        rules, seat, card = self._rules.of_seat(event.seat), event.seat, event.card
        reading, passed_over = self.readings[seat], 0
        if not (self._run and self._run.seat == seat) and not self._jumped:
            self._end_run()
            sooner = shed_before(rules.deck, self._table.seat_rules[seat], card)
            passed_over = self._playable(seat) & sooner
        reading.plays(card, passed_over)
        reading.named = event.named or reading.named

        may_go_on = rules.has_runs and rules.card_effects.get(card) not in MOVING_HANDS
        self._run = event if may_go_on and not event.named else None
        if reading.drew_on is (event.named or card.suit):
            reading.drew_on = None

    def _end_run(self) -> None:
        """A run that its player didn't stop has used up their cards of its rank."""
        if self._run:
            seat, rank = self._run.seat, of_rank(self._rules.deck, self._run.card.rank)
            self.readings[seat].lacks(self._unless_barred(seat, rank))
            self._run = None

    def _note_draw(self, event: events.Drew) -> None:
        reading = self.readings[event.seat]
        if event.cause == "turn":
            self._end_run()
            reading.lacks(self._playable(event.seat))
            reading.gains((self._stock,))
            reading.drew_on, reading.named = self._table.suit, None
            return
        if event.cause == "debt" and self._table.owing:
            reading.seems_to_lack(self._playable(event.seat))

        # Several cards at once may come partly from the old stock and partly from a new one.
        reading.gains((ANY,) * event.count)
        reading.drew_on = None

    def _note_recycling(self, event: events.Recycled) -> None:
        recycled = Counter(self._table.pile[:-1])
        self._stock = kinds_of(recycled) if recycled.total() == event.count else ANY
        pack, packs = self._rules.pack, self._rules.packs
        in_no_hand = kinds_of(card for card in recycled if recycled[card] == pack[card] * packs)
        for reading in self.readings:
            reading.lacks(in_no_hand)


class Position(NamedTuple):
    view: View
    clues: Clues

    @classmethod
    def of(cls, view: View) -> Position:
        return cls(view, Clues.of(view).as_seen_by(view))


def unseen_cards(view: View) -> list[Card]:
    """The cards in the other hands and the stock, in deck order."""
    rules, seen = view.rules, tally(view.hand + view.pile)
    packs = rules.packs
    return [
        card for card, count in rules.pack.items() for _ in range(count * packs - seen[card.order])
    ]
