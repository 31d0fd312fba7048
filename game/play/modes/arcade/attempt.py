"""A run. Each table that ends, and each errand at the stall, gives a new one."""

import os
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ....engine import Card, Rules, View, deal, view
from ....engine.chain_moves import may_follow
from ....engine.chains.parts import PLAYER
from ....engine.chains.stamps import STAMPS
from ....engine.chains.table import ChainTable, HeldCharm, StampedCard
from ....text import say
from ...player import Character
from ..seeds import seeded_number
from .course import FIRST_SEASONED_HOST, MOST_POINTS, TABLES, Points, Stop, finale_host, stops
from .stall import Tickets, Ware, stock
from .starts import KITS, LIVES, TIERS, KitName, Tier

TICKETS_FOR_A_WIN, PRIZE_TICKETS = 5, 4
SAVED_FOR_A_TICKET, MOST_INTEREST = 5, 3
LIFE_BONUS = 10_000
"""For each life left when the last table is won."""
_FIRST_CHAIN = 4


class WonTable(Struct, frozen=True):
    host: Character
    points: Points
    best_chain: Points = 0


class Pay(Struct, frozen=True):
    """The tickets for a win."""

    table: Tickets = 0
    turns: Tickets = 0
    saved: Tickets = 0
    extras: Tickets = 0
    """From charms, stamps and the prize."""

    @property
    def total(self) -> int:
        return self.table + self.turns + self.saved + self.extras


class AttemptView(Struct, frozen=True, kw_only=True):
    """All of a run that a screen may know. An `Attempt` adds the secrets."""

    id: str = field(default_factory=lambda: os.urandom(6).hex())
    tier: Tier = 0
    kit: KitName = "pockets"
    practice: bool = False
    day: date | None = None
    """Of a daily run."""
    lives: Annotated[int, Meta(ge=0, le=LIVES)] = LIVES
    tickets: Tickets = 0
    charms: tuple[HeldCharm, ...] = ()
    tricks: tuple[str, ...] = ()
    stamps: tuple[StampedCard, ...] = ()
    won: tuple[WonTable, ...] = ()
    life_bonus: Points = 0
    best_chain: Points = 0
    finale: Character = "badger"
    stops: Annotated[tuple[Stop, ...], Meta(min_length=1, max_length=2)]
    """The table at hand, or at the stall those to choose from."""
    is_a_retry: bool = False
    wares: tuple[Ware, ...] = ()
    """Only at the stall."""
    restocks: Tickets = 0
    pay: Pay = Pay()
    endless: bool = False
    """Whether the player has chosen to go on past the last table."""
    shown_seed: int | None = None

    @property
    def number(self) -> int:
        """Of the table at hand, or the next, from 1."""
        return len(self.won) + 1

    @property
    def stop(self) -> Stop:
        return self.stops[0]

    @property
    def score(self) -> int:
        return sum(table.points for table in self.won) + self.life_bonus

    @property
    def cleared(self) -> bool:
        return len(self.won) >= TABLES

    @property
    def over(self) -> bool:
        return not self.lives

    @property
    def has_a_result(self) -> bool:
        return self.over or (self.cleared and not self.endless)

    def table_at(self, stop: Stop) -> ChainTable:
        held = self.charms, self.tricks, self.stamps, self.tickets
        hardships = TIERS[self.tier].fewer_trades, self.number >= FIRST_SEASONED_HOST
        return ChainTable(stop.target, stop.twist, *held, *hardships)


class Attempt(AttemptView, frozen=True, kw_only=True):
    seed: Annotated[int, Meta(ge=0)]
    withheld: tuple[str, ...] = ()
    """Charms that the player had yet to open as the run began."""

    @property
    def view(self) -> AttemptView:
        public = {name: getattr(self, name) for name in AttemptView.__struct_fields__}
        shows_seed = (self.practice or self.over) and not self.day
        return replace(AttemptView(**public), shown_seed=self.seed if shows_seed else None)

    @property
    def rules(self) -> Rules:
        return Rules.of_chains(self.table_at(self.stop))

    @property
    def deal_seed(self) -> int:
        """A run opens on a hand that shows what a chain is."""
        seed = seeded_number(self.seed, "deal", len(self.won), self.lives)
        while not (self.won or _has_a_chain(view(deal(self.rules, seed), PLAYER))):
            seed = seeded_number(seed)
        return seed

    def check(self) -> None:
        """Raises ValueError if a stored one makes no sense."""
        tables = (self.table_at(stop) for stop in self.stops)
        if not (all(t.is_sound for t in tables) and all(ware.is_sound for ware in self.wares)):
            raise ValueError(say("storage-no_such_ware"))

    def after(self, finished: View) -> Attempt:
        """Once its table has ended, as the player's seat saw it."""
        assert finished.outcome
        run, progress = self, finished.progress
        best = min(MOST_POINTS, progress.best) if progress else 0
        if progress:
            run = replace(self, tricks=progress.tricks, best_chain=max(self.best_chain, best))
        if PLAYER not in finished.outcome.winners:
            return replace(run, lives=self.lives - 1, is_a_retry=True)
        # Only the turns left add to what a table is worth, and only at a first try. So neither
        # fishing for a huge last chain nor throwing a life can pay.
        turns = progress.turns_left if progress and not self.is_a_retry else 0
        points = self.stop.worth * (10 + turns) // 10
        won = *self.won, WonTable(self.stop.host, points, best)
        pay, occasions = self._pay(finished, turns), progress.occasions if progress else ()
        run = replace(
            run,
            won=won,
            life_bonus=LIFE_BONUS * self.lives if len(won) == TABLES else self.life_bonus,
            charms=tuple(held.after(occasions) for held in self.charms),
            pay=pay,
            tickets=self.tickets + pay.total,
            stops=_stops(self.seed, won, self.tier, self.kit),
            is_a_retry=False,
            restocks=0,
        )
        return replace(run, wares=stock(run.salt, run.barred, self.stop.prize))

    def _pay(self, finished: View, turns: int) -> Pay:
        table = self.table_at(self.stop)
        saved = min(MOST_INTEREST, self.tickets // SAVED_FOR_A_TICKET) * table.terms.interest
        stamped = finished.progress.paying_stamps if finished.progress else ()
        extras = table.terms.tickets + sum(STAMPS[table.stamp_on[c]].tickets for c in stamped)
        if self.stop.prize == "tickets":
            extras += PRIZE_TICKETS
        return Pay(TICKETS_FOR_A_WIN, turns, saved, extras)

    @property
    def salt(self) -> str:
        """Of the stall's stock."""
        return f"{self.seed}:stall:{len(self.won)}:{self.restocks}"

    @property
    def barred(self) -> set[str]:
        return {*self.withheld, *(c.charm for c in self.charms), *(s.card for s in self.stamps)}

    def going_to(self, choice: int) -> Attempt:
        """From the stall, or after a loss back to the same table."""
        return replace(self, stops=(self.stops[choice],), wares=())


class Start(NamedTuple):
    seed: int
    tier: int = 0
    kit: KitName = "pockets"
    practice: bool = False
    day: date | None = None
    withheld: tuple[str, ...] = ()


def begin(start: Start) -> Attempt:
    kit = KITS[start.kit]
    return Attempt(
        **start._asdict(),
        lives=TIERS[start.tier].lives,
        tickets=kit.tickets,
        charms=tuple(map(HeldCharm, kit.charms)),
        tricks=kit.tricks,
        finale=finale_host(start.seed),
        stops=_stops(start.seed, (), start.tier, start.kit),
    )


def _stops(seed: int, won: tuple[WonTable, ...], tier: int, kit: KitName) -> tuple[Stop, ...]:
    return stops(seed, tuple(table.host for table in won), TIERS[tier].targets, KITS[kit].targets)


def _has_a_chain(seen: View, laid: tuple[Card, ...] = ()) -> bool:
    """Without a wild, which would link to anything and so show nothing."""
    left = (card for card in seen.hand if not (card in laid or seen.own_rules.is_wild(card)))
    following = (card for card in left if may_follow(seen, laid, card))
    return len(laid) == _FIRST_CHAIN or any(_has_a_chain(seen, (*laid, c)) for c in following)
