"""What is settled before a match begins."""

import os
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ...coach import CHALLENGE_RULES
from ...engine import MAX_SEED, Rules
from ...engine.shuffle import MAX_SECRET_SEED
from ...text import say
from ...text.results import game_name, match_title
from ..player import Name, Person, Player, seated
from .allowances import MODES, Mode, ModeName
from .arcade.attempt import Attempt
from .challenge import Challenge
from .house_rules import GameName, house_rules
from .seeds import random_seed


def _new_id() -> str:
    return os.urandom(6).hex()


class Plan(Struct, frozen=True, dict=True):
    mode_name: ModeName = field(name="mode")
    game: GameName
    rules: Rules
    players: tuple[Player, ...]
    seed: Annotated[int, Meta(ge=0)]
    friend: Challenge | None = None
    """The challenge being answered."""
    day: date | None = None
    """The date, for a daily deal."""
    name: Name = ""
    """The rule set's, if it is one of the player's own."""
    attempt: Attempt | None = field(default=None, name="run")
    """The arcade run, as it stands before this round."""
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
        return self.mode_name == "trial" or self.rules.match == "1_round"

    @cached_property
    def has_house_rules(self) -> bool:
        usual = {"first"} if self.mode.remote else set()  # where the first turn rotates
        return not self.attempt and bool({*house_rules(self.game, self.rules)} - usual)

    @property
    def title(self) -> str:
        if self.attempt:
            return say("arcade.title", number=self.attempt.view.number)
        name = "Daily deal" if self.day else self.mode.title or self.name or game_name(self.game)
        title = match_title(name, self.rules)
        return (
            say("table.title.changed", title=title)
            if self.has_house_rules and not self.name
            else title
        )

    @property
    def is_set_up_as_a_challenge(self) -> bool:
        controllers = [player.controller for player in self.players]
        return (self.game, self.rules) == ("standard", CHALLENGE_RULES) and controllers == [
            "person",
            "normal",
        ]

    def again(self, same_deal: bool) -> "Plan":
        """Another match like this one. A day has only the one deal."""
        if same_deal or self.day:
            # A ranked seed is never chosen, so its deal comes back as casual play.
            mode: ModeName = "casual" if self.mode.rated else self.mode_name
            return replace(self, mode_name=mode, id=_new_id())
        return replace(self, seed=random_seed(), friend=None, id=_new_id())

    def check(self) -> None:
        """Raises ValueError if a stored plan makes no sense."""
        self.rules.check()
        if len(self.players) != self.rules.players or not self.people:
            raise ValueError("the players don't fit the rules")
        if self.seed > (MAX_SECRET_SEED if self.mode_name in ("together", "trial") else MAX_SEED):
            raise ValueError("the seed is too large")
        if (self.mode_name == "arcade") != bool(self.attempt and not self.attempt.view.over):
            raise ValueError("the arcade run is missing or over")
        if self.attempt and (self.people != [0] or not self.single_round):
            raise ValueError("an arcade table has other rules")
        if self.mode.scored and not self.is_set_up_as_a_challenge:
            raise ValueError("a challenge has other rules")


def table_plan(game: GameName, rules: Rules, players: tuple[Player, ...], seed: int | None) -> Plan:
    mode: ModeName = "pass_and_play" if sum(p.is_person for p in players) > 1 else "casual"
    return Plan(mode, game, rules, players, random_seed() if seed is None else seed)


def challenge_plan(friend: Challenge | None = None, seed: int | None = None) -> Plan:
    seed = friend.seed if friend else random_seed() if seed is None else seed
    players = seated(["person", "normal"])
    return Plan("challenge", "standard", CHALLENGE_RULES, players, seed, friend)


def arcade_plan(attempt: Attempt, people: Sequence[Person] = ()) -> Plan:
    """The run's next round."""
    stop, you = attempt.stop, seated(["person"], people)
    others = (
        Player(one.title(), one, level) for one, level in stop.opponents(attempt.tier).items()
    )
    rules = stop.rules(attempt.tier, attempt.charms)
    return Plan(
        "arcade", stop.twist.game, rules, (*you, *others), attempt.deal_seed, attempt=attempt
    )
