"""A finished round as a file to keep, send or attach to a bug report."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from ..engine import MAX_SEED, IllegalAction, Record, Rules
from ..storage import Format, Unreadable, read_limited
from .match import Match
from .plans import OPTION_WORDS, GameName, Plan
from .saves import read_actions, write_actions
from .seats import Seat

Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class RecordFile(Struct, frozen=True):
    game: GameName
    rules: Rules
    seats: tuple[Seat, ...]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    round: Count
    scores: tuple[Count, ...]
    actions: str

    @property
    def plan(self) -> Plan:
        """How a round that branches off this one is played."""
        return Plan("trial", self.game, self.rules, self.seats, self.seed)

    @property
    def record(self) -> Record:
        return Record(self.rules, self.seed, self.round, self.scores, read_actions(self.actions))


def record_file(plan: Plan, record: Record) -> RecordFile:
    scores = record.scores or (0,) * plan.rules.players
    actions = write_actions(record.actions)
    return RecordFile(
        plan.game, plan.rules, plan.seats, plan.seed, record.round_number, scores, actions
    )


def _replay(file: RecordFile) -> Match:
    file.plan.check()
    if len(file.scores) != file.rules.players:
        raise ValueError("the scores don't fit the seats")
    try:
        return Match(file.plan, file.record)
    except IllegalAction as error:
        raise ValueError(f"it has an illegal move: {error}") from error


RECORD_FORMAT = Format("round record", 1, RecordFile, _replay, OPTION_WORDS)


def open_record(path: Path) -> RecordFile:
    """The finished round in a file. Raises ValueError with a message for the player."""
    try:
        if not path.is_file():
            raise Unreadable("there is no such file")
        file = RECORD_FORMAT.decode(read_limited(path))
        # Showing every hand of a round that can still be played would give its cards away.
        if not _replay(file).round_over:
            raise Unreadable("its round is not finished")
    except (Unreadable, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise ValueError(f"Can't open {path.name[:60]}: {cause}.") from error
    return file
