"""Titles, scores, and how a round ended."""

from collections.abc import Sequence
from typing import Literal

from ..engine import Outcome, Rules, View
from .catalog import say
from .grammar import YOU, counted, listed

Prize = Literal["game", "round", "match", "forfeit"]


def game_name(game: str) -> str:
    return say(f"help.games.{game}.name")


def match_title(name: str, rules: Rules) -> str:
    """Such as "Race to 100"."""
    key = "points" if rules.counts_points else "wins" if rules.target > 1 else "round"
    return say(f"table.title.{key}", name=name, target=rules.target)


def score_text(rules: Rules, score: int) -> str:
    return counted(score, "pt" if rules.counts_points else "win")


def verdict(winners: Sequence[int], names: Sequence[str], prize: Prize = "game") -> str:
    """Such as "You win!" or "Fox and Owl share the match"."""
    who = [names[seat] for seat in winners]
    if not who:
        return say("table.verdict.no_one")
    form = "shared" if who[1:] else "you" if who == [YOU] else "other"
    return say(f"table.verdict.{prize}.{form}", names=listed(who))


def why_it_ended(view: View, outcome: Outcome, names: Sequence[str]) -> str:
    if not outcome.blocked:
        name = names[outcome.winners[0]]
        return say("table.ending.you_out" if name == YOU else "table.ending.out", name=name)
    standings = [*zip((own.level for own in view.seat_rules), outcome.penalties, strict=True)]
    if standings.count(min(standings)) > 1:
        return say(f"table.ending.{view.rules.tie}")
    return say("table.ending.lowest_level" if view.rules.top_level > 1 else "table.ending.blocked")
