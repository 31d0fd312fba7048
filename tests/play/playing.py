"""Ways to set up and play sessions, with Normal's choices standing in for the person's."""

from game.bots.normal import normal_choice
from game.engine import GAMES
from game.play.plans import table_plan


def plan(game="standard", seed=0, seats=None, **options):
    rules = GAMES[game].with_options(**options | ({"players": len(seats)} if seats else {}))
    return table_plan(game, rules, seats or ("person", *["normal"] * (rules.players - 1)), seed)


def advance(session):
    """Take the next action, whoever's it is."""
    if session.round_over:
        session.next_round()
    elif session.handing_over:
        session.uncover()
    elif session.viewer_to_move and not session.runs_by_itself:
        session.request(normal_choice(session.view.hand, session.view.legal))
    else:
        session.step()


def to_own_turn(session):
    while session.runs_by_itself:
        session.step()


def move(session):
    """One chosen action, and all that follows from it."""
    to_own_turn(session)
    advance(session)
    to_own_turn(session)


def finish_round(session):
    while not session.round_over:
        advance(session)
    return session.match.state.outcome


def finish_match(session):
    while not session.match.over:
        advance(session)


def tally(profile, game="standard", players=2):
    return profile.statistics.value.tally(game, players)
