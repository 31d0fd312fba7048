"""What speaks for a move, from what the player can see.

A network has no reasons to give, so these are facts of the position that favor its choice.
For a play, each function below yields the facts of one sort, and the most telling one leads.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ..bots.clues import MEMORY, Position, unseen_cards
from ..bots.memory import remembered_cards
from ..bots.moves import answering_seat, wins
from ..bots.tactics import NEARLY_OUT, cards_to_go, hand_after, leading_rival, seat_at
from ..engine import CHALLENGE, DRAW, Card, Move, Phase, Suit, View
from ..engine.turns import LOST_CHALLENGE_PENALTY

FEW_UNSEEN = 4
MANY_POINTS = 7
_WHY_ONLY_A_PASS = {
    Phase.DRAWN: "pass_drawn",
    Phase.PAID: "pass_drawn",
    Phase.STOPPED: "pass_stopped",
}


@dataclass(frozen=True)
class Fact:
    kind: str
    """Its message is in advice.ftl."""
    count: int = 0
    card: Card | None = None
    suit: Suit | None = None
    seat: int = 0
    held: int = 0
    """How many cards `seat` has."""


Reason = tuple[Fact, ...]
"""A fact, and sometimes a second that supports it."""

FOR_CALLING: tuple[Reason, ...] = ((Fact("call"),),)


def reasons_for(position: Position, move: Move) -> tuple[Reason, ...]:
    """The most telling first. The last names no player, so it is short whatever their names."""
    view = position.view
    if move.givers and not wins(view, move):
        facts = _for_moving_hands(view, move)
    elif move.cards:
        return tuple(_Play(position, move).reasons())
    elif move.actions[0] is CHALLENGE:
        facts = _for_challenging(view)
    elif move.actions[0] is DRAW:
        facts = _for_drawing(view)
    else:
        facts = _for_stopping(view) if view.run else _for_passing(view)
    return tuple((fact,) for fact in facts)


def facts_of(position: Position, move: Move) -> Iterator[Fact]:
    """All that can be said for a move, the most telling first."""
    if move.cards and not move.givers:
        return _Play(position, move).facts()
    return (fact for (fact,) in reasons_for(position, move))


def _nearly_out(view: View, seat: int) -> bool:
    return cards_to_go(view, seat) <= NEARLY_OUT


def _about(view: View, seat: int, kind: str, count: int = 0) -> Fact:
    return Fact(kind, count, seat=seat, held=view.counts[seat])


def _for_moving_hands(view: View, move: Move) -> Iterator[Fact]:
    giver, left = move.givers[view.seat], len(view.hand) - len(move.cards)
    if view.counts[giver] < left:
        yield _about(view, giver, "takes_shorter_hand", left - view.counts[giver])
    yield Fact("new_hand", held=view.counts[giver])


def _for_challenging(view: View) -> Iterator[Fact]:
    doubted = view.open_to.challenge
    assert doubted
    if any(card.suit is doubted.suit for card in remembered_cards(view, MEMORY)[doubted.seat]):
        yield Fact("known_bluff", suit=doubted.suit, seat=doubted.seat)
    yield Fact("may_be_a_bluff", suit=doubted.suit)


def _for_drawing(view: View) -> Iterator[Fact]:
    playable, rival, is_wild = view.playable, leading_rival(view), view.own_rules.is_wild
    if CHALLENGE in view.legal and not playable:
        yield Fact("challenge_risks_more", view.debt + LOST_CHALLENGE_PENALTY)
    elif view.debt:
        yield Fact("take_and_keep", view.debt, playable[0]) if playable else Fact("take", view.debt)
    elif not playable:
        last, *others = view.hand
        fits = view.own_rules.fits(last, view.suit, view.rank)
        if fits and not others and view.rules.bars_finish(last, view.own_rules):
            yield Fact("cannot_finish", card=last)
        yield Fact("must_draw")
    elif all(map(is_wild, playable)):
        yield Fact("draw_saves_wild", card=playable[0])
    else:
        if _nearly_out(view, rival):
            yield _about(view, rival, "draw_to_stop")
        if not any(map(is_wild, view.hand)) and any(map(is_wild, unseen_cards(view))):
            yield Fact("draw_for_wild")
        yield Fact("draw_widens", len(playable))


def _for_passing(view: View) -> Iterator[Fact]:
    if view.playable:
        yield Fact("pass_keeps", card=view.playable[0])
    else:
        yield Fact(_WHY_ONLY_A_PASS.get(view.phase, "pass_no_stock"))


def _for_stopping(view: View) -> Iterator[Fact]:
    """Why to end a run with a card of its rank still in the hand."""
    kept, is_wild = view.playable, view.own_rules.is_wild
    if view.debt and all(view.rules.card_effects.get(card) == "cancel" for card in kept):
        yield Fact("stop_before_cancel", view.debt, kept[0])
    follow_ups = sum(card.suit is view.suit and not is_wild(card) for card in view.hand)
    if follow_ups and all(card.suit is not view.suit for card in kept):
        yield Fact("stop_in_suit", follow_ups, suit=view.suit)
    yield Fact("stop_keeps", card=kept[0])


class _Play:
    def __init__(self, position: Position, move: Move) -> None:
        self.view, self.clues = view, _ = position
        self.move, self.card, self.suit, self.own = move, move.cards[0], move.suit, view.own_rules
        self.kept = hand_after(view, move.cards)
        self.plain = [held for held in self.kept if not self.own.is_wild(held)]
        self.follow_ups = sum(held.suit is self.suit for held in self.plain)
        self.others = [other for other in view.playable if other not in move.cards]

    def _fact(self, kind: str, count: int = 0, seat: int = 0) -> Fact:
        return Fact(kind, count, self.card, self.suit, seat)

    def reasons(self) -> Iterator[Reason]:
        return self._for_a_run() if len(self.move.cards) > 1 else self._for_one_card()

    def facts(self) -> Iterator[Fact]:
        alone = len(self.move.cards) == 1
        if not (alone and self.kept):
            yield next(self.reasons())[0]
        if not self.kept:
            return
        naming_or_shape = self._naming() if self.own.is_wild(self.card) else self._shape()
        shape = [*(naming_or_shape if alone else self._following())]
        weak = [fact for fact in shape if fact.kind in ("changes_suit", "down_to")]
        yield from chain(self._effect(), self._ending() if alone else (), self._saving_a_wild())
        yield from (fact for fact in shape if fact not in weak)
        yield from chain(self._hard_to_follow(), self._saving_a_pair(), self._scarce_rank(), weak)
        yield Fact("down_to", len(self.kept))

    def _for_a_run(self) -> Iterator[Reason]:
        length = len(self.move.cards)
        if not self.kept:
            yield (self._fact("run_wins" if wins(self.view, self.move) else "run_empties", length),)
        is_of_one_rank = len({card.rank for card in self.move.cards}) == 1
        run = self._fact("run" if is_of_one_rank else "sequence", length)
        yield from ((run, support) for support in chain(self._effect(), self._following()))
        yield (run,)

    def _for_one_card(self) -> Iterator[Reason]:
        if not self.kept:
            won = wins(self.view, self.move)
            yield (Fact("wins") if won else Fact("next_level", self.own.level - 1),)
            return
        if len(self.view.legal) == 1:
            yield (Fact("only_card"),)
        for effect in self._effect():
            yield from ((effect, support) for support in self._following())
            yield (effect,)
        supports = list(self._support())
        naming_or_shape = self._naming() if self.own.is_wild(self.card) else self._shape()
        for lead in chain(self._ending(), naming_or_shape):
            yield from ((lead, support) for support in supports)
            yield (lead,)

    def _following(self) -> Iterator[Fact]:
        if self.follow_ups:
            yield self._fact("keeps_to_follow", self.follow_ups)

    def _effect(self) -> Iterator[Fact]:
        view, move, next_seat = self.view, self.move, seat_at(self.view, 1)
        cancels = "cancel" in map(view.rules.card_effects.get, move.cards)
        if wins(view, move):
            return
        if view.phase is Phase.OWING and not cancels:
            yield _about(view, move.turn, "passes_debt")
        elif move.debt:
            if _nearly_out(view, move.turn):
                yield _about(view, move.turn, "makes_leader_owe", move.debt)
            yield _about(view, move.turn, "makes_owe", move.debt)
        elif view.phase is Phase.OWING:
            yield Fact("cancels", view.debt)
        elif move.stops:
            yield _about(view, move.turn, "stops")
        elif move.turn == view.seat:
            yield Fact("another_turn")
        elif move.turn != next_seat == leading_rival(view):
            kind = "skips" if move.direction == view.direction else "turns_away"
            yield _about(view, next_seat, kind)

    def _ending(self) -> Iterator[Fact]:
        """Why the card is better gone before the round ends."""
        view, rival, points = self.view, leading_rival(self.view), self.own.penalty(self.card)
        if view.rules.bars_finish(self.card, self.own) and len(self.kept) <= NEARLY_OUT:
            yield Fact("sheds_barred_card")
        cheaper = [self.own.penalty(other) < points for other in self.others]
        if cheaper and all(cheaper) and points >= MANY_POINTS:
            if view.rules.counts_points and _nearly_out(view, rival):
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
        if any(held.rank == self.card.rank and held.suit is not self.suit for held in self.plain):
            yield self._fact("keeps_rank")
        if not any(held.suit is self.suit for held in self.kept):
            yield self._fact("sheds_lone_card")
        yield Fact("down_to", len(self.kept))

    def _support(self) -> Iterator[Fact]:
        """Why the card is hard to follow, or what it lets the hand keep."""
        rival = answering_seat(self.view, self.move)
        if not (self.card in self.view.rules.card_effects or rival == self.view.seat):
            yield from chain(self._hard_to_follow(), self._saving_a_wild(), self._saving_a_pair())

    def _hard_to_follow(self) -> Iterator[Fact]:
        view, rival = self.view, answering_seat(self.view, self.move)
        reading = self.clues.readings[rival]
        # Once hands have moved, a clue may be from whoever held the hand before.
        is_theirs = rival != view.seat and not view.given_away
        if is_theirs and reading.drew_on is self.suit:
            yield self._fact("drew_on", seat=rival)
        if is_theirs and reading.named is view.suit and self.suit is not view.suit:
            yield Fact("asked_for", suit=view.suit, seat=rival)
        unseen = sum(card.suit is self.suit for card in unseen_cards(view))
        if unseen <= FEW_UNSEEN:
            yield self._fact(("none_unseen", "one_unseen", "few_unseen")[min(unseen, 2)], unseen)

    def _scarce_rank(self) -> Iterator[Fact]:
        if self.move.rank:
            unseen = sum(card.rank == self.card.rank for card in unseen_cards(self.view))
            yield self._fact("rank_is_scarce", unseen)

    def _saving_a_wild(self) -> Iterator[Fact]:
        wilds = [other for other in self.others if self.own.is_wild(other)]
        if wilds and not self.own.is_wild(self.card):
            yield Fact("saves_wild", card=wilds[0])

    def _saving_a_pair(self) -> Iterator[Fact]:
        """A pair in two suits is a way from one to the other, so it is worth not breaking."""
        for other in self.others:
            pair = [held for held in self.plain if held.rank == other.rank]
            if other.rank != self.card.rank and len({held.suit for held in pair}) > 1:
                yield Fact("saves_pair", len(pair), other)
