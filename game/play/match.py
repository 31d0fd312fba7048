"""A match: its rounds, its scores, and the marks that undo must not rewind."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ..engine import Outcome, Record, State, add_to_scores, match_winners
from .modes import Practice
from .plans import Plan
from .timeline import Timeline

STRIKES_TO_BE_OUT = 2


class Marks(Struct):
    """What is known about a round besides its moves."""

    practice: Practice | None = None
    resumed: bool = False
    moved: bool = False
    """Whether a person has made a move in it."""
    unattended: bool = False
    """Whether it was dealt after every person was out."""


class Attendance(Struct):
    strikes: list[Annotated[int, Meta(ge=0)]]
    """Each seat's timeouts in a row."""
    out: list[int]
    """The people who have timed out or left, earliest first."""
    overdue: bool = False
    """Whether a computer is finishing this turn for someone whose time ran out."""


class PastRound(NamedTuple):
    record: Record
    marks: Marks
    outcome: Outcome


class Match:
    def __init__(self, plan: Plan, opening: Record | None = None) -> None:
        self.plan = plan
        self.past: list[PastRound] = []
        self.timeline = Timeline(opening or Record(plan.rules, plan.seed))
        self.marks = Marks()
        self.attendance = Attendance([0] * plan.rules.players, [])

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def round_number(self) -> int:
        return self.state.setup.round_number

    @property
    def scores(self) -> tuple[int, ...]:
        """Derived from the snapshot, so undo restores them with no more work."""
        state = self.state
        if state.outcome is None:
            return state.setup.scores
        return add_to_scores(state.rules, state.setup.scores, state.outcome)

    @property
    def people_in(self) -> list[int]:
        return [seat for seat in self.plan.people if seat not in self.attendance.out]

    @property
    def forfeited(self) -> bool:
        return bool(self.attendance.out) and self.plan.rules.players == 2

    @property
    def round_over(self) -> bool:
        return self.state.outcome is not None or self.forfeited

    @property
    def over(self) -> bool:
        if self.state.outcome is None or self.forfeited:
            return self.forfeited
        return self.plan.single_round or match_winners(self.plan.rules, self.scores) is not None

    @property
    def round_winners(self) -> tuple[int, ...]:
        return self.state.outcome.winners if self.state.outcome else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """Who has won the match, once it is over."""
        if self.plan.single_round and not self.attendance.out:
            return self.round_winners
        return tuple(seat for seat, place in enumerate(self.places()) if place == 1)

    def places(self) -> list[int]:
        """Each seat's place, from 1. Equal scores share one, and whoever is out comes last."""
        out = self.attendance.out
        merits = [
            (False, out.index(seat)) if seat in out else (True, score)
            for seat, score in enumerate(self.scores)
        ]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def mark_practice(self, reason: Practice) -> None:
        """Make the round practice, if that is what `reason` does in this mode."""
        if self.marks.practice is None and reason in self.plan.mode.practice_after:
            self.marks.practice = reason

    def deal_next(self) -> None:
        outcome = self.state.outcome
        if outcome is None or self.over:
            raise ValueError("no round follows this one")
        self.past.append(PastRound(self.timeline.record, self.marks, outcome))
        plan = self.plan
        self.timeline = Timeline(Record(plan.rules, plan.seed, self.round_number + 1, self.scores))
        # The same seed deals the same later rounds too.
        repeat = self.marks.practice == "repeat"
        self.marks = Marks("repeat" if repeat else None, unattended=not self.people_in)
