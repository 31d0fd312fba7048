"""The review of a finished round: the chance of winning along the way, and the costly decisions.

The work comes in small slices, so that a window can stay smooth without a thread. Slices are
measured in positions and not by a clock, so a review always comes out the same.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from math import ceil, inf
from random import Random
from typing import NamedTuple

from ..bots.clues import Position
from ..bots.expert import preferences, win_chances
from ..bots.followed import FollowedRound
from ..bots.tactics import calling_first, choices
from ..engine import CALL, Action, Record, View, deal, preview, view
from .contrast import advantages
from .reasons import FOR_CALLING, Reason
from .trials import Estimate, Line, compare

MAX_MISTAKES = 3
MAX_CHANCES = 400
"""A longer round is charted at every second action, or every third, and so on."""
MAX_DECISIONS = 200
"""Of a longer round, only the last ones are examined."""
ACTIONS_PER_SLICE = 24
POSITIONS_PER_SLICE = 6

MAX_SUSPECTS = 10
FIRST_LOOK_TRIALS = 96
MAX_FINALISTS = 4
FINAL_TRIALS = 600
STANDARD_ERRORS = 2.5
"""With four finalists, luck alone clears this in fewer than 1 review in 40."""
JUDGE_ERROR = 0.02
"""An allowance for the judge's own error, which more trials would not shrink."""


@dataclass(frozen=True, slots=True)
class Chance:
    index: int
    """How many actions have been applied."""
    chance: float


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int
    """The decision's place in the record's actions."""
    played: Action
    better: Action
    played_chance: float
    """Of winning, as the chart has it one action later."""
    better_chance: float
    """As the chart has it at this decision."""
    reasons: tuple[Reason, ...]
    """What is true of the better move alone. There may be nothing."""
    in_a_run: bool = False
    """Where a pass is called "Done"."""

    @property
    def cost(self) -> float:
        return self.better_chance - self.played_chance


class Suspect(NamedTuple):
    """A decision where Expert would have done something else."""

    place: int
    position: Position
    played: Line
    better: Line
    doubt: float
    """How strongly Expert disagrees."""


class Review:
    """Call `work` until `done`. The chances fill in first, and then the mistakes."""

    def __init__(self, record: Record, seat: int) -> None:
        self.chances: list[Chance] = []
        self.mistakes: list[Mistake] = []
        self.progress = 0.0
        self.done = self._finished = False
        self._record, self._seat = record, seat
        self._random = Random(0)
        self._slices = self._run()

    def work(self) -> None:
        """Do the next millisecond or so."""
        next(self._slices, None)

    def _run(self) -> Iterator[None]:
        decisions = yield from self._chart()
        suspects = yield from self._suspects(decisions)
        first_looks = yield from self._measure(suspects, FIRST_LOOK_TRIALS, until=0.45)
        # The worst of many noisy estimates is too bad, so only fresh trials may convict.
        finalists = [s for found, s in first_looks if found.gain > JUDGE_ERROR][:MAX_FINALISTS]
        verdicts = yield from self._measure(finalists, FINAL_TRIALS, until=1.0)
        for found, suspect in verdicts:
            if found.gain > JUDGE_ERROR + STANDARD_ERRORS * found.error:
                self._mark(_mistake(suspect, found))
        self.progress, self.done = 1.0, True

    def _mark(self, mistake: Mistake) -> None:
        """The trials are the better estimate, so the chart takes theirs on either side of it."""
        index = mistake.index
        crowded = any(abs(index - other.index) < 2 for other in self.mistakes)
        decided = self._finished and index + 1 == len(self._record.actions)
        if len(self.mistakes) < MAX_MISTAKES and not (crowded or decided):
            self.mistakes.append(mistake)
            points = {point.index: point.chance for point in self.chances}
            points |= {index: mistake.better_chance, index + 1: mistake.played_chance}
            self.chances = [Chance(*point) for point in sorted(points.items())]

    def chance_at(self, index: int) -> float | None:
        return next((one.chance for one in reversed(self.chances) if one.index <= index), None)

    def _chart(self) -> Generator[None, None, list[tuple[int, View]]]:
        """Fill in the chances. Returns the views in which the seat had a choice."""
        record, seat = self._record, self._seat
        played = FollowedRound(deal(record.rules, record.seed, record.round_number, record.scores))
        length = len(record.actions)
        stride = ceil(length / MAX_CHANCES) or 1
        per_slice = min(stride * POSITIONS_PER_SLICE, ACTIONS_PER_SLICE)
        decisions = []
        for start in range(0, length, per_slice):
            charted: dict[int, Position] = {}
            for index, action in enumerate(record.actions[start : start + per_slice], start):
                if index % stride == 0:
                    charted[index] = played.snapshot(seat)
                legal = played.state.legal
                if played.state.turn == seat and legal[1:] and action in choices(legal):
                    decisions.append((index, view(played.state, seat)))
                played.apply(action)
            self.chances += map(Chance, charted, win_chances([*charted.values()]), strict=True)
            self.progress = 0.1 * start / length
            yield
        if outcome := played.state.outcome:
            self._finished = True
            self.chances.append(Chance(length, float(seat in outcome.winners)))
        return decisions

    def _suspects(self, decisions: list[tuple[int, View]]) -> Generator[None, None, list[Suspect]]:
        suspects = []
        for index, seen in decisions[-MAX_DECISIONS:]:
            if suspect := _suspect(index, Position.of(seen), self._record.actions[index]):
                suspects.append(suspect)
            yield
        return sorted(suspects, key=lambda suspect: -suspect.doubt)[:MAX_SUSPECTS]

    def _measure(
        self, suspects: list[Suspect], trials: int, until: float
    ) -> Generator[None, None, list[tuple[Estimate, Suspect]]]:
        """What each suspect cost, costliest first. Progress rises to `until`."""
        costs = []
        step = (until - self.progress) / (len(suspects) or 1)
        for suspect in suspects:
            _, position, played, better, _ = suspect
            found = yield from compare(position, played, better, trials, self._random)
            costs.append((found, suspect))
            self.progress = min(self.progress + step, until)
        return sorted(costs, key=lambda cost: -cost[0].gain)


def _suspect(index: int, position: Position, action: Action) -> Suspect | None:
    [liking] = preferences([position])
    ranked = sorted(liking, key=liking.__getitem__, reverse=True)
    # An action that starts a run is given the benefit of the best way to go on with it.
    # Where a move wins, Expert weighs no other.
    played = next(
        (one for one in ranked if one.actions[0] is action), preview(position.view, action)
    )
    if calling_first(position.view.legal, action) is CALL:
        return Suspect(index, position, Line(played, calls=False), Line(played), inf)
    if played is ranked[0]:
        return None
    doubt = liking[ranked[0]] - liking.get(played, -inf)
    return Suspect(index, position, Line(played), Line(ranked[0]), doubt)


def _mistake(suspect: Suspect, found: Estimate) -> Mistake:
    index, position, played, better, _ = suspect
    if played.calls:
        action, reasons = better.move.actions[0], advantages(position, better.move, played.move)
    else:
        action, reasons = CALL, FOR_CALLING
    chances = found.worse_chance, found.worse_chance + found.gain
    return Mistake(
        index, played.move.actions[0], action, *chances, reasons, bool(position.view.run)
    )
