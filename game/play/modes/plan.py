"""What is settled before a match begins."""

import os
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ...coach import CHALLENGE_RULES
from ...engine import GAMES, Rules
from ...text import say
from ..player import Name, Person, Player, computer, seated
from .arcade.attempt import Attempt
from .challenge import Challenge
from .house_rules import GameName, house_rules
from .mode import MODES, Mode, ModeName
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
        return self.mode.one_round or self.rules.match == "1_round"

    @cached_property
    def has_house_rules(self) -> bool:
        usual, options = self.mode.adapted(GAMES[self.game]).options, self.rules.options
        changed = {
            name for name in house_rules(self.game, self.rules) if options[name] != usual[name]
        }
        return bool(changed - self.mode.usual_changes)

    @property
    def title(self) -> str:
        return self.mode.title(self)

    @property
    def is_set_up_as_a_challenge(self) -> bool:
        controllers = [player.controller for player in self.players]
        return (self.game, self.rules) == ("standard", CHALLENGE_RULES) and controllers == [
            "person",
            "normal",
        ]

    def again(self, same_deal: bool) -> Plan:
        """Another match like this one."""
        if same_deal or self.mode.one_deal:
            return replace(self, mode_name=self.mode.same_deal_as or self.mode_name, id=_new_id())
        return replace(self, seed=random_seed(), friend=None, id=_new_id())

    def check(self) -> None:
        """Raises ValueError if a stored plan makes no sense."""
        self.rules.check()
        if self.attempt:
            self.attempt.check()
        if len(self.players) != self.rules.players or not self.people:
            raise ValueError(say("storage-players_dont_fit"))
        if self.seed > self.mode.largest_seed:
            raise ValueError(say("storage-seed_too_large"))
        if not self.mode.accepts(self):
            raise ValueError(say("storage-other_mode"))


def table_plan(game: GameName, rules: Rules, players: tuple[Player, ...], seed: int | None) -> Plan:
    mode: ModeName = "pass_and_play" if sum(p.is_person for p in players) > 1 else "casual"
    return Plan(
        mode, game, MODES[mode].adapted(rules), players, random_seed() if seed is None else seed
    )


def challenge_plan(friend: Challenge | None = None, seed: int | None = None) -> Plan:
    seed = friend.seed if friend else random_seed() if seed is None else seed
    players = seated(["person", "normal"])
    return Plan("challenge", "standard", CHALLENGE_RULES, players, seed, friend)


def arcade_plan(attempt: Attempt, people: Sequence[Person] = ()) -> Plan:
    """The run's next table."""
    players = *seated(["person"], people), computer(attempt.stop.host, "normal")
    return Plan("arcade", "standard", attempt.rules, players, attempt.deal_seed, attempt=attempt)
