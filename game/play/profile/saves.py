"""The saved game: a match's rounds as actions, with its plan, clock and marks."""

import time
from copy import copy
from typing import Annotated

from msgspec import Meta, Struct

from ...engine import IllegalAction, write_actions
from ...storage import Format
from ...text import say
from ..modes.arcade.attempt import Attempt
from ..modes.mode import Progress, Question
from ..modes.plan import Plan
from ..table.clock import Clock
from ..table.marks import RoundMarks
from ..table.match import Attendance, Match
from ..table.timeline import Timeline
from . import migrations
from .records import read_actions


class SavedRound(Struct, frozen=True):
    actions: str
    marks: RoundMarks


class SavedMatch(Struct, frozen=True, omit_defaults=True):
    plan: Plan
    rounds: tuple[SavedRound, ...]
    attendance: Attendance
    clock: Clock
    saved_at: Annotated[float, Meta(ge=0, le=1e12)]
    stall: Attempt | None = None
    """The arcade run, after what has been done at the stall."""

    @property
    def stake(self) -> Question:
        """What to ask before it is replaced."""
        marks = self.rounds[-1].marks
        if self.plan.attempt and (run := load_match(self).attempt) and run.has_a_result:
            return None
        progress = Progress(self.plan, marks.moved, marks.practice, len(self.rounds) - 1)
        return self.plan.mode.stake_in_replacing(progress)


class UnstoredResult(Struct, frozen=True):
    """A match as it stood when it was counted, kept while the record can't be written."""

    match: SavedMatch
    given_up: bool


class SaveFile(Struct, frozen=True, omit_defaults=True):
    match: SavedMatch | None
    unstored: tuple[UnstoredResult, ...] = ()


def save_match(match: Match, clock: Clock, earlier: SavedMatch | None = None) -> SavedMatch:
    """A copy that later play can't change. An `earlier` save spares rewriting past rounds."""
    kept = earlier.rounds[:-1] if earlier and earlier.plan.id == match.plan.id else ()
    kept = kept[: len(match.past)]
    rounds = [(past.record, past.marks) for past in match.past[len(kept) :]]
    rounds.append((match.timeline.record, match.marks))
    fresh = (SavedRound(write_actions(record.actions), copy(marks)) for record, marks in rounds)
    attendance = match.attendance.copy()
    return SavedMatch(
        match.plan, (*kept, *fresh), attendance, copy(clock), time.time(), match.after_errands
    )


def load_match(saved: SavedMatch) -> Match:
    """Replay a save through the engine. Raises ValueError if any of it doesn't hold."""
    plan, attendance = saved.plan, saved.attendance
    plan.check()
    if not saved.rounds or len(attendance.strikes) != plan.rules.players:
        raise ValueError(say("storage-part_missing"))
    if not {*attendance.out, *attendance.handed_over} <= set(plan.people):
        raise ValueError(say("storage-stranger_out"))
    match = Match(plan)
    for number, saved_round in enumerate(saved.rounds):
        if number:
            match.deal_next()
        actions = read_actions(saved_round.actions)
        try:
            match.timeline = Timeline(match.timeline.record._replace(actions=actions))
        except IllegalAction as error:
            raise ValueError(say("storage-illegal_round", number=number + 1)) from error
        match.marks = copy(saved_round.marks)
    match.attendance, match.after_errands = attendance.copy(), saved.stall
    if saved.stall:
        saved.stall.check()
    return match


def _check(file: SaveFile) -> None:
    if file.match and not (load_match(file.match).people_in and file.match.plan.mode.slot):
        raise ValueError(say("storage-no_one_left"))
    for result in file.unstored:
        load_match(result.match)


SAVE_FORMAT = Format(
    "saved game",
    SaveFile,
    [migrations.saved_game_1, migrations.saved_game_2],
    _check,
    migrations.WORDS,
)
