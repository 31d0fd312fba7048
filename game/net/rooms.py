"""All of a host's tables: making them, finding them, saving them and forgetting them."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from .links import TableLink
from .protocol import Refusal
from .requests import NewTable
from .room import Room
from .roster import Roster, new_key
from .saves import LADDER_FORMAT, Database, load_table, save_table
from .setup import Setup
from .table import Table

MOST_TABLES = 2000
MOST_FOR_ONE_ADDRESS = 20
SECONDS_IN_MEMORY = 600
SECONDS_KEPT = 24 * 3600


class _Entry(NamedTuple):
    creator: str
    last_used: float


class Rooms:
    def __init__(self, database: Database, now: Callable[[], float], pace: float = 1) -> None:
        self._database, self._now, self._pace = database, now, pace
        self._entries = {id: _Entry(*row) for id, row in database.listing().items()}
        self._ladder = database.ladder()
        self._saved_rungs = dict(self._ladder.rungs)
        self._deleted: set[str] = set()
        self.open: dict[str, Room] = {}

    def create(self, new: NewTable, server: str, creator: str, hosted: bool = False) -> TableLink:
        """An empty `creator` is this machine, which has no limit of its own. Raises Refusal."""
        made = sum(entry.creator == creator for entry in self._entries.values()) if creator else 0
        if len(self._entries) >= MOST_TABLES or made >= MOST_FOR_ONE_ADDRESS:
            raise Refusal("too_many_tables")
        setup = Setup(computers=0 if new.grows else None).changed(new, people=0)
        table = Table(secrets.token_hex(5), setup, Roster(new_key(), hosted), self._ladder)
        table.pace = self._pace
        self.open[table.id], self._entries[table.id] = Room(table), _Entry(creator, self._now())
        return TableLink(server, table.id, table.roster.key)

    def find(self, id: str) -> Room | None:
        if id in self._entries and id not in self.open:
            try:
                table = load_table(id, self._database.table(id), self._ladder, self._pace)
            except ValueError:  # left as it is, for the release that wrote it
                return None
            self.open[id] = Room(table)
        room = self.open.get(id)
        return room if room and not room.ended else None

    def tick(self, seconds: float) -> None:
        for room in self.open.values():
            room.tick(seconds)

    def close(self) -> None:
        for room in self.open.values():
            room.unsaved = True
            room.close("host_away")

    def tidy(self) -> None:
        """Let go of the tables that no one is at. Call this only when nothing is being written."""
        now = self._now()
        for id, room in tuple(self.open.items()):
            if room.empty_for >= SECONDS_IN_MEMORY and not (room.unsaved or room.connections):
                del self.open[id]
        for id, entry in tuple(self._entries.items()):
            if id not in self.open and now - entry.last_used >= SECONDS_KEPT:
                self._delete(id)

    def _delete(self, id: str) -> None:
        del self._entries[id]
        self.open.pop(id, None)
        self._deleted.add(id)

    def changes(self) -> Callable[[], None] | None:
        """The writing of all that is unsaved, which another thread may do."""
        rows: dict[str, tuple[str, float, bytes] | None] = {}
        for id, room in tuple(self.open.items()):
            if room.ended:
                self._delete(id)
            elif room.unsaved:
                entry = self._entries[id] = _Entry(self._entries[id].creator, self._now())
                rows[id], room.unsaved = (*entry, save_table(room.table)), False
        rows |= dict.fromkeys(self._deleted)
        self._deleted = set()
        rated = rows and self._ladder.rungs != self._saved_rungs
        if rated:
            self._saved_rungs = dict(self._ladder.rungs)
        ladder = LADDER_FORMAT.encode(self._ladder) if rated else b""
        return partial(self._database.write, rows, ladder) if rows else None

    def saving_failed(self) -> None:
        """Have everything written again."""
        self._saved_rungs = {}
        for room in self.open.values():
            room.unsaved = True
