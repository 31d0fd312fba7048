"""All of a host's tables: making them, finding them, saving them and forgetting them."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVarTuple

from ..protocol.links import TableLink
from ..protocol.messages import Rejection
from ..protocol.requests import NewTable
from .database import Database, DatabaseFault, TableListing
from .ladder import Ladder, Rated
from .log import log
from .room import Room
from .roster import Roster, new_key
from .saves import LADDER_FORMAT, load_table, save_table
from .setup import TableSetup
from .table import Table

MOST_TABLES = 2000
MOST_FOR_ONE_ADDRESS = 20
SECONDS_IN_MEMORY = 600
SECONDS_KEPT = 24 * 3600

_Arguments = TypeVarTuple("_Arguments")


class Rooms:
    """Play goes on while the database is out of reach, and it is caught up with afterwards."""

    def __init__(self, database: Database, now: Callable[[], float], pace: float = 1) -> None:
        self._database, self._now, self._pace = database, now, pace
        self._entries: dict[str, TableListing] = {}
        self._ladder = Ladder()
        self._saved_ladder: dict[str, Rated] = {}
        self._deleted: set[str] = set()
        self._last_written: list[str] = []
        self._listed = False
        self.open: dict[str, Room] = {}
        with suppress(*DatabaseFault):
            self._list_stored_tables()

    def _list_stored_tables(self) -> None:
        self._database.open()
        entries, self._saved_ladder = self._database.listing(), self._database.ladder().entries
        self._entries |= {id: entry for id, entry in entries.items() if id not in self._deleted}
        for device, stored in self._saved_ladder.items():
            self._ladder.keep_the_longer_record(device, stored)
        self._listed = True

    def create(self, new: NewTable, server: str, creator: str, hosted: bool = False) -> TableLink:
        """An empty `creator` is this machine, which has no limit of its own. Raises Refusal."""
        made = sum(entry.creator == creator for entry in self._entries.values()) if creator else 0
        if len(self._entries) >= MOST_TABLES or made >= MOST_FOR_ONE_ADDRESS:
            raise Rejection("too_many_tables")
        setup = TableSetup(computers=0 if new.grows else None).changed(new, people=0)
        table = Table(secrets.token_hex(5), setup, Roster(new_key(), hosted), self._ladder)
        table.pace = self._pace
        self.open[table.id], self._entries[table.id] = (
            Room(table),
            TableListing(creator, self._now()),
        )
        return TableLink(server, table.id, table.roster.key)

    def find(self, id: str) -> Room | None:
        if id in self._entries and id not in self.open:
            self._load(id)
        room = self.open.get(id)
        return room if room and not room.ended else None

    def _load(self, id: str) -> None:
        try:
            room = Room(load_table(id, self._database.table(id), self._ladder, self._pace))
        except DatabaseFault:
            self._listed = False
        except ValueError:
            pass  # left as it is, for the release that wrote it
        else:
            self.open[id], room.unsaved_for = room, None

    @property
    def all_are_known(self) -> bool:
        """If not, a table that can't be found may yet turn up."""
        return self._listed

    def attend(
        self, room: Room, task: Callable[[*_Arguments], object], *given: *_Arguments
    ) -> None:
        """Do something at a table. After a fault, its guests come back to it as last saved."""
        try:
            task(*given)
        except Exception:
            log.exception("A table failed, and goes back to its last save")
            room.close("fault")
            if self.open.get(room.table.id) is room:
                del self.open[room.table.id]

    def tick(self, seconds: float, only: Sequence[Room] = ()) -> None:
        for room in only or tuple(self.open.values()):
            self.attend(room, room.tick, seconds)

    def restart_clocks(self) -> None:
        for room in self.open.values():
            if not room.empty_for:
                room.table.restart_clocks()

    def close(self) -> None:
        for room in self.open.values():
            if not room.empty_for:
                room.unsaved_for = 0  # so that its day counts from now
            room.close("host_away")

    def tidy(self) -> None:
        """Let go of the tables that no one is at. Call this only when nothing is being written."""
        for id, room in tuple(self.open.items()):
            in_use = room.connections or room.unsaved_for is not None
            if room.empty_for >= SECONDS_IN_MEMORY and not in_use:
                del self.open[id]
        since = self._now() - SECONDS_KEPT
        for id in self._entries.keys() - self.open.keys():
            if self._entries[id].last_used <= since:
                self._delete(id)

    def _delete(self, id: str) -> None:
        del self._entries[id]
        self.open.pop(id, None)
        self._deleted.add(id)

    def changes(self, older_than: float = 0) -> Callable[[], None] | None:
        """The writing of what is unsaved, which another thread may do. Both can raise a
        DatabaseFault, after which `saving_failed` must be called."""
        if not self._listed:
            self._list_stored_tables()
        # The ladder is never saved without the matches that moved it, or they could count twice.
        rated = self._ladder.entries != self._saved_ladder
        rows: dict[str, tuple[str, float, bytes] | None] = {}
        for id, room in tuple(self.open.items()):
            if room.ended:
                self._delete(id)
            elif room.unsaved_for is not None and (rated or room.unsaved_for >= older_than):
                self.attend(room, self._add_row, room, rows)
        rows |= dict.fromkeys(self._deleted)
        self._deleted, self._last_written = set(), [*rows]
        if rated:
            self._saved_ladder = dict(self._ladder.entries)
        ladder = LADDER_FORMAT.encode(self._ladder) if rated else b""
        return partial(self._database.write, rows, ladder) if rows or ladder else None

    def _add_row(self, room: Room, rows: dict[str, tuple[str, float, bytes] | None]) -> None:
        id = room.table.id
        entry = self._entries[id] = TableListing(self._entries[id].creator, self._now())
        rows[id], room.unsaved_for = (*entry, save_table(room.table)), None

    def saving_failed(self) -> None:
        """Have the last changes written again."""
        self._saved_ladder = {}
        for id in self._last_written:
            if id in self.open:
                self.open[id].unsaved_for = 0
            elif id not in self._entries:
                self._deleted.add(id)
