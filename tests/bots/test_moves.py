"""The computers work out what a move leads to from a view, and must agree with the engine."""

from random import Random

from hypothesis import given

from game.bots.followed import FollowedRound
from game.bots.moves import answering_seat, moves, wins
from game.bots.tactics import choices
from game.engine import CHALLENGE, DRAW, PASS, view
from tests.bots.rounds import some_choices
from tests.strategies import games_and_house_rules, position, random_states, seeds


@given(games_and_house_rules(), seeds)
def test_every_move_is_legal_and_leaves_the_table_as_it_says(rules, seed):
    for state in some_choices(random_states(rules, seed), 12, Random(seed)):
        state = state._replace(open_to=state.open_to._replace(catch=None))
        seen = view(state, state.turn)
        options, start = moves(seen), FollowedRound(state)
        if not wins(seen, options[0]):
            assert {move.actions[0] for move in options} == set(choices(state.legal))
        for move in options:
            played = FollowedRound(state, start.clues)
            played.make(move)
            end = played.state
            assert wins(seen, move) == bool(end.outcome and not end.outcome.blocked)
            if move.givers and not end.outcome and rules.top_level == 1:
                assert end.hands[state.turn] == state.hands[move.givers[state.turn]]
            if not end.outcome and move.actions[0] is not CHALLENGE:
                for field in ("suit", "rank", "debt", "last_draw", "direction", "turn"):
                    assert getattr(move, field) == getattr(end, field)
                assert move.stops == (end.phase == "stopped")
                if end.debt or move.stops:
                    played.apply(PASS if move.stops else DRAW)
                assert answering_seat(seen, move) == played.state.turn


def offered(state):
    return {" ".join(map(str, move.actions)) for move in moves(view(state, 0))}


def test_a_run_is_offered_with_each_card_last():
    state = position(["5C 5D 5S 9H", "3C"], "7C", game="switch")
    assert offered(state) == {"5C", "5C 5S 5D", "5C 5D 5S"}


def test_a_run_that_a_plain_finish_bars_is_not_offered():
    assert offered(position(["8C 8D", "3C"], "7C", game="switch", plain_finish=True)) == {"8C"}
