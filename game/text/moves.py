"""The move log."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..engine import Card, Event, Suit, events
from .cards import card_name, suit_name
from .catalog import say
from .grammar import YOU, counted

_STEPS = ("drew", "called", "played", "passed")


class LogLine(NamedTuple):
    """One line of the log. A card that ends it is drawn, or spoken, after the text."""

    text: str
    brief: str = ""
    """The turn's last step alone, for where the whole text doesn't fit."""
    card: Card | None = None
    named: Suit | None = None

    @property
    def spoken(self) -> str:
        if self.card is None:
            return self.text
        key, suit = "naming" if self.named else "card", self.named and suit_name(self.named)
        return say(f"table.log.{key}", move=self.text, card=card_name(self.card), suit=suit)


def moves(log: Sequence[Event], names: Sequence[str]) -> list[LogLine]:
    """A line for each turn, with its draws run together."""
    lines: list[LogLine] = []
    steps: dict[str, int] = {}
    """What the player has done so far in this turn, and how often."""
    seat = count = 0

    def add(key: str, brief: str, card: Card | None = None, named: Suit | None = None) -> None:
        blanks = {"name": names[seat], "drawn": steps.get("drew"), "count": count}
        blanks["cards"] = counted(count, "card")
        text, brief = say(f"table.log.{key}", **blanks), say(f"table.log.{brief}", **blanks)
        lines.append(LogLine(text, brief, card, named))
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
                key = "you_skipped" if names[skipped] == YOU else "skipped"
                lines.append(LogLine(say(f"table.log.{key}", name=names[skipped])))
            case events.Reversed() if len(names) > 2:
                lines.append(LogLine(say("table.log.reversed")))
            case events.Recycled():
                lines.append(LogLine(say("table.log.recycled")))
            case events.Opened(card):
                lines.append(LogLine(say("table.log.opened"), card=card))
    if steps:
        end_line(max(steps, key=_STEPS.index))
    return lines


def last_moves(log: Sequence[Event], names: Sequence[str], count: int) -> list[LogLine]:
    """The last `count` lines of `moves`, without reading the whole log."""
    last_steps = events.Played, events.Passed
    turn_ends = (n for n in reversed(range(len(log))) if isinstance(log[n], last_steps))
    start = next(islice(turn_ends, count, None), -1) + 1
    return moves(log[start:], names)[-count:]
