from hypothesis import given

from game.engine import view
from game.ui import words
from tests.strategies import random_states, rules, seeds

NAMES = ("You", "Fox", "Owl", "Bear")


@given(rules(), seeds)
def test_the_last_moves_are_the_end_of_the_whole_log(rules, seed):
    names = NAMES[: rules.players]
    for state in list(random_states(rules, seed))[:120:7]:
        log = view(state, 0).log
        assert words.last_moves(log, names, 3) == words.moves(log, names)[-3:]
