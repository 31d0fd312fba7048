"""Whole rounds played by the computers, for tests of them and of the coach."""

from itertools import islice
from math import inf
from random import Random

from game.bots import BOTS
from game.bots.clues import Position
from game.engine import Record, apply, deal, view
from game.text import Names

NAMES = Names(("You", "Fox", "Owl", "Bear", "Cat", "Hare", "Frog", "Mole"), you=0)


def played_round(rules, seed, levels, limit=inf):
    """The record of a round, up to `limit` actions, with `levels` repeated round the seats."""
    state, random, actions = deal(rules, seed), Random(seed), []
    while not state.outcome and len(actions) < limit:
        bot = BOTS[levels[state.turn % len(levels)]]
        actions.append(bot(view(state, state.turn), random))
        state, _ = apply(state, actions[-1])
    return Record(rules, seed, actions=tuple(actions))


def known(state):
    """What the player to move knows."""
    return Position.of(view(state, state.turn))


def choice_of(level, state):
    return str(BOTS[level](view(state, state.turn), Random(0)))


def some_choices(states, count, random):
    """Up to `count` of the first states in which the player to move has a choice."""
    open_states = [state for state in islice(states, 250) if len(state.legal) > 1]
    return random.sample(open_states, min(count, len(open_states)))
