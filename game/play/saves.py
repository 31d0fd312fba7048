"""The saved game: a match's rounds as actions, with its plan, clock and marks."""

import time
from collections.abc import Iterable
from copy import copy, deepcopy
from functools import cache

from msgspec import Struct

from ..engine import Action, IllegalAction, parse_action
from ..storage import Format
from .clock import Clock
from .match import Attendance, Marks, Match
from .plans import OPTION_WORDS, Plan
from .timeline import Timeline

MAX_ACTIONS = 40_000
"""More than any round can have. With the recycle limit, at most 21 decks of cards are taken. Each
allows a call, and a draw, a play and a debt with up to four passes after each: 36,288 in all."""


class SavedRound(Struct, frozen=True):
    actions: str
    marks: Marks


class SavedMatch(Struct, frozen=True):
    plan: Plan
    rounds: tuple[SavedRound, ...]
    attendance: Attendance
    clock: Clock
    saved_at: float

    @property
    def worth_keeping(self) -> bool:
        """Whether a person would lose anything if it were replaced."""
        at_stake = self.plan.mode.rated or self.plan.day is not None
        return at_stake or len(self.rounds) > 1 or self.rounds[0].marks.moved


class SaveFile(Struct, frozen=True):
    match: SavedMatch | None


_notation = cache(Action.__str__)  # the whole round is written again after every move


def write_actions(actions: Iterable[Action]) -> str:
    return " ".join(map(_notation, actions))


def read_actions(text: str) -> tuple[Action, ...]:
    words = text.split(maxsplit=MAX_ACTIONS)
    if len(words) > MAX_ACTIONS:
        raise ValueError(f"a round has over {MAX_ACTIONS:,} actions")
    return tuple(map(parse_action, words))


def save_match(match: Match, clock: Clock, earlier: SavedMatch | None = None) -> SavedMatch:
    """A copy that later play can't change. An `earlier` save spares rewriting past rounds."""
    kept = earlier.rounds[:-1] if earlier and earlier.plan.id == match.plan.id else ()
    kept = kept[: len(match.past)]
    rounds = [(past.record, past.marks) for past in match.past[len(kept) :]]
    rounds.append((match.timeline.record, match.marks))
    fresh = (SavedRound(write_actions(record.actions), copy(marks)) for record, marks in rounds)
    return SavedMatch(
        match.plan, (*kept, *fresh), deepcopy(match.attendance), copy(clock), time.time()
    )


def load_match(saved: SavedMatch) -> Match:
    """Replay a save through the engine. Raises ValueError if any of it doesn't hold."""
    plan, attendance = saved.plan, saved.attendance
    plan.check()
    if not saved.rounds or len(attendance.strikes) != plan.rules.players or not plan.mode.slot:
        raise ValueError("part of the match is missing")
    if not set(attendance.out) < set(plan.people):
        raise ValueError("no one is left to play")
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
    match.attendance = deepcopy(attendance)
    return match


SAVE_FORMAT = Format(
    "saved game", 1, SaveFile, lambda file: file.match and load_match(file.match), OPTION_WORDS
)
