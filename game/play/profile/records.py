"""A finished round as a file to keep, send or attach to a bug report."""

import re
from pathlib import Path
from typing import Annotated
lazy from urllib.request import url2pathname

from msgspec import Meta, Struct

from ...engine import Action, IllegalAction, Record, Rules, State, parse_action, write_actions
from ...storage import Format, Unreadable, facts_of, read_limited
from ...text import say
from ..modes.house_rules import GameName
from ..modes.plan import Plan
from ..player import Player
from . import migrations

Count = Annotated[int, Meta(ge=0, le=1_000_000)]


MAX_ACTIONS = 1_300_000
"""More than any round can have. docs/formats.md works the bound out."""


def read_actions(text: str) -> tuple[Action, ...]:
    words = text.split(maxsplit=MAX_ACTIONS)
    if len(words) > MAX_ACTIONS:
        raise ValueError(say("storage-too_many_actions", most=MAX_ACTIONS))
    return tuple(map(_read_action, words))


def _read_action(word: str) -> Action:
    try:
        return parse_action(word)
    except ValueError as error:
        raise ValueError(say("storage-no_action", word=word[:20])) from error


class RecordFile(Struct, frozen=True, omit_defaults=True):
    game: GameName
    rules: Rules
    players: tuple[Player, ...]
    seed: Annotated[int, Meta(ge=0)]
    round: Count
    scores: tuple[Count, ...]
    actions: str
    seat: Annotated[int, Meta(ge=0)] | None = None
    """Whose round it is, if not the first person's."""
    habits: bool = False
    """Whether the computers kept to their characters' habits."""

    @property
    def plan(self) -> Plan:
        """How a round that branches off this one is played."""
        return Plan("trial", self.game, self.rules, self.players, self.seed)

    @property
    def record(self) -> Record:
        return Record(self.rules, self.seed, self.round, self.scores, read_actions(self.actions))


def record_file(plan: Plan, record: Record, seat: int | None = None) -> RecordFile:
    scores = record.scores or (0,) * plan.rules.players
    actions = write_actions(record.actions)
    return RecordFile(
        plan.game,
        plan.rules,
        plan.players,
        plan.seed,
        record.round_number,
        scores,
        actions,
        seat,
        bool(plan.attempt),
    )


def check_record(file: RecordFile) -> State:
    """The state that it ends in. Raises ValueError if it doesn't hold."""
    file.plan.check()
    if len(file.scores) != file.rules.players or (file.seat or 0) >= file.rules.players:
        raise ValueError(say("storage-scores_dont_fit"))
    try:
        return file.record.final_state()
    except IllegalAction as error:
        raise ValueError(say("storage-illegal_move")) from error


RECORD_FORMAT = Format(
    "round record",
    RecordFile,
    [migrations.record_1, migrations.record_2],
    check_record,
    migrations.WORDS,
)


def path_in(text: str) -> Path:
    """A file's path or its `file://` address, as a terminal or a file manager gives it."""
    text = text.strip().strip("\"'")
    if text.lower().startswith("file:"):
        text = url2pathname(re.sub("(?i)^file:(//localhost|//(?=/))?", "", text))
    return Path(text).absolute()


def open_record(path: Path) -> RecordFile:
    """The finished round in a file. Raises ValueError with a message for the player."""
    try:
        if not path.is_file():
            raise Unreadable("missing")
        file = RECORD_FORMAT.decode(read_limited(path))
        # Showing every hand of a round that can still be played would give its cards away.
        if not check_record(file).outcome:
            raise Unreadable("unfinished")
    except (Unreadable, OSError) as error:
        raise ValueError(
            say("storage-cant_open", file=path.name[:60], **facts_of(error))
        ) from error
    return file
