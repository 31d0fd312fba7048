"""The latest matches, a file each. A page reads only those that it shows."""

import re
from collections import deque
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...engine import Record
from ...storage import Folder, Format, Unreadable, read_limited
from ...storage.disk import write_atomically
from ...text import say
from ..modes.plan import Plan
from . import migrations
from .records import Count, RecordFile, read_actions, record_file

MATCHES_KEPT = 500
_FILE_NAME = re.compile(r"(\d{8})-(\w+)\.json")

Ending = Literal["finished", "given_up"]


class PastRound(Struct, frozen=True):
    actions: str
    scores: tuple[Count, ...]
    """The match's, before it."""
    winners: tuple[Annotated[int, Meta(ge=0)], ...]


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

    def round_file(self, number: int) -> RecordFile:
        """Raises ValueError if the round's moves can't be read."""
        plan, past = self.plan, self.rounds[number]
        record = Record(plan.rules, plan.seed, number, past.scores, read_actions(past.actions))
        return record_file(plan, record, self.seat)


def _check(match: PastMatch) -> None:
    """The moves are left until a round is opened, since replaying them all would be slow."""
    match.plan.check()
    seats = match.plan.rules.players
    named = match.seat, *match.winners, *(seat for past in match.rounds for seat in past.winners)
    if max(named) >= seats or len(match.scores) != seats:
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
        """A match is kept as it first ended."""
        names, id = self.names, re.sub(r"\W", "", match.plan.id, flags=re.ASCII)[:32]
        if not any(name.endswith(f"-{id}.json") for name in names):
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
            del self._unwritten[name]
        while self._unwanted:
            Path(self._path, self._unwanted.popleft()).unlink(missing_ok=True)
