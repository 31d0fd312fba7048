"""The saved game: a match's rounds as actions, with its plan, clock and marks."""

import time
from copy import copy
from typing import Annotated

from msgspec import Meta, Struct

from ...engine import IllegalAction, write_actions
from ...storage import Format
from ..modes.plan import Plan
from ..table.clock import Clock
from ..table.match import Attendance, Match, RoundMarks
from ..table.timeline import Timeline
from . import migrations
from .records import read_actions


class SavedRound(Struct, frozen=True):
    actions: str
    marks: RoundMarks


class SavedMatch(Struct, frozen=True):
    plan: Plan
    rounds: tuple[SavedRound, ...]
    attendance: Attendance
    clock: Clock
    saved_at: Annotated[float, Meta(ge=0, le=1e12)]

    @property
    def stake(self) -> str | None:
        """The question to ask before it is replaced, as in `stakes.py`."""
        mode, marks = self.plan.mode, self.rounds[-1].marks
        if self.plan.attempt:
            return "replace_run" if marks.moved or self.plan.attempt.points else None
        if mode.rated:
            return "replace_ranked"
        if marks.moved and mode.in_statistics and not marks.practice:
            return "replace_counted"
        return "replace" if marks.moved or self.rounds[1:] or self.plan.day else None


class SaveFile(Struct, frozen=True):
    match: SavedMatch | None


def save_match(match: Match, clock: Clock, earlier: SavedMatch | None = None) -> SavedMatch:
    """A copy that later play can't change. An `earlier` save spares rewriting past rounds."""
    kept = earlier.rounds[:-1] if earlier and earlier.plan.id == match.plan.id else ()
    kept = kept[: len(match.past)]
    rounds = [(past.record, past.marks) for past in match.past[len(kept) :]]
    rounds.append((match.timeline.record, match.marks))
    fresh = (SavedRound(write_actions(record.actions), copy(marks)) for record, marks in rounds)
    attendance = match.attendance.copy()
    return SavedMatch(match.plan, (*kept, *fresh), attendance, copy(clock), time.time())


def load_match(saved: SavedMatch) -> Match:
    """Replay a save through the engine. Raises ValueError if any of it doesn't hold."""
    plan, attendance = saved.plan, saved.attendance
    plan.check()
    if not saved.rounds or len(attendance.strikes) != plan.rules.players:
        raise ValueError("part of the match is missing")
    if not {*attendance.out, *attendance.handed_over} <= set(plan.people):
        raise ValueError("someone who isn't playing is out")
    match = Match(plan)
    for number, saved_round in enumerate(saved.rounds):
        if number:
            match.deal_next()
        actions = read_actions(saved_round.actions)
        try:
            match.timeline = Timeline(match.timeline.record._replace(actions=actions))
        except IllegalAction as error:
            raise ValueError(f"round {number + 1} has an illegal move") from error
        match.marks = copy(saved_round.marks)
    match.attendance = attendance.copy()
    return match


def _check(file: SaveFile) -> None:
    if file.match and not (load_match(file.match).people_in and file.match.plan.mode.slot):
        raise ValueError("no one is left to play")


SAVE_FORMAT = Format("saved game", SaveFile, [migrations.saved_game_1], _check, migrations.WORDS)
