"""The move log."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..engine import Card, Event, Suit, events
from ..engine.chains.parts import HOST
from .catalog import say
from .languages import per_language
from .names import Names
from .phrases import figure

_STEPS = ("jumped", "drew", "called", "played", "passed")


class LogLine(NamedTuple):
    """One line of the log. A card that ends it is drawn after the text."""

    text: str
    spoken: str
    brief: str
    """The turn's last step alone, for where the whole text doesn't fit."""
    card: Card | None = None
    named: Suit | None = None


@dataclass(frozen=True, slots=True)
class TimedOut(Event):
    """The engine knows nothing of clocks, so this is put among its events only to be told."""

    seat: int


def with_timeouts(log: Sequence[Event], timeouts: Sequence[tuple[int, int]]) -> Sequence[Event]:
    """Each timeout is a place in the log, and a seat."""
    for place, seat in reversed(timeouts):
        log = (*log[:place], TimedOut(seat), *log[place:])
    return log


def moves(log: Sequence[Event], names: Names) -> list[LogLine]:
    """A line for each turn, with its draws run together."""
    lines: list[LogLine] = []
    steps: dict[str, int] = {}
    """What the player has done so far in this turn, and how often."""
    seat = count = 0

    def add(key: str, brief: str, card: Card | None = None, named: Suit | None = None) -> None:
        facts = names.of(seat) | {"drawn": steps.get("drew"), "count": count}
        facts |= {"card": card, "named": named}
        text, spoken, short = (
            say(f"table-log-{i}", **facts) for i in (key, f"{key}.spoken", brief)
        )
        lines.append(LogLine(text, spoken, short, card, named))
        steps.clear()

    def end_line(last: str, card: Card | None = None, named: Suit | None = None) -> None:
        add("_".join(sorted({*steps, last}, key=_STEPS.index)), last, card, named)

    for event in log:
        match event:
            case events.Drew(seat, count, "turn"):
                steps["drew"] = steps.get("drew", 0) + count
            case events.Called(seat):
                steps["called"] = 1
            case events.Played(seat, card, named):
                end_line("played", card, named)
            case events.Passed(seat):
                end_line("passed")
            case events.Stopped(seat) if steps:
                end_line("called")
            case events.Canceled(seat, count):
                add("canceled", "canceled")
            case events.WentAgain(seat):
                add("again", "again")
            case events.ReachedLevel(seat, count):
                add("level", "level")
            case events.Drew(seat, count, "debt" | "missed_call" as cause):
                add(cause, "debt")
            case events.Skipped(skipped):
                steps.clear()
                lines.append(_aside("skipped", **names.of(skipped)))
            case events.Drew(seat, count, "caught" | "bluff"):
                add("debt", "debt")
            case events.Caught(one, other) | events.Swapped(one, other):
                kind = "caught" if isinstance(event, events.Caught) else "swapped"
                lines.append(_aside(kind, **names.of_two(one, other)))
            case events.Challenged(one, other, bluffed):
                steps.clear()
                lines.append(_aside("challenged", bluffed=bluffed, **names.of_two(one, other)))
            case events.CalledLate(one):
                lines.append(_aside("called_late", **names.of(one)))
            case events.JumpedIn():
                steps["jumped"] = 1
            case events.Rotated():
                lines.append(_aside("rotated"))
            case TimedOut(late):
                lines.append(_aside("timed_out", **names.of(late)))
            case events.Reversed() if len(names) > 2:
                lines.append(_aside("reversed"))
            case events.Scored(cards, beats):
                lines.append(_aside("scored", count=len(cards), score=figure(beats[-1].score)))
            case events.HeldUp():
                lines.append(_aside("held_up", name=names[HOST]))
            case events.Traded(number) | events.LostTurns(number):
                kind = "traded" if isinstance(event, events.Traded) else "lost_turns"
                lines.append(_aside(kind, count=number))
            case events.UsedTrick(trick):
                lines.append(_aside("trick", trick=trick))
            case events.Recycled():
                lines.append(_aside("recycled"))
            case events.Opened(card):
                line = _aside("opened", card=card, named=None)
                lines.append(line._replace(card=card, brief=say("table-log-opened_brief")))
    if steps:
        end_line(max(steps, key=_STEPS.index))
    return lines


def _aside(key: str, **facts: object) -> LogLine:
    """A line that is no step of anyone's turn."""
    text = say(f"table-log-{key}", **facts)
    return LogLine(text, say(f"table-log-{key}.spoken", **facts), text)


def last_moves(log: Sequence[Event], names: Names, count: int) -> list[LogLine]:
    """The last `count` lines of `moves`, without reading the whole log."""
    last_steps = events.Played, events.Passed
    turn_ends = (n for n in reversed(range(len(log))) if isinstance(log[n], last_steps))
    start = next(islice(turn_ends, count, None), -1) + 1
    return _latest_moves(tuple(log[start:]), names)[-count:]


_latest_moves = per_language(8)(moves)
