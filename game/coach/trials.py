"""Measures how much better one action is than another, by trying both on guessed hands."""

from collections.abc import Generator
from math import sqrt
from random import Random
from typing import NamedTuple

from ..bots.clues import Position
from ..bots.expert import win_chances
from ..bots.followed import FollowedRound
from ..engine import Move
from .guessing import guesses

Slices = Generator[None, None, "Estimate"]

GUESSES_PER_SLICE = 2
GUESSES_PER_BATCH = 12


class Estimate(NamedTuple):
    gain: float
    """In the chance of winning the round."""
    error: float
    """The standard error of `gain`."""
    worse_chance: float = 0
    """What the worse line leaves. The better one leaves `gain` more."""


class Line(NamedTuple):
    """A way to take a turn."""

    move: Move
    calls: bool = True


def compare(position: Position, worse: Line, better: Line, trials: int, random: Random) -> Slices:
    """Estimate the gain from `better`, yielding after each small slice of the work.

    Both lines meet the same hidden cards, so most of the luck cancels. Each is played until the
    seat's next turn and judged there, which is far less noisy than playing on to the end.
    """
    seat = position.view.seat
    states = guesses(position, random)
    gains: list[float] = []
    worse_total = 0.0
    while len(gains) < trials:
        rounds = []
        for trial in range(GUESSES_PER_BATCH):
            state = next(states)
            rounds += [_one_lap(FollowedRound(state, position.clues), w) for w in (worse, better)]
            if (trial + 1) % GUESSES_PER_SLICE == 0:
                yield
        chances = _judged(rounds, seat)
        worse_total += sum(chances[::2])
        gains += [after - before for before, after in zip(chances[::2], chances[1::2], strict=True)]
        yield
    mean = sum(gains) / len(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return Estimate(mean, sqrt(variance / len(gains)), worse_total / len(gains))


def _one_lap(played: FollowedRound, line: Line) -> FollowedRound:
    seat = played.state.turn
    if line.calls:
        played.make(line.move)
    else:
        played.apply(line.move.actions[0])  # the cards drawn for it change the rest of the turn
    while played.state.legal and (played.state.turn != seat or len(played.state.legal) == 1):
        played.play_as_normal()
    return played


def _judged(rounds: list[FollowedRound], seat: int) -> list[float]:
    chances = iter(win_chances([one.position(seat) for one in rounds if not one.state.outcome]))
    outcomes = [one.state.outcome for one in rounds]
    return [float(seat in outcome.winners) if outcome else next(chances) for outcome in outcomes]
