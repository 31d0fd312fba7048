"""A run between two rounds. Each round, and each charm taken, gives a new one."""

import os
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ....engine import MAX_SEED, View
from ...player import Character
from .charms import CHARMS, LOCKED, MOST_CHARMS, Charm
from .course import TABLES, TOP_TIER, Stop, course, in_seeded_order, seeded_number
from .scoring import RoundScore
from .tables import OPPONENTS, Place

LIVES = 3
OFFERED = 3
LIFE_BONUS = 5_000
"""For each life left when the last table is won, so that a fresh deal is never worth one."""
_WORTH_A_TIER = 2
_TARGETS = (900, 1_200, 1_300, 1_400, 1_600, 1_600, 1_600)
"""Times the table's worth. About half of Normal's wins reach them."""

Points = Annotated[int, Meta(ge=0, le=10**9)]
Tier = Annotated[int, Meta(ge=0, le=TOP_TIER)]


def _worth(table: int, tier: int) -> int:
    return table + _WORTH_A_TIER * tier


def _target(table: int, tier: int) -> int:
    return _TARGETS[table - 1] * _worth(table, tier)


class AttemptView(Struct, frozen=True, kw_only=True):
    """What a screen may know of a run: nothing past the next table, and no live seed."""

    tier: int
    lives: int
    charms: tuple[Charm, ...]
    points: tuple[int, ...]
    score: int
    practice: bool
    route: tuple[Character, ...]
    """Those who have been beaten, and the next."""
    twist: str
    game: str
    offer: tuple[Charm, ...]
    second_offer: tuple[Charm, ...]
    """The prize for a win that reached its table's target."""
    seed: int | None
    id: str

    @property
    def number(self) -> int:
        """Of the table at hand, from 1."""
        return len(self.route)

    @property
    def host(self) -> Character:
        return self.route[-1]

    @property
    def place(self) -> Place:
        return OPPONENTS[self.host].place

    @property
    def cleared(self) -> bool:
        return len(self.points) == TABLES

    @property
    def over(self) -> bool:
        return self.cleared or not self.lives

    @property
    def worth(self) -> int:
        return _worth(self.number, self.tier)

    @property
    def target(self) -> int | None:
        """No charm follows the last table, so it has none."""
        return None if self.number == TABLES else _target(self.number, self.tier)

    def round_score(self, view: View) -> RoundScore:
        return RoundScore(view, self.charms, self.worth, len(self.points))


class Attempt(Struct, frozen=True):
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    tier: Tier = 0
    practice: bool = False
    """Whether the seed was chosen."""
    unlocked: tuple[Charm, ...] = ()
    """As the run began, so that its offers stay the same."""
    lives: Annotated[int, Meta(ge=0, le=LIVES)] = LIVES
    charms: Annotated[tuple[Charm, ...], Meta(max_length=MOST_CHARMS)] = ()
    points: Annotated[tuple[Points, ...], Meta(max_length=TABLES)] = ()
    """Won at each table so far."""
    may_choose: bool = False
    id: str = field(default_factory=lambda: os.urandom(6).hex())

    @property
    def stop(self) -> Stop:
        return course(self.seed)[min(len(self.points), TABLES - 1)]

    @property
    def deal_seed(self) -> int:
        return seeded_number(self.seed, "deal", len(self.points), self.lives)

    @property
    def view(self) -> AttemptView:
        cleared = len(self.points) == TABLES
        offered = self._offered() if self.may_choose and not cleared else ()
        return AttemptView(
            tier=self.tier,
            lives=self.lives,
            charms=self.charms,
            points=self.points,
            score=sum(self.points) + (LIFE_BONUS * self.lives if cleared else 0),
            practice=self.practice,
            route=tuple(stop.host for stop in course(self.seed)[: len(self.points) + 1]),
            twist=self.stop.twist.name,
            game=self.stop.twist.game,
            offer=offered[:OFFERED],
            second_offer=offered[OFFERED:],
            seed=self.seed if self.practice or cleared or not self.lives else None,
            id=self.id,
        )

    def _offered(self) -> tuple[Charm, ...]:
        barred = {*LOCKED} - {*self.unlocked} | {*self.charms}
        order = in_seeded_order(CHARMS, self.seed, "offer", len(self.points))
        reached = bool(self.points) and self.points[-1] >= _target(len(self.points), self.tier)
        return tuple(charm for charm in order if charm not in barred)[
            : 2 * OFFERED if reached else OFFERED
        ]

    def after(self, finished: View) -> Attempt:
        """Once its round has ended, as the player's seat saw it."""
        assert finished.outcome
        if finished.seat not in finished.outcome.winners:
            return replace(self, lives=self.lives - 1)
        points = self.view.round_score(finished).points
        return replace(self, points=(*self.points, points), may_choose=True)

    def choosing(self, take: Charm | None, drop: Charm | None = None) -> Attempt:
        """None skips the offer. With five charms, the new one takes the place of `drop`."""
        charms = [*self.charms]
        if take:
            offered = self.view.offer + self.view.second_offer
            if take not in offered or (drop in charms) != (len(charms) == MOST_CHARMS):
                raise ValueError("that charm can't be taken")
            charms = (
                [take if held == drop else held for held in charms] if drop else [*charms, take]
            )
        return replace(self, charms=tuple(charms), may_choose=False)
