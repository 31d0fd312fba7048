"""What is settled before a match begins."""

import os
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..coach import CHALLENGE_RULES, daily_seed
from ..engine import GAMES, MAX_SEED, OPTIONS, Rules
from .challenge import Challenge
from .modes import MODES, Mode, ModeName
from .seats import Seat
from .seeds import random_seed

GameName = Literal["standard", "classic", "race", "colors"]
OPTION_WORDS = (*OPTIONS, *(value for values in OPTIONS.values() for value in values))


def _new_id() -> str:
    return os.urandom(6).hex()


class Plan(Struct, frozen=True):
    mode_name: ModeName = field(name="mode")
    game: GameName
    rules: Rules
    seats: tuple[Seat, ...]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    friend: Challenge | None = None
    """The challenge being answered."""
    day: date | None = None
    """The date, for a daily deal."""
    id: str = field(default_factory=_new_id)
    """Tells this match from every other, so that none of its rounds can count twice."""

    @property
    def mode(self) -> Mode:
        return MODES[self.mode_name]

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat == "person"]

    @property
    def single_round(self) -> bool:
        """A trial is one round even under rules that call for a match."""
        return self.mode.slot is None or self.rules.match == "1_round"

    def again(self, same_deal: bool) -> "Plan":
        """Another match like this one."""
        if same_deal:
            # A ranked seed is never chosen, so its deal comes back as casual play.
            mode: ModeName = "casual" if self.mode.rated else self.mode_name
            return replace(self, mode_name=mode, id=_new_id())
        return replace(self, seed=random_seed(), friend=None, day=None, id=_new_id())

    def check(self) -> None:
        """Raises ValueError if a stored plan makes no sense."""
        if Rules().with_options(**self.rules.options) != self.rules:
            raise ValueError("an option belongs to the other deck")
        if len(self.seats) != self.rules.players or not self.people:
            raise ValueError("the seats don't fit the rules")
        if self.mode.scored and (self.rules, self.seats) != (CHALLENGE_RULES, _CHALLENGE_SEATS):
            raise ValueError("a challenge has other rules")


_CHALLENGE_SEATS: tuple[Seat, ...] = ("person", "normal")


def table_plan(game: GameName, rules: Rules, seats: tuple[Seat, ...], seed: int | None) -> Plan:
    mode: ModeName = "pass_and_play" if seats.count("person") > 1 else "casual"
    return Plan(mode, game, rules, seats, random_seed() if seed is None else seed)


def challenge_plan(friend: Challenge | None = None, seed: int | None = None) -> Plan:
    seed = friend.seed if friend else random_seed() if seed is None else seed
    return Plan("challenge", "standard", CHALLENGE_RULES, _CHALLENGE_SEATS, seed, friend)


def daily_plan(day: date) -> Plan:
    return replace(challenge_plan(seed=daily_seed(day)), day=day)


def ranked_plan(players: int) -> Plan:
    seats: tuple[Seat, ...] = ("person", "normal", "normal", "normal")
    rules = GAMES["race"].with_options(players=players)
    return Plan("ranked", "race", rules, seats[:players], random_seed())
