"""What the public moves say about each hand.

Each hidden card is tracked as the set of kinds that it could be. Someone who draws on hearts
holds no hearts, so hearts leave all their sets, and the card that they draw gets a full one.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ..engine import DECKS, Card, Event, Rules, SeatRules, Suit, View, play
from ..engine.events import Drew, Opened, Owed, Passed, Played, Recycled
from .normal import costliest_first

Kinds = int
"""A set of kinds of card, as bits: a card's bit is its `order`."""

HiddenCards = tuple[Kinds, ...]

ANY: Kinds = 2**64 - 1


def kinds_of(cards: Iterable[Card]) -> Kinds:
    return sum({1 << card.order for card in cards})


@cache
def fitting(deck: str, own: SeatRules, suit: Suit, rank: str) -> Kinds:
    return kinds_of(card for card in DECKS[deck].pack if own.fits(card, suit, rank))


@cache
def shed_before(deck: str, own: SeatRules, card: Card) -> Kinds:
    """The kinds that a player who sheds points and saves wilds would play sooner than `card`."""
    place = costliest_first(own, card)
    return kinds_of(other for other in DECKS[deck].pack if costliest_first(own, other) < place)


@cache
def copies(deck: str) -> bytes:
    """How many of each kind the deck has."""
    return bytes(DECKS[deck].pack.values())


def tally(deck: str, cards: Iterable[Card]) -> bytes:
    """How many of each kind are among `cards`."""
    counts = bytearray(len(DECKS[deck].pack))
    for card in cards:
        counts[card.order] += 1
    return bytes(counts)


def _excluding(cards: HiddenCards, kinds: Kinds) -> HiddenCards:
    kept = ~kinds
    return tuple([card & kept for card in cards])


def _after_playing(cards: HiddenCards, played: Card) -> HiddenCards | None:
    """`cards` less one that could be `played`, or None if none could."""
    bit = 1 << played.order
    # The oldest card is the one known best. Giving up that one never claims too much of the rest.
    for place, kinds in enumerate(cards):
        if kinds & bit:
            return cards[:place] + cards[place + 1 :]
    return None


@dataclass(slots=True)
class Reading:
    """One hand as the other seats see it, oldest card first."""

    possible: HiddenCards
    """Supposing that the player draws or passes only for want of a play."""
    likely: HiddenCards
    """Supposing also the common habit of playing the costliest card first and wilds last."""
    bluffs: int = 0
    """How often a play has disproved `possible`."""
    surprises: int = 0
    """How often a play has disproved `likely`."""
    named: Suit | None = None
    """The suit that the player last named, unless they have drawn since."""
    drew_on: Suit | None = None
    """The suit that the player last drew on, unless they have played it or taken a debt since."""

    def lacks(self, kinds: Kinds) -> None:
        self.possible = _excluding(self.possible, kinds)
        self.likely = _excluding(self.likely, kinds)

    def gains(self, cards: HiddenCards) -> None:
        self.possible += cards
        self.likely += cards

    def plays(self, card: Card, passed_over: Kinds) -> None:
        possible = _after_playing(self.possible, card)
        if possible is None:
            self.bluffs += 1
            possible = (ANY,) * (len(self.possible) - 1)
        likely = _after_playing(self.likely, card)
        if likely is None:
            self.surprises += 1
        self.possible = possible
        self.likely = possible if likely is None else _excluding(likely, passed_over)


class Clues:
    """A reading of every hand, kept up to date event by event. It never looks at a drawn card."""

    def __init__(self, rules: Rules) -> None:
        dealt = (ANY,) * rules.hand_size
        self.readings = [Reading(dealt, dealt) for _ in range(rules.players)]
        self._deck, self._seat_rules = rules.deck, rules.seat_rules()
        self._pile: tuple[Card, ...] = ()
        self._suit = rules.suits[0]
        self._stock = ANY
        self._debt = False

    @classmethod
    def of(cls, view: View) -> "Clues":
        clues = cls(view.rules)
        clues.note(view.log)
        for reading, count in zip(clues.readings, view.counts, strict=True):
            # A position that was set up rather than played has no history to read.
            if len(reading.possible) != count:
                reading.possible = reading.likely = (ANY,) * count
        return clues

    def copy(self) -> "Clues":
        twin = copy(self)
        twin.readings = [replace(reading) for reading in self.readings]
        return twin

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Played:
                self._note_play(event)
            elif type(event) is Drew:
                self._note_draw(event)
            elif type(event) is Passed:
                self.readings[event.seat].lacks(self._fitting())
            elif type(event) is Owed:
                self._debt = True
            elif type(event) is Recycled:
                self._note_recycling()
            elif type(event) is Opened:
                self._pile = (event.card,)
                self._suit = event.card.suit or self._suit

    def _fitting(self) -> Kinds:
        return fitting(self._deck, self._seat_rules, self._suit, self._pile[-1].rank)

    def _note_play(self, event: Played) -> None:
        reading, card = self.readings[event.seat], event.card
        passed_over = self._fitting() & shed_before(self._deck, self._seat_rules, card)
        reading.plays(card, 0 if self._debt else passed_over)
        reading.named = event.named or reading.named
        self._pile += (card,)
        self._suit = play(card, event.named).suit_after or self._suit
        if reading.drew_on is self._suit:
            reading.drew_on = None

    def _note_draw(self, event: Drew) -> None:
        reading = self.readings[event.seat]
        if event.cause == "turn":
            reading.lacks(self._fitting())
            reading.gains((self._stock,))
            reading.drew_on, reading.named = self._suit, None
        else:
            # Several cards at once may come partly from the old stock and partly from a new one.
            reading.gains((ANY,) * event.count)
            reading.drew_on = None
            self._debt = self._debt and event.cause != "debt"

    def _note_recycling(self) -> None:
        recycled, self._pile = self._pile[:-1], self._pile[-1:]
        self._stock = kinds_of(recycled)
        counts, in_deck = tally(self._deck, recycled), copies(self._deck)
        in_no_hand = kinds_of(c for c in recycled if counts[c.order] == in_deck[c.order])
        for reading in self.readings:
            reading.lacks(in_no_hand)


class Position(NamedTuple):
    view: View
    clues: Clues
    """All that is needed of the past, so the view's own log may be left empty."""

    @classmethod
    def of(cls, view: View) -> "Position":
        return cls(view, Clues.of(view))


def unseen_cards(view: View) -> list[Card]:
    """The cards in the other hands and the stock, in deck order."""
    deck = view.rules.deck
    seen = tally(deck, view.hand + view.pile)
    return [
        card
        for card, in_deck, gone in zip(DECKS[deck].pack, copies(deck), seen, strict=True)
        for _ in range(in_deck - gone)
    ]
