"""A table as it is stored."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from ...engine import IllegalAction, Rules, write_actions
from ...play.profile.migrations import plan_2, unworded
from ...play.profile.records import read_actions
from ...play.profile.saves import SavedMatch, load_match, save_match
from ...play.table.host import Host
from ...storage import Format
from .database import RecentActions
from .ladder import Ladder
from .roster import Roster
from .setup import TableSetup
from .table import Table


class SavedTable(Struct, frozen=True):
    setup: TableSetup
    roster: Roster
    revision: int
    seats: list[int | None]
    devices: list[str]
    match: SavedMatch | None
    next_first: int | None = None
    timeouts: tuple[tuple[int, int], ...] = ()


def _table_1(table: Any) -> Any:
    """It stored English: "Guest", "Host", "Ranked" and the characters' names."""
    for member in table["roster"]["members"]:
        member |= unworded(member["name"])
    if table["match"]:
        plan_2(plan := table["match"]["plan"])
        if table["setup"].get("ranked"):
            plan |= {"mode": "ranked_together", "name": ""}
    return table


TABLE_FORMAT = Format("network table", SavedTable, [_table_1])


def save_table(table: Table) -> bytes:
    host = table.host
    match = table.last_save = save_match(host.match, host.clock, table.last_save) if host else None
    saved = SavedTable(
        table.setup,
        table.roster,
        table.revision,
        table.seats,
        table.devices,
        match,
        table.next_first,
        host.match.timeouts if host else (),
    )
    table.recent_actions = []
    return TABLE_FORMAT.encode(saved, compact=True)


def save_recent_actions(table: Table) -> RecentActions | None:
    """Far less to write than the table, if they are all that has changed."""
    actions = table.recent_actions
    return (table.revision - len(actions), write_actions(actions)) if actions else None


def load_table(
    id: str, raw: bytes, ladder: Ladder, pace: float, recent: RecentActions = (0, "")
) -> Table:
    """No one is charged for the gap: every clock starts afresh. Raises ValueError."""
    saved = TABLE_FORMAT.decode(raw)
    Rules().with_options(**saved.setup.rules.options)
    for member in saved.roster.members:
        member.away = member.away or 0
    saved.roster.members = [member for member in saved.roster.members if not member.waiting]
    table = Table(id, saved.setup, saved.roster, ladder)
    table.revision, table.seats, table.devices = saved.revision, saved.seats, saved.devices
    table.pace, table.next_first = pace, saved.next_first
    if saved.match:
        if len(saved.seats) != len(saved.match.plan.players):
            raise ValueError("the seats don't fit the match")
        match = load_match(saved.match)
        match.timeouts = tuple(one for one in saved.timeouts if one[1] in range(len(saved.seats)))
        table.play(Host(match, saved.match.clock))
    if table.host and recent[0] == table.revision:
        with suppress(IllegalAction, ValueError):  # what came before the damage still stands
            for action in read_actions(recent[1]):
                table.host.take(action)
        table.events = []
    table.restart_clocks()
    return table
