"""The latest matches, a file each. A page reads only those that it shows."""

import re
from collections import deque
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine import Record
from ...storage import Folder, Format, Unreadable, read_limited
from ...storage.disk import write_atomically
from ...text import say
from ..modes.arcade.attempt import AttemptView
from ..modes.plan import Plan
from . import migrations
from .records import Count, RecordFile, read_actions, record_file

MATCHES_KEPT = 500
_FILE_NAME = re.compile(r"(\d{8})-(\w+)\.json")

Ending = Literal["finished", "given_up"]


class PastRound(Struct, frozen=True, omit_defaults=True):
    actions: str
    scores: tuple[Count, ...]
    """The match's, before it."""
    winners: tuple[Annotated[int, Meta(ge=0)], ...]
    plan: Plan | None = None
    """Each table of an arcade run has its own."""


class PastMatch(Struct, frozen=True):
    plan: Plan
    ended: datetime
    ending: Ending
    seat: Annotated[int, Meta(ge=0)]
    """The player's."""
    scores: tuple[Count, ...]
    winners: tuple[Annotated[int, Meta(ge=0)], ...]
    rounds: Annotated[tuple[PastRound, ...], Meta(min_length=1)]
    practice: bool = False
    run: AttemptView | None = None
    """An arcade run as it stood after the last of these rounds, which are its tables."""

    def round_file(self, number: int) -> RecordFile:
        """Raises ValueError if the round's moves can't be read."""
        past = self.rounds[number]
        plan, number = (past.plan, 0) if past.plan else (self.plan, number)
        record = Record(plan.rules, plan.seed, number, past.scores, read_actions(past.actions))
        return record_file(plan, record, self.seat)


def _check(match: PastMatch) -> None:
    """The moves are left until a round is opened, since replaying them all would be slow."""
    plans = match.plan, *(past.plan for past in match.rounds if past.plan)
    for plan in plans:
        plan.check()
    seats = max(plan.rules.players for plan in plans)
    named = match.seat, *match.winners, *(seat for past in match.rounds for seat in past.winners)
    if max(named) >= seats or len(match.scores) != match.plan.rules.players:
        raise ValueError(say("storage-result_doesnt_fit"))


MATCH_FORMAT = Format("past match", PastMatch, [migrations.past_match_1], _check, migrations.WORDS)


class History:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "history"
        self._names: list[str] | None = None
        self._unwritten: dict[str, PastMatch] = {}
        self._unwanted: deque[str] = deque()
        folder.register(self._write)

    @property
    def names(self) -> list[str]:
        """Of the files, oldest first."""
        if self._names is None:
            self._names = []
            with suppress(OSError):
                found = (path.name for path in self._path.iterdir())
                self._names = sorted(filter(_FILE_NAME.fullmatch, found))
        return self._names

    @property
    def is_written(self) -> bool:
        return not self._unwritten

    def read(self, name: str) -> PastMatch:
        """Raises Unreadable."""
        try:
            return self._unwritten.get(name) or MATCH_FORMAT.decode(read_limited(self._path / name))
        except OSError as error:
            raise Unreadable("system", detail=error.strerror) from error

    def add(self, match: PastMatch) -> None:
        """A match is kept as it first ended. An arcade table joins the others of its run."""
        names, id = self.names, re.sub(r"\W", "", (match.run or match.plan).id, flags=re.ASCII)[:32]
        kept = next((name for name in names if name.endswith(f"-{id}.json")), None)
        if match.run:
            tables = [replace(match.rounds[0], plan=match.plan)]
            with suppress(Unreadable):
                tables[:0] = self.read(kept).rounds if kept else ()
            by_id = {table.plan.id: table for table in tables if table.plan}
            match = replace(match, rounds=(*by_id.values(),))
        if kept and match.run:
            self._unwritten[kept] = match
            self._folder.flush_soon()
        elif not kept:
            name = f"{int(names[-1][:8]) + 1 if names else 1:08}-{id}.json"
            self._unwritten[name] = match
            names.append(name)
            self._drop(len(names) - MATCHES_KEPT)

    def clear(self) -> None:
        self._drop(len(self.names))

    def _drop(self, count: int) -> None:
        for _ in range(count):
            self._unwanted.append(self.names.pop(0))
        self._folder.flush_soon()

    def _write(self) -> None:
        for name, match in [*self._unwritten.items()]:
            write_atomically(self._path / name, MATCH_FORMAT.encode(match))
            if self._unwritten[name] is match:  # and not a later one, which came meanwhile
                del self._unwritten[name]
        while self._unwanted:
            Path(self._path, self._unwanted.popleft()).unlink(missing_ok=True)
