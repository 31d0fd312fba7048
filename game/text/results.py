"""Titles, scores, and how a round ended."""

from collections.abc import Sequence
from typing import Literal

from ..engine import Outcome, Rules, View
from .catalog import say
from .names import Names

Prize = Literal["game", "round", "match", "forfeit"]


def game_name(game: str) -> str:
    return say(f"games-{game}")


def match_title(name: str, rules: Rules, changed: bool = False) -> str:
    """Such as "Race to 100". `changed` adds that there are house rules."""
    length = "points" if rules.counts_points else "wins" if rules.target > 1 else "round"
    id = "titles-changed" if changed else "titles-match"
    return say(id, name=name, length=length, target=rules.target)


def score_unit(rules: Rules) -> str:
    return "points" if rules.counts_points else "wins"


def score_text(rules: Rules, score: int) -> str:
    return say(f"common-score-{score_unit(rules)}", score=score)


def verdict(winners: Sequence[int], names: Names, prize: Prize = "game") -> str:
    """Such as "You win!" or "Fox and Owl share the match"."""
    if not winners:
        return say("table-verdict-no_one")
    who = "several" if winners[1:] else "you" if winners[0] == names.you else "one"
    return say(f"table-verdict-{prize}", who=who, names=[names[seat] for seat in winners])


def why_it_ended(view: View, outcome: Outcome, names: Names) -> str:
    if not outcome.blocked:
        return say("table-ending-out", **names.of(outcome.winners[0]))
    standings = [*zip((own.level for own in view.seat_rules), outcome.penalties, strict=True)]
    if standings.count(min(standings)) > 1:
        return say(f"table-ending-{view.rules.tie}")
    return say("table-ending-lowest_level" if view.rules.top_level > 1 else "table-ending-blocked")
