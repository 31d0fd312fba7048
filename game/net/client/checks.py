"""Whether what a host sent makes sense, since a screen takes its view on trust."""

from collections.abc import Iterable, Sized
from dataclasses import fields
from typing import Any

from ...engine import Card, Event, Outcome, Phase, Rules, Suit, View
from ...engine.shuffle import MAX_SECRET_SEED
from ...engine.turns import HANDS_REMEMBERED
from ...play.table.honors import MOST_HONORS
from ...play.table.view import Request, RoundResult, TableView, TimeLeft
from ..protocol.messages import Snapshot

_MOST_PEOPLE = 64
_LARGEST_NUMBER = 10**7
_LONGEST_TITLE = 100


def check_snapshot(snapshot: Snapshot, view: TableView | None) -> None:
    """Raises ValueError."""
    seats = Rules().with_options(**snapshot.setup.options).players
    ids = [person.id for person in snapshot.people]
    _require(snapshot.you in ids, len({*ids}) == len(ids) <= _MOST_PEOPLE)
    _require(len(snapshot.players) <= seats, snapshot.seat in (None, *range(len(snapshot.players))))
    _require(all(player.name for player in snapshot.players), len(snapshot.setup.reactions) <= 4)
    _require((view is None) == (snapshot.phase == "lobby"), len(snapshot.ladder or ()) <= 10)
    _numbers(player.away or 0 for player in snapshot.players)
    _numbers(person.wins for person in snapshot.people)
    _numbers(
        n for entry in snapshot.ladder or () for n in (entry.played, entry.won, abs(entry.rating))
    )
    _time(snapshot.time_left)
    _seats(len(snapshot.players), snapshot.stalling)
    _require({*snapshot.claimable} <= {*ids}, snapshot.claiming in (None, *ids))
    if snapshot.invitation:
        _require(len(snapshot.invitation.key) <= 64, snapshot.invitation.key.isascii())
    if view:
        _require(
            len(view.players) == len(snapshot.players) == seats,
            view.watching == (snapshot.seat is None),
        )
        _require((view.result is None) == (snapshot.phase == "playing"))
        _check_table(view)


def check_move(view: TableView, before: TableView) -> None:
    """Raises ValueError."""
    _require(view.mover is not None, view.round.seat == before.round.seat)
    _check_table(view, events_checked=len(before.round.log))


def _check_table(view: TableView, events_checked: int = 0) -> None:
    seen, seats = view.round, len(view.players)
    _require(Rules().with_options(**seen.rules.options) == seen.rules, seen.rules.players == seats)
    _require(
        not (
            view.attempt
            or view.hands_shown
            or seen.next_card
            or seen.progress
            or seen.coming
            or seen.exposed
            or (view.result and view.result.attempt)
        )
    )
    _require(view.mode.own_screens, len(view.title) <= _LONGEST_TITLE)
    _require(not (view.cover or view.paused or view.practice or view.friend))
    _require(view.seed is None or (view.match_over and 0 <= view.seed <= MAX_SECRET_SEED))
    _require(view.allowed <= {Request.NEXT_ROUND}, view.mover != "automatic")
    _require((view.mover is None) == (view.result is not None))
    _require(len(seen.hand) == (0 if view.watching else seen.counts[_seat(seen.seat, seats)]))
    _require(not seen.legal or (view.mover == "person" and seen.turn == seen.seat))
    _each_seat(seats, view.strikes)
    _seats(seats, view.out)
    _numbers((view.round_number, *view.strikes))
    _time(view.time_left)
    _seats(seats, (seat for _, seat in view.timeouts))
    _require(len(view.timeouts) < 1000, len(view.match_id) <= 64)
    _check_round(seen)
    for event in seen.log[events_checked:]:
        _check_event(event, seen.rules)
    if view.result:
        _require(bool(seen.outcome or view.out))
        _check_result(view.result, seen)


def _check_round(seen: View) -> None:
    rules, seats = seen.rules, seen.rules.players
    _each_seat(seats, seen.counts, seen.scores, seen.seat_rules)
    _seats(seats, (seen.seat, seen.turn, seen.first))
    _numbers((*seen.counts, *seen.scores, seen.stock_count, seen.debt, seen.passes, seen.recycles))
    _require(sum(seen.counts) + seen.stock_count + len(seen.pile) == len(rules.cards))
    _require(bool(seen.pile), seen.suit in rules.suits, seen.direction in (1, -1))
    _require(seen.rank in (None, *rules.ranks), seen.debt < 1000)
    _require(seen.last_draw in (None, *rules.card_effects.values()))
    _require((seen.phase in (Phase.RUN, Phase.SEQUENCE, Phase.SWAPPING)) == bool(seen.run))
    _cards(rules, (*seen.hand, *seen.pile, *seen.run))
    levels = [rules.seat_rules(level) for level in range(1, rules.top_level + 1)]
    _require(all(own in levels for own in seen.seat_rules))
    exposed, _, doubted = seen.open_to
    _seats(seats, filter(None, (exposed, doubted and doubted.seat)))
    _require(not doubted or doubted.suit in rules.suits, len(seen.given_away) <= HANDS_REMEMBERED)
    _require(
        all(action.kind == "swap" for action in seen.legal) == (seen.phase is Phase.SWAPPING)
        or not seen.legal
    )
    _seats(seats, (action.target or 0 for action in seen.legal))
    for action in seen.legal + seen.interjections:
        _require(action.card in (None, *seen.hand), action.suit in (None, *rules.suits))
    if seen.debt:
        _require(all(card in rules.card_effects for card in seen.playable))
    if seen.outcome:
        _check_outcome(seen.outcome, seats)


def _check_event(event: Event, rules: Rules) -> None:
    kind: Any = type(event)
    for field in fields(kind):
        match getattr(event, field.name):
            case Card() as card:
                _cards(rules, [card])
            case Suit() as suit:
                _require(suit in rules.suits)
            case Outcome() as outcome:
                _check_outcome(outcome, rules.players)
            case int(seat) if field.name in ("seat", "other"):
                _seat(seat, rules.players)
            case int(number):
                _require(-1 <= number < 1000)


def _check_result(result: RoundResult, seen: View) -> None:
    seats = seen.rules.players
    _each_seat(seats, result.hands, result.scores, result.places)
    _require(tuple(map(len, result.hands)) == seen.counts, len(result.outcomes) < 1000)
    _require(len(result.actions) <= len(result.outcomes) + 1, len(result.honors) <= MOST_HONORS)
    _seats(seats, (honor.seat for honor in result.honors))
    _numbers(honor.times for honor in result.honors)
    _cards(seen.rules, (card for hand in result.hands for card in hand))
    _seats(seats, (*result.winners, *(place - 1 for place in result.places)))
    _numbers((*result.scores, result.seconds, result.action_count))
    _require(bool(seen.outcome or result.winners[:1] == result.winners != ()))
    for outcome in result.outcomes:
        _check_outcome(outcome, seats)


def _check_outcome(outcome: Outcome, seats: int) -> None:
    _each_seat(seats, outcome.penalties, outcome.points)
    _seats(seats, outcome.winners)
    _numbers((*outcome.penalties, *outcome.points))
    _require(bool(outcome.winners or outcome.blocked))


def _require(*conditions: bool) -> None:
    if not all(conditions):
        raise ValueError("the table doesn't add up")


def _seat(seat: int, seats: int) -> int:
    _require(0 <= seat < seats)
    return seat


def _seats(seats: int, numbers: Iterable[int]) -> None:
    _require(all(0 <= seat < seats for seat in numbers))


def _each_seat(seats: int, *lists: Sized) -> None:
    _require(all(len(values) == seats for values in lists))


def _numbers(numbers: Iterable[float]) -> None:
    _require(all(0 <= number <= _LARGEST_NUMBER for number in numbers))


def _cards(rules: Rules, cards: Iterable[Card]) -> None:
    _require(all(card in rules.pack for card in cards))


def _time(left: TimeLeft | None) -> None:
    _require(not left or (0 <= left.seconds <= left.out_of and 1 <= left.out_of < 1000))
