"""What a person stands to lose by something they ask for, so that they can be asked first.

Each function gives the key of a question in assets/text/pages.toml, or None if nothing is at stake.
"""

from ..table.view import TableView
from .statistics import Statistics

STREAK_WORTH_ASKING_ABOUT = 2


def stake_in_help(table: TableView, statistics: Statistics) -> str | None:
    if table.practice:
        return None
    if table.mode.scored:
        return "help_in_daily" if table.day else "help_in_challenge"
    streak = statistics.tally(table.game, len(table.players), table.has_house_rules).streak
    return "help_on_streak" if streak >= STREAK_WORTH_ASKING_ABOUT and not table.result else None


def stake_in_leaving(table: TableView) -> str | None:
    if table.match_over or table.round.seat in table.out:
        return None
    if table.mode.rated:
        return "leave_ranked"
    return "leave_challenge" if table.mode.scored and not table.practice else None
