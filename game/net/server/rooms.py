"""All of a host's tables: making them, finding them, saving them and forgetting them."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ..protocol.links import TableLink
from ..protocol.messages import Rejection
from ..protocol.requests import NewTable
from .database import Database, DatabaseFault, TableListing
from .ladder import LADDER_FORMAT, Ladder, Rated
from .log import log
from .room import Room
from .roster import Roster, new_key
from .saves import load_table, save_recent_actions, save_table
from .setup import TableSetup
from .table import Table

MOST_TABLES = 2000
MOST_FOR_ONE_ADDRESS = 20
SECONDS_IN_MEMORY = 600
SECONDS_KEPT = 24 * 3600

_Row = tuple[str, float, bytes]


class Rooms:
    """Play goes on while the database is out of reach, and it is caught up with afterwards."""

    def __init__(self, database: Database, now: Callable[[], float], pace: float = 1) -> None:
        self._database, self._now, self._pace = database, now, pace
        self._entries: dict[str, TableListing] = {}
        self._ladder = Ladder()
        self._saved_ladder: dict[str, Rated] = {}
        self._deleted: set[str] = set()
        self._unsaved: set[str] = set()
        self.fault: Exception | None = None
        """Why the last save failed, until one works."""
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
        self._entries[table.id] = TableListing(creator, self._now())
        self._keep_open(table)
        self._unsaved.add(table.id)
        return TableLink(server, table.id, table.roster.key)

    def find(self, id: str) -> Room | None:
        if id in self._entries and id not in self.open:
            self._load(id)
            if id in self.open and self._has_expired(id):
                self.open[id].end()
        room = self.open.get(id)
        return room if room and not room.ended else None

    def _has_expired(self, id: str) -> bool:
        return self._entries[id].last_used <= self._now() - SECONDS_KEPT

    def _load(self, id: str) -> None:
        try:
            whole, recent = self._database.table(id), self._database.recent_actions(id)
            self._keep_open(load_table(id, whole, self._ladder, self._pace, recent))
        except DatabaseFault:
            self._listed = False
        except ValueError:
            pass  # left as it is, for the release that wrote it

    def _keep_open(self, table: Table) -> None:
        room = self.open[table.id] = Room(table)
        room.on_change = partial(self._unsaved.add, table.id)

    @property
    def all_are_known(self) -> bool:
        """If not, a table that can't be found may yet turn up."""
        return self._listed

    def attend[*Arguments](
        self, room: Room, task: Callable[[*Arguments], object], *given: *Arguments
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
                room.table.recent_actions = None
                room.on_change()  # so that its day counts from now
            room.close("host_away")

    def tidy(self) -> None:
        """Let go of the tables that no one is at."""
        for id, room in tuple(self.open.items()):
            if room.empty_for >= SECONDS_IN_MEMORY and not (
                room.connections or id in self._unsaved
            ):
                del self.open[id]
        for id in filter(self._has_expired, self._entries.keys() - self.open.keys()):
            self.find(id)  # which settles a ranked match that its host never resumed
            if id not in self.open:
                self._delete(id)

    def _delete(self, id: str) -> None:
        del self._entries[id]
        self.open.pop(id, None)
        self._deleted.add(id)

    def commit(self) -> None:
        """Called before anything is sent, so that no guest sees a move that a crash could undo."""
        if self._unsaved and not self.fault:
            self.save()

    def save(self) -> None:
        """Write all that is unsaved, in one transaction. What fails stays unsaved."""
        try:
            if not self._listed:
                self._list_stored_tables()
            self._write()
        except DatabaseFault as fault:
            if not self.fault:
                self._tell_the_owners()
            self.fault = fault
        else:
            self.fault = None

    def _write(self) -> None:
        rooms = [self.open[id] for id in self._unsaved if id in self.open]
        rows: dict[str, _Row | None] = {}
        recent = []
        for room in rooms:
            if room.ended:
                self._delete(room.table.id)
            elif not self.fault and (actions := save_recent_actions(room.table)):
                recent.append((room.table.id, *actions))
            else:
                self.attend(room, self._add_row, room, rows)
        rows |= dict.fromkeys(self._deleted)
        # The ladder is saved with the matches that moved it, or they could count twice.
        may_be_rated = self.fault or any(room.table.setup.ranked for room in rooms)
        rated = may_be_rated and self._ladder.entries != self._saved_ladder
        if rows or recent or rated:
            self._database.write(rows, LADDER_FORMAT.encode(self._ladder) if rated else b"", recent)
        if rated:
            self._saved_ladder = dict(self._ladder.entries)
        self._unsaved.clear()
        self._deleted.clear()

    def _add_row(self, room: Room, rows: dict[str, _Row | None]) -> None:
        id = room.table.id
        entry = self._entries[id] = TableListing(self._entries[id].creator, self._now())
        rows[id] = *entry, save_table(room.table)

    def _tell_the_owners(self) -> None:
        for table in (room.table for room in self.open.values()):
            table.notices.add(table.roster.owner or 1, "cant_save")
            table.people_changed = True
