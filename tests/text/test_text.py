import re
from pathlib import Path
from typing import get_args

from hypothesis import given

from game.engine import Refusal, view
from game.play.modes.allowances import Practice
from game.text import lookup
from game.text.moves import last_moves, moves
from game.text.prompts import instruction
from tests.strategies import random_states, rules, seeds

NAMES = ("You", "Fox", "Owl", "Bear", "Otter", "Frog", "Cat", "Badger")


@given(rules(), seeds)
def test_the_last_moves_are_the_end_of_the_whole_log(rules, seed):
    names = NAMES[: rules.players]
    for state in list(random_states(rules, seed))[:120:7]:
        assert last_moves(state.log, names, 3) == moves(state.log, names)[-3:]


@given(rules(), seeds)
def test_every_turn_has_an_instruction(rules, seed):
    for state in list(random_states(rules, seed))[:-1][:200]:
        assert re.fullmatch(r"[A-Z][^{}]+\.", instruction(view(state, state.turn)))


def test_every_key_that_the_code_names_has_its_sentence():
    source = "".join(p.read_text("utf-8") for p in Path(__file__).parents[2].glob("game/**/*.py"))
    keys = set(re.findall(r'"((?:pages|table|advice|cards|help)\.[a-z_.]+)"', source))
    keys |= {f"table.refusal.{refusal}" for refusal in Refusal}
    keys |= {f"table.practice.{reason}" for reason in get_args(Practice)}
    assert len(keys) > 80
    assert all(lookup(key) for key in keys)
