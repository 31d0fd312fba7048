"""What speaks for an action, from what the player can see.

A network has no reasons to give, so these are facts of the position that favor its choice.
For a play, each function below yields the facts of one sort, and the most telling one leads.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ..bots.clues import Position, unseen_cards
from ..bots.tactics import NEARLY_OUT, answering_seat, hand_after, seat_at, shortest_rival
from ..engine import CALL, DRAW, Action, Card, Phase, Suit, View
from ..engine.rules import DEBTS

FEW_UNSEEN = 4
MANY_POINTS = 7


@dataclass(frozen=True)
class Fact:
    kind: str
    """Its key in assets/text/advice.toml."""
    count: int = 0
    card: Card | None = None
    suit: Suit | None = None
    seat: int = 0
    held: int = 0
    """How many cards `seat` has."""


Reason = tuple[Fact, ...]
"""A fact, and sometimes a second that supports it."""


def reasons_for(position: Position, action: Action) -> tuple[Reason, ...]:
    """The most telling first. The last names no player, so it is short whatever their names."""
    view = position.view
    if action is CALL:
        return ((Fact("call"),),)
    if action.card:
        return tuple(_Play(position, action, action.card).reasons())
    return tuple((fact,) for fact in (_for_drawing if action is DRAW else _for_passing)(view))


def _about(view: View, seat: int, kind: str, count: int = 0) -> Fact:
    return Fact(kind, count, seat=seat, held=view.counts[seat])


def _for_drawing(view: View) -> Iterator[Fact]:
    playable, rival, is_wild = view.playable, shortest_rival(view), view.own_rules.is_wild
    if view.debt:
        yield Fact("take_and_keep", view.debt, playable[0]) if playable else Fact("take", view.debt)
    elif not playable:
        yield Fact("must_draw")
    elif all(map(is_wild, playable)):
        yield Fact("draw_saves_wild", card=playable[0])
    else:
        if view.counts[rival] <= NEARLY_OUT:
            yield _about(view, rival, "draw_to_stop")
        if not any(map(is_wild, view.hand)) and any(map(is_wild, unseen_cards(view))):
            yield Fact("draw_for_wild")
        yield Fact("draw_widens", len(playable))


def _for_passing(view: View) -> Iterator[Fact]:
    if view.playable:
        yield Fact("pass_keeps", card=view.playable[0])
    else:
        yield Fact("pass_drawn" if view.phase is Phase.DRAWN else "pass_no_stock")


class _Play:
    def __init__(self, position: Position, action: Action, card: Card) -> None:
        self.view, self.clues = view, _ = position
        self.card, self.own = card, view.own_rules
        self.suit = action.suit_after or view.suit
        self.kept = hand_after(view, card)
        self.plain = [held for held in self.kept if not self.own.is_wild(held)]
        self.follow_ups = sum(held.suit is self.suit for held in self.plain)
        self.others = [other for other in view.playable if other is not card]
        self.answering = answering_seat(view, card)

    def _fact(self, kind: str, count: int = 0, seat: int = 0) -> Fact:
        return Fact(kind, count, self.card, self.suit, seat)

    def reasons(self) -> Iterator[Reason]:
        if not self.kept:
            yield (Fact("wins"),)
        if len(self.view.legal) == 1:
            yield (Fact("only_card"),)
        for effect in self._effect():
            if self.follow_ups:
                yield effect, self._fact("keeps_to_follow", self.follow_ups)
            yield (effect,)
        supports = list(self._support())
        naming_or_shape = self._naming() if self.own.is_wild(self.card) else self._shape()
        for lead in chain(self._points(), naming_or_shape):
            yield from ((lead, support) for support in supports)
            yield (lead,)

    def _effect(self) -> Iterator[Fact]:
        view, effect = self.view, self.view.rules.card_effects.get(self.card)
        next_seat = seat_at(view, 1)
        if view.debt:
            yield _about(view, next_seat, "passes_debt")
        elif effect in DEBTS:
            if view.counts[next_seat] <= NEARLY_OUT:
                yield _about(view, next_seat, "makes_leader_owe", DEBTS[effect])
            yield _about(view, next_seat, "makes_owe", DEBTS[effect])
        elif effect and self.answering == view.seat:
            yield Fact("another_turn")
        elif effect and next_seat == shortest_rival(view):
            yield _about(view, next_seat, "skips" if effect == "skip" else "turns_away")

    def _points(self) -> Iterator[Fact]:
        view, rival, points = self.view, shortest_rival(self.view), self.own.penalty(self.card)
        cheaper = [self.own.penalty(other) < points for other in self.others]
        if cheaper and all(cheaper) and points >= MANY_POINTS:
            if view.rules.counts_points and view.counts[rival] <= NEARLY_OUT:
                yield _about(view, rival, "sheds_in_time", points)
            if not view.stock_count and not view.recycles_left:
                yield Fact("sheds_for_block", points)

    def _naming(self) -> Iterator[Fact]:
        if self.follow_ups:
            yield self._fact("names_held", self.follow_ups)
        if not self.plain:
            yield Fact("only_wilds_left")
        yield self._fact("names")

    def _shape(self) -> Iterator[Fact]:
        if self.follow_ups:
            yield self._fact("keeps_more", self.follow_ups)
        if self.suit is not self.view.suit:
            yield self._fact("changes_suit")
        if any(held.rank == self.card.rank for held in self.plain):
            yield self._fact("keeps_rank")
        if not any(held.suit is self.suit for held in self.kept):
            yield self._fact("sheds_lone_card")
        yield Fact("down_to", len(self.kept))

    def _support(self) -> Iterator[Fact]:
        """Why the card is hard to follow, or what it lets the hand keep."""
        view, rival = self.view, self.answering
        if self.card in view.rules.card_effects:
            return
        reading = self.clues.readings[rival]
        if reading.drew_on is self.suit:
            yield self._fact("drew_on", seat=rival)
        if reading.named is view.suit and self.suit is not view.suit:
            yield Fact("asked_for", suit=view.suit, seat=rival)
        unseen = sum(card.suit is self.suit for card in unseen_cards(view))
        if unseen <= FEW_UNSEEN:
            yield self._fact(("none_unseen", "one_unseen", "few_unseen")[min(unseen, 2)], unseen)
        wilds = [other for other in self.others if self.own.is_wild(other)]
        if wilds and not self.own.is_wild(self.card):
            yield Fact("saves_wild", card=wilds[0])
        # A pair in two suits is a way from one to the other, so it is worth not breaking.
        for other in self.others:
            pair = [held for held in self.plain if held.rank == other.rank]
            if other.rank != self.card.rank and len({held.suit for held in pair}) > 1:
                yield Fact("saves_pair", len(pair), other)
