"""The daily deal as a match."""

from datetime import date, timedelta

from msgspec.structs import replace

from ...coach.daily import daily_seed, is_daily_seed
from .plan import Plan, challenge_plan


def daily_plan(day: date) -> Plan:
    return replace(challenge_plan(seed=daily_seed(day)), mode_name="daily", day=day)


def as_daily_if_it_is(plan: Plan, today: date) -> Plan:
    """The day's deal is the daily deal however the player came by it, a friend's link included."""
    if plan.is_set_up_as_a_challenge and not plan.day:
        for day in (today, today + timedelta(1)):  # a friend to the east is already there
            if is_daily_seed(plan.seed, day):
                return replace(plan, mode_name="daily", day=day)
    return plan
