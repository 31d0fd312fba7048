"""Ways to set up and play matches, with Normal's choices standing in for the person's."""

from random import Random

from game.bots import BOTS
from game.engine import GAMES
from game.play.modes.plan import table_plan
from game.play.player import seated
from game.play.table.clock import Clock
from game.play.table.host import Host
from game.play.table.match import Match
from game.play.table.view import Request
from tools.arcade.players import enter_alone


def plan(game="standard", seed=0, seats=None, **options):
    rules = GAMES[game].with_options(**options | ({"players": len(seats)} if seats else {}))
    seats = seats or ("person", *["normal"] * (rules.players - 1))
    return table_plan(game, rules, seated(seats), seed)


def host_of(plan, timer="off"):
    host = Host(Match(plan), Clock(timer))
    host.pace = 0
    return host


def allows(host, request):
    return request in host.view_for(0).allowed


def advance(host):
    """Take the next action, whoever's it is, or at a chain table the player's whole turn."""
    if host.mover is None:
        host.request(Request.NEXT_ROUND)
    elif host.mover == "person" and host.match.state.progress:
        host.submit_turn(0, enter_alone(host.view_for(0).round, Random(0)))
    elif host.mover == "person":
        seat = host.match.state.turn
        host.submit(seat, BOTS["normal"](host.view_for(seat).round, Random(0)))
    else:
        host.step()


def to_own_turn(host):
    while host.mover in ("computer", "automatic"):
        host.step()


def move(host):
    """One chosen action, and all that follows from it."""
    to_own_turn(host)
    advance(host)
    to_own_turn(host)


def time_out(host):
    to_own_turn(host)
    host.pace, turn = 0, host.match.state.turn
    host.tick(100)
    while host.match.state.turn == turn and host.mover:
        host.step()


def finish_round(host):
    while host.mover:
        advance(host)
    return host.match.state.outcome


def finish_match(host):
    while not host.match.over:
        advance(host)


def tally(games, game="standard", players=2):
    return games.statistics.tally(game, players)
