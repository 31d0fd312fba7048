"""A table as it is stored, and the database that holds a host's tables and its ladder."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..engine import Rules
from ..play.profile.saves import SavedMatch, load_match, save_match
from ..play.table.host import Host
from ..storage import Format
from .ladder import Ladder
from .roster import Roster
from .setup import Setup
from .table import Table


class SavedTable(Struct, frozen=True):
    setup: Setup
    roster: Roster
    revision: int
    seats: list[int | None]
    devices: list[str]
    match: SavedMatch | None


TABLE_FORMAT = Format("network table", SavedTable)
LADDER_FORMAT = Format("ladder", Ladder)


def save_table(table: Table) -> bytes:
    match = save_match(table.host.match, table.host.clock) if table.host else None
    saved = SavedTable(table.setup, table.roster, table.revision, table.seats, table.devices, match)
    return TABLE_FORMAT.encode(saved)


def load_table(id: str, raw: bytes, ladder: Ladder, pace: float) -> Table:
    """No one is charged for the gap: every clock starts afresh. Raises ValueError."""
    saved = TABLE_FORMAT.decode(raw)
    Rules().with_options(**saved.setup.rules.options)
    for member in saved.roster.members:
        member.away = member.away if member.gone else 0
    saved.roster.members = [member for member in saved.roster.members if not member.waiting]
    table = Table(id, saved.setup, saved.roster, ladder)
    table.revision, table.seats, table.devices = saved.revision, saved.seats, saved.devices
    table.pace = pace
    if saved.match:
        if len(saved.seats) != len(saved.match.plan.players):
            raise ValueError("the seats don't fit the match")
        table.play(Host(load_match(saved.match), replace(saved.match.clock, waited=0)))
    return table


class Database:
    """One transaction saves every table that changed, however many there are."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._reader = sqlite3.connect(path)
        self._writer = sqlite3.connect(path, check_same_thread=False)
        self._writer.executescript("""
            PRAGMA journal_mode = WAL;
            CREATE TABLE IF NOT EXISTS tables (
                id TEXT PRIMARY KEY, creator TEXT, last_used REAL, data BLOB
            );
            CREATE TABLE IF NOT EXISTS ladder (id INTEGER PRIMARY KEY, data BLOB);
        """)

    def listing(self) -> dict[str, tuple[str, float]]:
        """Who made each table, and when someone was last at it."""
        rows = self._reader.execute("SELECT id, creator, last_used FROM tables")
        return {id: (creator, last_used) for id, creator, last_used in rows}

    def table(self, id: str) -> bytes:
        row = self._reader.execute("SELECT data FROM tables WHERE id = ?", (id,)).fetchone()
        return bytes(row[0]) if row else b""

    def ladder(self) -> Ladder:
        row = self._reader.execute("SELECT data FROM ladder").fetchone()
        return LADDER_FORMAT.decode(row[0]) if row else Ladder()

    def write(self, tables: Mapping[str, tuple[str, float, bytes] | None], ladder: bytes) -> None:
        """None deletes a table, and an empty ladder is left as it is. Any thread may call this."""
        with self._writer as database:
            kept = [(id, *row) for id, row in tables.items() if row]
            database.executemany("REPLACE INTO tables VALUES (?, ?, ?, ?)", kept)
            deleted = [(id,) for id, row in tables.items() if not row]
            database.executemany("DELETE FROM tables WHERE id = ?", deleted)
            if ladder:
                database.execute("REPLACE INTO ladder VALUES (0, ?)", (ladder,))

    def close(self) -> None:
        self._reader.close()
        self._writer.close()
