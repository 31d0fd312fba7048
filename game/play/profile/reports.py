"""A round that is settled, as one event. The statistics, achievements and history all read this."""

from typing import NamedTuple

from ...engine import Record
from ..modes.arcade.attempt import Attempt
from ..modes.plan import Plan
from ..table.marks import RoundMarks
from ..table.view import TableView
from .history import PastMatch
from .statistics import Result


class MatchEnd(NamedTuple):
    places: tuple[int, ...]
    winners: tuple[int, ...]
    had_practice: bool


class RoundReport(NamedTuple):
    """A round is settled once it is finished, forfeited, given up or turned into practice."""

    plan: Plan
    number: int
    seat: int
    """The player's."""
    marks: RoundMarks
    result: Result | None = None
    """How it went for the player, if it counts as played."""
    seconds: float | None = None
    """If they could be a best time."""
    table: TableView | None = None
    """As the player saw it end, if it counts and they played it out."""
    record: Record | None = None
    given_up: bool = False
    match_end: MatchEnd | None = None
    attempt: Attempt | None = None
    """The arcade run, now that this round is counted."""
    past_match: PastMatch | None = None
