"""The file that holds a host's tables and its ladder."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from .ladder import LADDER_FORMAT, Ladder

_SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS tables (
        id TEXT PRIMARY KEY, creator TEXT, last_used REAL, data BLOB
    );
    CREATE TABLE IF NOT EXISTS recent (id TEXT PRIMARY KEY, revision INTEGER, actions TEXT);
    CREATE TABLE IF NOT EXISTS ladder (id INTEGER PRIMARY KEY, data BLOB);
"""
_SECONDS_FOR_A_LOCK = 0.01
"""Every table waits meanwhile, and what fails is tried again soon."""
_ROWS_TRIED = 10_000

RecentActions = tuple[int, str]
"""The revision at which a table was saved whole, and the actions since."""

DatabaseFault = (sqlite3.Error, OSError)


class TableListing(NamedTuple):
    creator: str
    last_used: float


class Database:
    """Any method may raise a DatabaseFault, and may work when it is tried again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection = sqlite3.connect(":memory:")  # where every query fails, until `open`
        self.was_damaged = False

    def open(self) -> None:
        """A damaged file is set aside, and what can still be read of it goes into a new one."""
        self.close()
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        salvaged = {}
        if _is_damaged(self._path):
            self.was_damaged = True
            names = "tables", "recent", "ladder"
            salvaged = {name: [*_salvage(self._path, name)] for name in names}
            aside = f"{self._path.stem}-damaged-{time.time_ns()}{self._path.suffix}"
            for file in self._path.parent.glob(f"{self._path.name}*"):
                file.rename(file.with_name(file.name.replace(self._path.name, aside)))
        self._connection = _connect(self._path)
        with self._connection as writer:
            writer.executescript(_SCHEMA)
            for name, rows in salvaged.items():
                for row in rows:
                    with suppress(sqlite3.Error):
                        writer.execute(f"REPLACE INTO {name} VALUES (?{',?' * len(row[1:])})", row)

    def listing(self) -> dict[str, TableListing]:
        rows = self._connection.execute("SELECT id, creator, last_used FROM tables")
        return {id: TableListing(by, used if type(used) is float else 0) for id, by, used in rows}

    def table(self, id: str) -> bytes:
        return self._data("tables", id)

    def recent_actions(self, id: str) -> RecentActions:
        query = "SELECT revision, CAST(actions AS TEXT) FROM recent WHERE id = ?"
        revision, actions = self._connection.execute(query, (id,)).fetchone() or (0, "")
        return revision, actions or ""

    def ladder(self) -> Ladder:
        """One that can't be read is kept under another id, out of the way of the new one."""
        if raw := self._data("ladder", 0):
            with suppress(ValueError):
                return LADDER_FORMAT.decode(raw)
            with self._connection as writer:
                writer.execute("UPDATE ladder SET id = ? WHERE id = 0", (time.time_ns(),))
        return Ladder()

    def _data(self, name: str, id: str | int) -> bytes:
        query = f"SELECT CAST(data AS BLOB) FROM {name} WHERE id = ?"
        row = self._connection.execute(query, (id,)).fetchone()
        return bytes(row[0] or b"") if row else b""

    def write(
        self,
        tables: Mapping[str, tuple[str, float, bytes] | None],
        ladder: bytes,
        recent: Iterable[tuple[str, int, str]] = (),
    ) -> None:
        """In one transaction. None deletes a table; an empty ladder is skipped."""
        with self._connection as writer:
            kept = [(id, *row) for id, row in tables.items() if row]
            writer.executemany(
                "INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET last_used = excluded.last_used, data = excluded.data",
                kept,
            )
            deleted = [(id,) for id, row in tables.items() if not row]
            writer.executemany("DELETE FROM tables WHERE id = ?", deleted)
            writer.executemany("DELETE FROM recent WHERE id = ?", deleted)
            writer.executemany(
                "INSERT INTO recent VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET revision = excluded.revision, actions = excluded.actions",
                recent,
            )
            if ladder:
                writer.execute("REPLACE INTO ladder VALUES (0, ?)", (ladder,))

    def close(self) -> None:
        self._connection.close()


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_SECONDS_FOR_A_LOCK)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _is_damaged(path: Path) -> bool:
    try:
        with closing(_connect(path)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except UnicodeDecodeError:  # in SQLite's complaint, which quotes a damaged schema
        return True
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            return True
        raise


def _salvage(path: Path, name: str) -> Iterator[Any]:
    """Row by row, since reading them all at once would stop at the first bad page."""
    with closing(_connect(path)) as connection:
        connection.execute("PRAGMA writable_schema = ON")  # lets a file that is cut short be read
        last = 0
        with suppress(sqlite3.Error, UnicodeDecodeError):
            last = connection.execute(f"SELECT max(rowid) FROM {name}").fetchone()[0] or 0
        for rowid in {*range(_ROWS_TRIED), *range(last, last - _ROWS_TRIED, -1)}:
            with suppress(sqlite3.Error, UnicodeDecodeError):
                yield from connection.execute(f"SELECT * FROM {name} WHERE rowid = ?", (rowid,))
