"""The part of the `table` message that tells of the round being played."""

from collections.abc import Sequence
from functools import cache

from msgspec import Raw, Struct
from msgspec.structs import replace

from ...engine import Action, Card, Event, SeatRules, View, onlookers_view, view
from ...engine.events import Passed, Played
from ...play.table.host import Host
from ...play.table.sorting import sorted_hand
from ...play.table.wire import RoundFollower, encode_view, named_events
from ...text import Names, say, titled
from ...text.moves import LogLine, moves, with_timeouts
from ...text.prompts import button_label, chance_to_interject, instruction, waiting_id
from ...text.results import score_text
from ..protocol.messages import (
    CardShown,
    HonorShown,
    MoveShown,
    ResultShown,
    ViewMoved,
    encode,
    fields,
)
from .wording import face, faces

_PILE_SHOWN = _MOVES_SHOWN = 3
_NO_HAND = fields(hand=[], faces=[])


def _no_choice(prompt: str) -> bytes:
    return fields(prompt=prompt, legal=[], buttons=[])


class _Hand(Struct, frozen=True):
    cards: tuple[Card, ...]
    own: SeatRules
    faces: list[CardShown]
    encoded: bytes


class RoundShown:
    """One for each round. It remembers its words, since a move changes few of them."""

    def __init__(self, host: Host) -> None:
        self.host, self.number = host, host.match.round_number
        self._rules, self._state = host.match.plan.rules, host.match.state
        self._names = names = Names(tuple(player.name for player in host.match.plan.players))
        self._hands: dict[int, _Hand] = {}
        self._results: dict[int | None, bytes] = {}
        self._events_read = 0
        self._finished_moves: list[MoveShown] = []
        self._pile: list[CardShown] = []
        self._waiting = b""
        self._waiting_for = cache(lambda id, seat: _no_choice(say(id, **names.of(seat))))
        self._followers: dict[int | None, RoundFollower] = {}

    def public(self, events: Sequence[Event]) -> bytes:
        """Call this first after each change. It reads an onlooker's view, so can tell no secret."""
        host, self._state = self.host, self.host.match.state
        seen = onlookers_view(self._state)
        self._read_finished_turns(seen.log)
        unfinished = self._moves(self._events_read, len(seen.log) + 1)
        waiting = "together-waiting_for" if host.away else waiting_id(seen)
        waiting = "together-paused" if host.paused else waiting
        self._waiting = self._waiting_for(waiting, seen.turn)
        shown = fields(
            round=self.number,
            scores=host.match.scores,
            turn=seen.turn,
            direction=seen.direction,
            counts=seen.counts,
            stock=seen.stock_count,
            debt=seen.debt,
            exposed=seen.open_to.catch,
            top=seen.top,
            suit=seen.suit,
            pile=self._pile_shown(seen),
            time_left=None if host.away or host.paused else host.time_left,
            events=named_events(events),
            moves=(self._finished_moves[-_MOVES_SHOWN:] + unfinished)[-_MOVES_SHOWN:],
        )
        if self._rules.top_level == 1:
            return shown
        levels = [{"level": own.level, "wild": own.wild_ranks[0]} for own in seen.seat_rules]
        return shown + fields(levels=levels)

    def private(self, seat: int | None, out: bool) -> bytes:
        hand = _NO_HAND if seat is None else self._hand(seat).encoded
        host, state = self.host, self._state
        if not host.mover:
            return hand + self._result(seat)
        if out:
            return hand + _no_choice(say("together-seat_taken"))
        if state.rules.has_races:
            hand += self._interjections(seat)
        if seat != state.turn:
            return hand + self._waiting
        if host.mover != "person":
            return hand + _no_choice(say("table-overdue"))
        seen = view(state, state.turn)
        buttons = self._buttons(seen, [action for action in seen.legal if not action.card])
        return hand + fields(prompt=instruction(seen), legal=seen.legal, buttons=buttons)

    def _interjections(self, seat: int | None) -> bytes:
        seen = self.host.round_for(seat)
        chance = chance_to_interject(seen, self._names) if seen.interjections else ""
        return fields(interjections=self._buttons(seen, seen.interjections), chance=chance)

    def _buttons(self, seen: View, actions: Sequence[Action]) -> list[dict[str, str]]:
        return [{"action": str(a), "label": button_label(a, seen, self._names)} for a in actions]

    def until_the_next_deal(self) -> bytes:
        return _NO_HAND + _no_choice(say("together-until_the_next_deal"))

    def games_own_view(self, seat: int | None, revision: int) -> bytes:
        whole = replace(self.host.view_for(seat), revision=revision)
        self._followers[seat] = RoundFollower(whole.round)
        return fields(view=Raw(encode_view(whole)))

    def games_own_move(self, seat: int | None, revision: int) -> bytes:
        """What has changed since this seat's view was last given."""
        host = self.host
        change = self._followers[seat].change(
            host.round_for(seat), revision, host.mover, host.time_left
        )
        return encode(ViewMoved(Raw(change)))

    def whole_log(self) -> list[MoveShown]:
        self._state = self.host.match.state
        return self._finished_moves + self._moves(self._events_read, len(self._state.log) + 1)

    def forget_the_result(self) -> None:
        """Someone who leaves between rounds changes the places, and may forfeit."""
        self._results.clear()

    def _read_finished_turns(self, log: Sequence[Event]) -> None:
        """The line of the log that follows them may still grow."""
        start = self._events_read
        for count, event in enumerate(log[start:], start + 1):
            if isinstance(event, Played):
                self._pile = [*self._pile[1 - _PILE_SHOWN :], self._played(event.card, event.named)]
            if isinstance(event, (Played, Passed)):
                self._events_read = count
        self._finished_moves += self._moves(start, self._events_read)

    def _pile_shown(self, seen: View) -> list[CardShown]:
        """The card that was turned up lies under those played, until the pile is recycled."""
        if len(seen.pile) > len(self._pile) < _PILE_SHOWN:
            return [self._played(seen.pile[0], None), *self._pile]
        return self._pile[-len(seen.pile) :]

    def _moves(self, start: int, end: int) -> list[MoveShown]:
        """The lines for this stretch of the log."""
        events: Sequence[Event] = self._state.log[start:end]
        if timeouts := self.host.match.timeouts:
            events = with_timeouts(
                events, [(n - start, s) for n, s in timeouts if start <= n < end]
            )
        return [*map(self._move, moves(events, self._names))] if events else []

    def _move(self, move: LogLine) -> MoveShown:
        card = self._played(move.card, move.named) if move.card else None
        return MoveShown(move.text, card, move.named, move.spoken)

    def _played(self, card: Card, named_suit: str | None) -> CardShown:
        """Whether a card was wild depends on who played it, and naming a suit tells."""
        return face(card, bool(named_suit) or not card.suit, self._rules.card_effects.get(card))

    def _hand(self, seat: int) -> _Hand:
        cards, own = self._state.hands[seat], self._state.seat_rules[seat]
        hand = self._hands.get(seat)
        if not (hand and hand.cards is cards and hand.own is own):
            shown = faces(sorted_hand(cards, "suit", self._rules, own), self._rules, own)
            encoded = fields(hand=[face.card for face in shown], faces=shown)
            hand = self._hands[seat] = _Hand(cards, own, shown, encoded)
        return hand

    def _result(self, seat: int | None) -> bytes:
        if seat not in self._results:
            state, seen = self._state, self.host.view_for(seat)
            assert seen.result
            shown = [self._hand(other).faces for other in range(len(state.hands))]
            result = ResultShown(
                *seen.headlines,
                seen.result.winners,
                shown,
                [*map(SeatRules.hand_penalty, state.seat_rules, state.hands, strict=True)],
                [*state.outcome.points] if state.outcome else [0] * len(shown),
                [score_text(state.rules, score) for score in seen.result.scores],
                seen.result.places,
                [*map(seen.figure_of, range(len(shown)))],
                [
                    HonorShown(who, *titled(f"together-honor-{deed}", count=times))
                    for deed, who, times in seen.result.honors
                ],
            )
            hands = [[face.card for face in hand] for hand in shown]
            self._results[seat] = _no_choice(result.heading) + fields(hands=hands, result=result)
        return self._results[seat]
