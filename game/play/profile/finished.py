"""What a finished round adds to the record besides its game's tally.

It needs only the player's view of the table, so a round played over a network counts the same way.
"""

from msgspec.structs import replace

from ..table.view import TableView
from .achievements import after_a_round
from .statistics import Standing, Statistics, level_key

MOST_NAMES = 100


def with_round(statistics: Statistics, table: TableView) -> Statistics:
    assert table.result and table.round.outcome
    seat = table.round.seat
    if table.mode_name == "pass_and_play":
        statistics = _with_names(statistics, table) if table.match_over else statistics
    elif table.attempt:
        held = dict.fromkeys((*statistics.charms_held, *table.attempt.charms))
        statistics = replace(statistics, charms_held=tuple(held))
    elif table.mode.remote:
        key = level_key(table.game, table.players, table.has_house_rules)
        statistics = statistics.with_round(key, seat in table.round.outcome.winners)
        if table.match_over:
            statistics = statistics.with_match(key, seat in table.result.winners)
    return after_a_round(statistics, table)


def _with_names(statistics: Statistics, table: TableView) -> Statistics:
    assert table.result
    standings = {standing.name.casefold(): standing for standing in statistics.names}
    for seat, player in enumerate(table.players):
        if player.is_person:
            before = standings.pop(player.name.casefold(), Standing(player.name))
            won = before.won + (seat in table.result.winners)
            standings[player.name.casefold()] = Standing(player.name, before.played + 1, won)
    return replace(statistics, names=tuple(standings.values())[-MOST_NAMES:])
