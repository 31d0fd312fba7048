"""The ways to play. Each is one object: its title, what it allows, what leaving it costs, and what
its rounds count toward. Other code asks the object, and never which one it is.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, get_args

from ...engine import MAX_SEED, Rules
from ...engine.shuffle import MAX_SECRET_SEED
from ...text import Names, say
from ...text.results import game_name, match_title
from ..player import Player
from .arcade.attempt import Attempt

ModeName = Literal[
    "casual",
    "pass_and_play",
    "challenge",
    "daily",
    "ranked",
    "arcade",
    "together",
    "ranked_together",
    "trial",
]
Slot = Literal["casual", "challenge", "ranked", "arcade"]
Practice = Literal[
    "undo", "hint", "repeat", "resumed", "timeout", "second_try", "trial", "chosen_seed", "past_day"
]
Ledger = Literal[
    "tally", "levels", "deals", "days", "rating", "names", "arcade", "feats", "shared_feats"
]
"""A part of the player's record. `profile/ledgers.py` says how each takes in a round."""
Question = str | None
"""The id of what to ask first, in questions.ftl. None if nothing is at stake."""

SLOTS: tuple[Slot, ...] = get_args(Slot)
STREAK_WORTH_ASKING_ABOUT = 2


class Planned(Protocol):
    """What a mode reads of a `Plan`."""

    @property
    def game(self) -> str: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def name(self) -> str: ...
    @property
    def attempt(self) -> Attempt | None: ...
    @property
    def people(self) -> list[int]: ...
    @property
    def has_house_rules(self) -> bool: ...
    @property
    def is_set_up_as_a_challenge(self) -> bool: ...


class Progress(NamedTuple):
    """How far an unfinished match has come."""

    plan: Planned
    moved: bool
    """Whether a person has moved in this round."""
    practice: Practice | None
    past_rounds: int


class Mode:
    """Casual play against computers. The others say how they differ from it."""

    slot: Slot | None = "casual"
    """Where it is saved among the player's own games."""
    ledgers: tuple[Ledger, ...] = ("tally", "feats")
    practice_after: frozenset[Practice] = frozenset({"undo", "hint", "repeat"})
    forgives: frozenset[Practice] = frozenset()
    """Practice for these reasons is marked as such, but still counts as a round played."""
    helps = True
    """Whether there are undo and hints."""
    seed_shown: Literal["always", "at_the_end", "never"] = "always"
    largest_seed = MAX_SEED
    timer: Literal["off", "normal"] | None = None
    """None leaves it to the settings."""
    pause_covers = False
    resumed_sets_best_time = False
    own_screens = False
    """Whether people play from their own screens. Then nothing pauses, and no step is taken for
    them, since its speed would tell the others that they had no choice."""
    usual_changes: frozenset[str] = frozenset()
    """Options that it sets itself, and which are no house rules."""
    one_round = False
    """Even under rules that call for a match."""
    opponents_take_turns = True
    offers_new_deal = True
    """In the middle of a round."""
    one_deal = False
    """Whether playing again can only be the same deal."""
    same_deal_as: ModeName | None = None
    """The mode in which its deal is played again, if not this one."""
    exit: Literal["menu", "leave", "back"] = "menu"
    """What its way out is called."""
    leaving_forfeits = False
    last_one_in_wins = False
    """At a table of any size. Otherwise computers play on for those who are out."""

    def title(self, plan: Planned) -> str:
        changed = plan.has_house_rules and not plan.name
        return match_title(plan.name or game_name(plan.game), plan.rules, changed)

    def names(self, players: Sequence[Player], viewer: int | None) -> Names:
        """Someone who plays alone against the computers is spoken to, whatever their name."""
        people = [seat for seat, player in enumerate(players) if player.is_person]
        return Names(tuple(p.name for p in players), people[0] if len(people) == 1 else None)

    def adapted(self, rules: Rules) -> Rules:
        """Without what this mode can't play."""
        return rules

    def accepts(self, plan: Planned) -> bool:
        """Whether a stored plan could be of this mode."""
        return plan.attempt is None

    def stake_in_leaving(self, practice: Practice | None) -> Question:
        return None

    def stake_in_replacing(self, saved: Progress) -> Question:
        if saved.moved and "tally" in self.ledgers and self.counts(saved.practice):
            return "replace_counted"
        return "replace" if saved.moved or saved.past_rounds else None

    def stake_in_help(self, practice: Practice | None, streak: int) -> Question:
        """`streak` is the run of wins that this round could extend."""
        return "help_on_streak" if not practice and streak >= STREAK_WORTH_ASKING_ABOUT else None

    def counts(self, practice: Practice | None) -> bool:
        return practice is None or practice in self.forgives


class PassAndPlay(Mode):
    ledgers = ("names", "shared_feats")
    practice_after = frozenset()
    helps = False

    def adapted(self, rules: Rules) -> Rules:
        """Several people at one screen can't race."""
        return rules.with_options(jump_in=False, last_card_call=bool(rules.last_card_call))


class FriendChallenge(Mode):
    slot = "challenge"
    ledgers: tuple[Ledger, ...] = ("tally", "deals", "feats")
    practice_after = Mode.practice_after | {"resumed", "timeout", "second_try", "past_day"}

    def title(self, plan: Planned) -> str:
        return say("titles-challenge")

    def accepts(self, plan: Planned) -> bool:
        return super().accepts(plan) and plan.is_set_up_as_a_challenge

    def stake_in_leaving(self, practice: Practice | None) -> Question:
        return None if practice else "leave_challenge"

    def stake_in_help(self, practice: Practice | None, streak: int) -> Question:
        return None if practice else "help_in_challenge"


class DailyDeal(FriendChallenge):
    ledgers = ("tally", "days", "deals", "feats")
    forgives = frozenset({"resumed"})
    offers_new_deal = False
    one_deal = True

    def title(self, plan: Planned) -> str:
        return say("titles-daily")

    def stake_in_leaving(self, practice: Practice | None) -> Question:
        return None if practice else "leave_daily"

    def stake_in_replacing(self, saved: Progress) -> Question:
        spent = saved.practice not in (None, "resumed")
        return super().stake_in_replacing(saved) if spent else "replace_daily"

    def stake_in_help(self, practice: Practice | None, streak: int) -> Question:
        if not self.counts(practice):
            return None
        return "help_in_resumed_daily" if practice else "help_in_daily"


class Ranked(Mode):
    slot = "ranked"
    ledgers = ("tally", "rating", "feats")
    practice_after = frozenset()
    helps = False
    seed_shown = "at_the_end"
    timer = "normal"
    pause_covers = True
    resumed_sets_best_time = True
    offers_new_deal = False
    same_deal_as = "casual"  # since a ranked seed is never chosen
    leaving_forfeits = True

    def title(self, plan: Planned) -> str:
        return match_title(say("titles-ranked"), plan.rules)

    def stake_in_leaving(self, practice: Practice | None) -> Question:
        return "leave_ranked"

    def stake_in_replacing(self, saved: Progress) -> Question:
        return "replace_ranked"


class Arcade(Mode):
    slot = "arcade"
    ledgers = ("arcade", "feats")
    practice_after = frozenset({"chosen_seed", "second_try"})
    helps = False
    seed_shown = "never"
    timer = "off"
    usual_changes = frozenset(Rules().options)  # which an old run's table may have
    opponents_take_turns = False
    offers_new_deal = False

    def title(self, plan: Planned) -> str:
        assert plan.attempt
        return say("titles-arcade", number=plan.attempt.number)

    def accepts(self, plan: Planned) -> bool:
        going = plan.attempt is not None and not plan.attempt.over
        return going and plan.people == [0] and plan.rules.match == "1_round"

    def stake_in_replacing(self, saved: Progress) -> Question:
        assert saved.plan.attempt
        if saved.plan.attempt.day and not saved.plan.attempt.practice:
            return "replace_run"
        return "replace_run" if saved.moved or saved.plan.attempt.won else None


class Together(Mode):
    """At a network table, whose own lobby says what leaving costs."""

    slot = None
    ledgers = ("levels", "feats")
    practice_after = frozenset()
    helps = False
    seed_shown = "at_the_end"
    largest_seed = MAX_SECRET_SEED
    own_screens = True
    usual_changes = frozenset({"first"})  # the first turn rotates
    offers_new_deal = False
    exit = "leave"

    def names(self, players: Sequence[Player], viewer: int | None) -> Names:
        return Names(tuple(player.name for player in players), viewer)


class RankedTogether(Together):
    last_one_in_wins = True

    def title(self, plan: Planned) -> str:
        return match_title(say("titles-ranked"), plan.rules)


class Trial(Mode):
    """Playing on from a point in a replay."""

    slot = None
    ledgers = ()
    practice_after = frozenset({"trial"})
    seed_shown = "never"  # it may branch off a ranked match that is still going
    largest_seed = MAX_SECRET_SEED
    one_round = True
    offers_new_deal = False
    exit = "back"


MODES: dict[ModeName, Mode] = {
    "casual": Mode(),
    "pass_and_play": PassAndPlay(),
    "challenge": FriendChallenge(),
    "daily": DailyDeal(),
    "ranked": Ranked(),
    "arcade": Arcade(),
    "together": Together(),
    "ranked_together": RankedTogether(),
    "trial": Trial(),
}
