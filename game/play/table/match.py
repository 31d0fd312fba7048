"""A match: its rounds, its scores, and the marks that undo must not rewind."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ...engine import Outcome, Record, State, add_to_scores, match_winners, view, write_actions
from ...text import say
from ..modes.arcade.attempt import Attempt
from ..modes.mode import Practice
from ..modes.plan import Plan
from .honors import Deeds, Honor, deeds_in, honors
from .marks import RoundMarks
from .timeline import Timeline
from .view import STRIKES_TO_BE_OUT, RoundResult


class Attendance(Struct):
    strikes: list[Annotated[int, Meta(ge=0)]]
    """Each seat's timeouts in a row."""
    out: list[int]
    """The people who have timed out or left, earliest first."""
    overdue: bool = False
    """Whether a computer is finishing this turn for someone whose time ran out."""
    handed_over: list[int] = []
    """The people whose seats a computer is minding. They aren't out."""

    def copy(self) -> Attendance:
        return Attendance([*self.strikes], [*self.out], self.overdue, [*self.handed_over])


class PlayedRound(NamedTuple):
    record: Record
    marks: RoundMarks
    outcome: Outcome
    deeds: Deeds


class Match:
    def __init__(self, plan: Plan, opening: Record | None = None) -> None:
        self.plan = plan
        self.past: list[PlayedRound] = []
        self.timeline = Timeline(opening or Record(plan.rules, plan.seed))
        self.marks = RoundMarks()
        self.timeouts: tuple[tuple[int, int], ...] = ()
        """In this round at a network table: how long the log then was, and whose time ran out."""
        self.attendance = Attendance([0] * plan.rules.players, [])
        self.after_errands: Attempt | None = None
        """The arcade run, if anything has been done at the stall that follows this table."""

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
        absent = self.attendance.out + self.attendance.handed_over
        return [seat for seat in self.plan.people if seat not in absent]

    @property
    def forfeited(self) -> bool:
        """Whether only one player is left in."""
        players = self.plan.rules.players
        may_be = players == 2 or self.plan.mode.last_one_in_wins
        return may_be and len(self.attendance.out) >= players - 1

    @property
    def round_over(self) -> bool:
        return self.state.outcome is not None or self.forfeited

    @property
    def over(self) -> bool:
        if self.state.outcome is None or self.forfeited:
            return self.forfeited
        return self.plan.single_round or match_winners(self.plan.rules, self.scores) is not None

    @property
    def public_seed(self) -> int | None:
        """The seed, unless it is a secret for now."""
        shown = self.plan.mode.seed_shown
        return (
            self.plan.seed if shown == "always" or (shown == "at_the_end" and self.over) else None
        )

    @property
    def attempt(self) -> Attempt | None:
        """The arcade run as it stands. It is derived, so no restart can undo a loss."""
        attempt = self.plan.attempt
        if attempt and self.state.outcome:
            return self.after_errands or attempt.after(view(self.state, 0))
        return attempt

    def result(self, seconds: float) -> RoundResult | None:
        if not self.round_over:
            return None
        outcome, places = self.state.outcome, tuple(self.places())
        winners = outcome.winners if outcome else ()
        if self.over and (self.attendance.out or not self.plan.single_round):
            winners = tuple(seat for seat, place in enumerate(places) if place == 1)
        for_the_guests = self.plan.mode.own_screens and self.over
        return RoundResult(
            hands=self.state.hands,
            outcomes=tuple(filter(None, [*(past.outcome for past in self.past), outcome])),
            scores=self.scores,
            places=places,
            match_over=self.over,
            winners=winners,
            seconds=seconds,
            action_count=self.timeline.action_count,
            actions=self._written_rounds() if for_the_guests else (),
            honors=self._honors() if for_the_guests else (),
            attempt=attempt.view if (attempt := self.attempt) else None,
        )

    def _honors(self) -> tuple[Honor, ...]:
        deeds = sum((past.deeds for past in self.past), deeds_in(self.state.log))
        return honors(deeds, self.plan.rules.players)

    def _written_rounds(self) -> tuple[str, ...]:
        records = *(past.record for past in self.past), self.timeline.record
        return tuple(write_actions(record.actions) for record in records)

    def places(self) -> list[int]:
        """Each seat's place, from 1. Equal scores share one, and whoever is out comes last."""
        out = self.attendance.out
        merits = [
            (False, out.index(seat)) if seat in out else (True, *self._merit(seat))
            for seat in range(self.plan.rules.players)
        ]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def _merit(self, seat: int) -> tuple[int, ...]:
        """After a single round only the winner has a score, so what the rest hold decides."""
        state = self.state
        if not (self.plan.single_round and state.outcome):
            return (self.scores[seat],)
        won, level = seat in state.outcome.winners, state.seat_rules[seat].level
        return won, -level, -state.outcome.penalties[seat]

    def mark_practice(self, reason: Practice) -> None:
        """Make the round practice, if that is what `reason` does in this mode."""
        marks, mode = self.marks, self.plan.mode
        if reason in mode.practice_after:
            if mode.counts(marks.practice) and reason != marks.practice:
                marks.practice = reason
                marks.helped = not mode.counts(reason) and (marks.moved or reason == "hint")
            marks.seed_opened |= reason == "repeat"

    def time_out(self) -> None:
        """The person to move has run out of time."""
        attendance, seat = self.attendance, self.state.turn
        attendance.overdue = True
        attendance.strikes[seat] += 1
        if self.plan.mode.own_screens:
            self.timeouts += ((len(self.state.log), seat),)
        if attendance.strikes[seat] >= STRIKES_TO_BE_OUT:
            attendance.out.append(seat)
        self.mark_practice("timeout")

    def deal_next(self) -> None:
        outcome = self.state.outcome
        if outcome is None or self.over:
            raise ValueError(say("storage-no_next_round"))
        deeds = deeds_in(self.state.log)
        self.past.append(PlayedRound(self.timeline.record, self.marks, outcome, deeds))
        plan, self.timeouts = self.plan, ()
        self.timeline = Timeline(Record(plan.rules, plan.seed, self.round_number + 1, self.scores))
        seed_opened, self.marks = self.marks.seed_opened, RoundMarks(unattended=not self.people_in)
        if seed_opened:
            self.mark_practice("repeat")
