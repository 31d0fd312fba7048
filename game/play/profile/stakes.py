"""What a person at a table stands to lose by what they ask for, so that they are asked first."""

from ..modes.mode import Question
from ..table.view import TableView
from .statistics import Statistics


def stake_in_help(table: TableView, statistics: Statistics) -> Question:
    streak = statistics.tally(table.game, len(table.players), table.has_house_rules).streak
    return table.mode.stake_in_help(table.practice, 0 if table.result else streak)


def stake_in_leaving(table: TableView) -> Question:
    if table.match_over or table.round.seat in table.out:
        return None
    return table.mode.stake_in_leaving(table.practice)
