"""Challenges as contests: the deals that the player has scored, and who has answered them."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Literal

from msgspec.structs import replace

from ...coach.daily import seed_of_a_stored_result
from ..modes.challenge import Challenge
from ..player import Player
from .statistics import Friend, ScoredDeal, Standing, Statistics

MOST_DEALS = 1_200
MOST_FRIENDS = MOST_NAMES = 100

Verdict = Literal["won", "lost", "drawn"]


def verdict(own_penalty: int, theirs: Challenge) -> Verdict:
    gap = own_penalty - theirs.penalty
    return "drawn" if not gap else "won" if gap < 0 else "lost"


def own_deal(statistics: Statistics, seed: int) -> ScoredDeal | None:
    return next((deal for deal in statistics.deals if deal.challenge.seed == seed), None)


def day_to_share(statistics: Statistics, day: date) -> Challenge:
    """The day must have a score."""
    kept = (deal.challenge for deal in statistics.deals if deal.day == day)
    return next(kept, None) or Challenge(seed_of_a_stored_result(day), statistics.daily[day] or 0)


def is_own_link(deal: ScoredDeal, link: Challenge, own_names: Collection[str]) -> bool:
    """The picture's link has no moves, so a link without any is known by its score and name."""
    own = deal.challenge
    return (
        link.penalty == own.penalty
        and link.moves in ("", own.moves)
        and link.name in ("", *own_names)
    )


def friend_named(statistics: Statistics, name: str) -> Friend:
    same = (friend for friend in statistics.friends if friend.name.casefold() == name.casefold())
    return next(same, Friend(name))


def with_deal(statistics: Statistics, deal: ScoredDeal) -> Statistics:
    """Only the first score of a deal is kept."""
    if own_deal(statistics, deal.challenge.seed):
        return statistics
    deals = [*statistics.deals, deal]
    if len(deals) > MOST_DEALS:  # a day's goes last, since it can be shared later
        deals.remove(min(deals, key=lambda old: bool(old.day)))
    return replace(statistics, deals=tuple(deals))


def with_answer(statistics: Statistics, theirs: Challenge) -> Statistics:
    """Count a friend's score against the player's own, once for each friend and deal."""
    deal, friend = own_deal(statistics, theirs.seed), friend_named(statistics, theirs.name)
    if deal is None or any(friend.name == other.name for other in deal.answered_by):
        return statistics
    result = verdict(deal.challenge.penalty, theirs)
    counted = replace(friend, **{result: getattr(friend, result) + 1})
    answered = replace(deal, answered_by=(*deal.answered_by, Friend(friend.name))[-MOST_FRIENDS:])
    others = [other for other in statistics.friends if other is not friend]
    return replace(
        statistics,
        deals=tuple(answered if other is deal else other for other in statistics.deals),
        friends=(counted, *others)[:MOST_FRIENDS],
    )


def with_standings(
    statistics: Statistics, players: Sequence[Player], winners: Sequence[int]
) -> Statistics:
    """Count a match of pass and play for each person in it."""
    standings = {(one.name.casefold(), one.number): one for one in statistics.names}
    for seat, player in enumerate(players):
        if player.is_person:
            name, number = player.typed_name, player.number
            before = standings.pop(key := (name.casefold(), number), Standing(name))
            won = before.won + 1 if seat in winners else before.won
            standings[key] = Standing(name, before.played + 1, won, number)
    return replace(statistics, names=tuple(standings.values())[-MOST_NAMES:])
