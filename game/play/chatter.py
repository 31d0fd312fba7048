"""What the characters say. It follows from public events alone, so no line can betray a card."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..engine import events
from ..engine.chains.parts import HOST
from ..text.catalog import numbered_messages
from .feats import Step, steps
from .modes.seeds import seeded_number
from .table.view import TableView

_QUIET_EVENTS = 7
"""After a line, only a big moment gets another this soon."""
_BIG = ("buried", "stopped", "your_last_card", "own_last_card", "won", "lost", "big_chain")
_BURYING_DEBT = 5
_NOTABLE_STREAK = 4


class Remark(NamedTuple):
    place: int
    """In the log, of the event that it answers."""
    seat: int
    character: str
    line: str
    """Its message's id."""


def remarks(table: TableView) -> Iterator[Remark]:
    """All of the round's so far. It is the same after an undo or a restart, and repeats no line."""
    cast = {seat: p.character or "fox" for seat, p in enumerate(table.players) if not p.is_person}
    log, said, last = table.round.log, Counter[tuple[int, str]](), -_QUIET_EVENTS
    variety = seeded_number(log[0], table.round_number) if log else 0
    for place, seat, occasion in _occasions(table, [*cast]) if cast else ():
        if seat in cast and (occasion in _BIG or place - last >= _QUIET_EVENTS):
            lines = numbered_messages(f"characters-{cast[seat]}-{occasion}")
            if said[seat, occasion] < len(lines):
                line = lines[(variety + said[seat, occasion]) % len(lines)]
                yield Remark(place, seat, cast[seat], line)
                said[seat, occasion] += 1
                last = place


def _occasions(table: TableView, computers: list[int]) -> Iterator[tuple[int, int, str]]:
    you = None if table.watching or len(table.players) - len(computers) > 1 else table.round.seat
    player, streak, draws = None, 0, Counter[int]()
    for place, step in enumerate(steps(table.round)):
        event, onlooker = step.event, computers[place % len(computers)]
        if isinstance(event, events.Played):
            player, draws[event.seat] = event.seat, 0
            streak += event.seat == you
        elif isinstance(event, events.Drew):
            draws[event.seat] += 1
            if event.seat == you:
                streak = 0
        if chains := table.round.rules.chains:
            if occasion := _chain_occasion(step, chains.target):
                yield place, HOST, occasion
        elif found := _occasion(step, you, player, onlooker, streak, draws):
            yield place, *found


def _chain_occasion(step: Step, target: int) -> str | None:
    match step.event:
        case events.Opened():
            return "greeting"
        case events.Ended(outcome):
            return "won" if HOST in outcome.winners else "lost"
        case events.Scored(cards, beats) if 2 * beats[-1].score >= target or cards[5:]:
            return "big_chain"
        case events.Scored(cards) if not cards[1:]:
            return "small_chain"
        case events.HeldUp():
            return "held_up"
        case events.Traded():
            return "your_trade"
        case events.Played(seat, _, named) if seat == HOST:
            return "own_last_card" if step.counts[HOST] == 1 else "own_wild" if named else None
    return None


def _occasion(
    step: Step, you: int | None, player: int | None, onlooker: int, streak: int, draws: Counter[int]
) -> tuple[int, str] | None:
    """Who has something to say, and about what. `player` laid the top card."""
    match step.event:
        case events.Opened():
            return onlooker, "greeting"
        case events.Ended(outcome) if outcome.winners:
            return (onlooker, "lost") if you in outcome.winners else (outcome.winners[0], "won")
        case events.Played(seat) if step.counts[seat] == 1:
            return (onlooker, "your_last_card") if seat == you else (seat, "own_last_card")
        case events.Played(seat, _, named) if named:
            return (onlooker, "your_wild") if seat == you else (seat, "own_wild")
        case events.Played(seat) if seat == you and streak == _NOTABLE_STREAK and step.counts[seat]:
            return onlooker, "your_streak"
        case events.Owed(seat) | events.Skipped(seat) if seat == you and player is not None:
            return player, "attack"
        case events.Skipped(seat):
            return seat, "skipped"
        case events.Drew(seat, count, "debt") if count:
            return seat, "buried" if count >= _BURYING_DEBT else "hit"
        case events.Drew(seat, _, "turn") if seat != you and step.counts[seat] == 2:
            return seat, "stopped"
        case events.Drew(seat, _, "turn") if draws[seat] == 2:
            return (onlooker, "your_draw") if seat == you else (seat, "stuck")
    return None
