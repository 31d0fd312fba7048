"""One true sentence in favor of an action, from what the player can see.

A network has no reasons to give, so these are facts of the position that speak for its choice.
For a play, each function below yields the facts of one sort, and the most telling one leads.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from ..bots.clues import Position, unseen_cards
from ..bots.tactics import NEARLY_OUT, answering_seat, hand_after, seat_at, shortest_rival
from ..engine import CALL, DRAW, Action, Card, View
from .wording import counted, number, one_of, plural, rank_of, suit_or_color

MAX_LENGTH = 70
FEW_UNSEEN = 4
MANY_POINTS = 7


def reason_for(position: Position, action: Action, names: Sequence[str]) -> str:
    """
    >>> from game.engine import GAMES, deal, parse_action, view
    >>> seen = view(deal(GAMES["standard"], seed=0), 0)
    >>> reason_for(Position.of(seen), parse_action("JS"), ["You", "Fox"])
    'It is the only card that you can play.'
    """
    view = position.view
    if action is CALL:
        return "Call before you play down to one card, or you draw two."
    if action.card is None:
        sentences = _for_drawing(view, names) if action is DRAW else _for_passing(view)
    else:
        sentences = _Play(position, action, action.card, names).sentences()
    # Only a long name makes a sentence too long, and the last on offer never has a name in it.
    return next(sentence for sentence in sentences if len(sentence) < MAX_LENGTH) + "."


def _playable(view: View) -> list[Card]:
    return list(dict.fromkeys(action.card for action in view.legal if action.card))


def _for_drawing(view: View, names: Sequence[str]) -> Iterator[str]:
    playable, rival = _playable(view), shortest_rival(view)
    if view.debt:
        owed = counted(view.debt, "card")
        if playable:
            yield f"Take the {owed}, and keep your {rank_of(playable[0])} for later"
        yield f"You owe {owed}, and can't pass the debt on"
    elif not playable:
        yield "You have no card that you can play, so draw"
    elif all(card.wild for card in playable):
        yield f"Drawing saves your {rank_of(playable[0])} for when you need it more"
    else:
        if view.counts[rival] <= NEARLY_OUT:
            left = counted(view.counts[rival], "card")
            yield f"{names[rival]} has only {left}: draw for a better way to stop that"
        if not any(card.wild for card in view.hand) and any(c.wild for c in unseen_cards(view)):
            yield "You hold no wild card, and not all of them have been seen"
        yield f"Drawing widens your choice: you can play {counted(len(playable), 'card')} now"


def _for_passing(view: View) -> Iterator[str]:
    if playable := _playable(view):
        yield f"Passing keeps your {playable[0].name} for a better moment"
    elif view.drawn:
        yield "You have drawn and still can't play, so pass"
    else:
        yield "You can't play and there is nothing to draw, so pass"


class _Play:
    def __init__(self, position: Position, action: Action, card: Card, names: Sequence[str]):
        self.view, self.clues = view, _ = position
        self.card, self.names = card, names
        self.suit = action.suit or card.suit or view.suit
        self.kept = hand_after(view, card)
        self.plain = [held for held in self.kept if not held.wild]
        self.follow_ups = sum(held.suit is self.suit for held in self.plain)
        self.others = [other for other in _playable(view) if other is not card]
        self.answering = answering_seat(view, card)

    def sentences(self) -> Iterator[str]:
        if not self.kept:
            yield "Your last card wins the round"
        if len(self.view.legal) == 1:
            yield "It is the only card that you can play"
        for effect in self._effect():
            if self.follow_ups:
                yield f"{effect}, and keeps {counted(self.follow_ups, one_of(self.suit))} to follow"
            yield effect
        for lead in chain(self._points(), self._naming() if self.card.wild else self._shape()):
            for support in self._support():
                yield f"{lead}, and {support}"
            yield lead

    def _holding(self, seat: int) -> str:
        return f"{self.names[seat]}, who has {counted(self.view.counts[seat], 'card')}"

    def _effect(self) -> Iterator[str]:
        view, effect = self.view, self.view.rules.effects.get(self.card)
        next_seat = seat_at(view, 1)
        if view.debt:
            yield f"Passes the debt on to {self._holding(next_seat)}"
        elif effect in ("draw_two", "draw_four"):
            owed = "two" if effect == "draw_two" else "four"
            if view.counts[next_seat] <= NEARLY_OUT:
                yield f"Makes {self._holding(next_seat)}, owe {owed}"
            yield f"Makes {self.names[next_seat]} owe {owed} cards"
        elif effect and self.answering == view.seat:
            yield "Earns you another turn"
        elif effect and next_seat == shortest_rival(view):
            verb = "Skips" if effect == "skip" else "Turns play away from"
            yield f"{verb} {self._holding(next_seat)}"

    def _points(self) -> Iterator[str]:
        view, rival = self.view, shortest_rival(self.view)
        cheaper = [other.penalty < self.card.penalty for other in self.others]
        if cheaper and all(cheaper) and self.card.penalty >= MANY_POINTS:
            sheds = f"Sheds {counted(self.card.penalty, 'point')}"
            if view.rules.counts_points and view.counts[rival] <= NEARLY_OUT:
                left = counted(view.counts[rival], "card")
                yield f"{sheds} while {self.names[rival]} has only {left}"
            if not view.stock_count and not view.recycles_left:
                yield f"{sheds} in case the round is blocked"

    def _naming(self) -> Iterator[str]:
        if self.follow_ups:
            yield f"Names {self.suit.word}, where you hold {number(self.follow_ups)}"
        if not self.plain:
            yield "Leaves you nothing but wild cards"
        yield f"Names {self.suit.word}"

    def _shape(self) -> Iterator[str]:
        if self.follow_ups:
            yield f"Keeps {counted(self.follow_ups, f'more {one_of(self.suit)}')} to follow"
        if self.suit is not self.view.suit:
            yield f"Changes the {suit_or_color(self.suit)} to {self.suit.word}"
        if any(held.rank == self.card.rank for held in self.plain):
            yield f"Keeps another {rank_of(self.card)} to change {suit_or_color(self.suit)} with"
        if not any(held.suit is self.suit for held in self.kept):
            yield f"Gets rid of your only {one_of(self.suit)}"
        yield f"Takes you down to {counted(len(self.kept), 'card')}"

    def _support(self) -> Iterator[str]:
        """Second clauses, on why the card is hard to follow or what it lets the hand keep."""
        view, rival = self.view, self.answering
        if self.card in view.rules.effects:
            return
        reading = self.clues.readings[rival]
        if reading.drew_on is self.suit:
            yield f"{self.names[rival]} drew on {self.suit.word}"
        if reading.named is view.suit and self.suit is not view.suit:
            yield f"{self.names[rival]} asked for {view.suit.word}"
        yield from self._scarcity()
        if not self.card.wild and (wilds := [other for other in self.others if other.wild]):
            yield f"saves your {rank_of(wilds[0])}"
        yield from self._pairs_kept()

    def _scarcity(self) -> Iterator[str]:
        unseen = sum(card.suit is self.suit for card in unseen_cards(self.view))
        if not unseen:
            yield f"no one else has any {plural(one_of(self.suit))}"
        elif unseen <= FEW_UNSEEN:
            verb = "is" if unseen == 1 else "are"
            yield f"only {counted(unseen, one_of(self.suit))} {verb} unseen"

    def _pairs_kept(self) -> Iterator[str]:
        """A pair in two suits is a way from one to the other, so it is worth not breaking."""
        for other in self.others:
            pair = [held for held in self.plain if held.rank == other.rank]
            if other.rank != self.card.rank and len({held.suit for held in pair}) > 1:
                yield f"saves your {counted(len(pair), rank_of(other))}"
