"""What is settled before a match begins."""

import os
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ...coach import CHALLENGE_RULES
from ...engine import MAX_SEED, Rules
from ...text.results import game_name, match_title
from ..player import Player, usual_players
from .allowances import MODES, Mode, ModeName
from .challenge import Challenge
from .seeds import random_seed

GameName = Literal["standard", "classic", "race", "colors"]


def _new_id() -> str:
    return os.urandom(6).hex()


class Plan(Struct, frozen=True):
    mode_name: ModeName = field(name="mode")
    game: GameName
    rules: Rules
    players: tuple[Player, ...]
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
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def single_round(self) -> bool:
        """A trial is one round even under rules that call for a match."""
        return self.mode.slot is None or self.rules.match == "1_round"

    @property
    def title(self) -> str:
        name = "Daily deal" if self.day else self.mode.title or game_name(self.game)
        return match_title(name, self.rules)

    @property
    def is_set_up_as_a_challenge(self) -> bool:
        controllers = [player.controller for player in self.players]
        return self.rules == CHALLENGE_RULES and controllers == ["person", "normal"]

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
        if len(self.players) != self.rules.players or not self.people:
            raise ValueError("the players don't fit the rules")
        if self.mode.scored and not self.is_set_up_as_a_challenge:
            raise ValueError("a challenge has other rules")


def table_plan(game: GameName, rules: Rules, players: tuple[Player, ...], seed: int | None) -> Plan:
    mode: ModeName = "pass_and_play" if sum(p.is_person for p in players) > 1 else "casual"
    return Plan(mode, game, rules, players, random_seed() if seed is None else seed)


def challenge_plan(friend: Challenge | None = None, seed: int | None = None) -> Plan:
    seed = friend.seed if friend else random_seed() if seed is None else seed
    players = usual_players(["person", "normal"])
    return Plan("challenge", "standard", CHALLENGE_RULES, players, seed, friend)
