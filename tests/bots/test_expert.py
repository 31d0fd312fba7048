from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from game.bots.features import WAIT, features
from game.bots.network import WEIGHTS, Network
from game.bots.positions import Positions
from game.bots.tactics import choices
from game.engine import GAMES, deal
from tests.bots.rounds import choice_of, known, played_round, some_choices
from tests.strategies import position, random_states, rules, seeds
from tools.bench_bots import Contest, play_matches, play_rounds
from tools.training import self_play
from tools.training.arena import Table, play_out
from tools.training.descent import gradients
from tools.training.judging import train_judge


def test_the_weights_are_small_and_hold_no_pickle():
    files = list(WEIGHTS.iterdir())
    assert sum(file.stat().st_size for file in files) < 1_000_000
    # Loading refuses a pickle.
    assert all(np.isfinite(layer).all() for file in files for layer in Network.load(file).layers)


@settings(max_examples=25)
@given(rules(), seeds)
def test_features_are_modest_numbers_and_the_same_alone_as_in_a_batch(rules, seed):
    states = [deal(rules, seed), *some_choices(random_states(rules, seed), 4, Random(seed))]
    positions = [known(state) for state in states]
    actions = [choices(state.legal) + WAIT for state in states]
    together = features(positions, actions)
    alone = [features([one], [some]) for one, some in zip(positions, actions, strict=True)]
    assert np.abs(together).max() < 5
    assert np.allclose(together, np.concatenate(alone), atol=1e-3)
    held = Positions(positions)
    assert np.allclose(held.held.sum(axis=3), held.counts[:, :, None], atol=1e-3)


def test_it_keeps_an_eight_for_its_last_card():
    assert choice_of("expert", position(["3H 8S", "KC QD 4S 9C"], "7H", "9D 2S 5C")) == "3H"


@pytest.mark.parametrize("game", GAMES)
def test_the_benchmarks_arena_plays_as_the_game_does(game):
    levels = ["expert", "hard", "normal", "expert"][: GAMES[game].players]
    for table in play_out(Table(deal(GAMES[game], seed), levels) for seed in range(3)):
        expected = played_round(GAMES[game], table.state.setup.seed, levels)
        assert tuple(table.actions) == expected.actions


@pytest.mark.parametrize("game", ["standard", "race", "colors"])
def test_it_beats_normal(game):
    assert np.mean(play_rounds(Contest("expert", "normal", game, 2, deals=200)).wins) > 0.54


def test_it_wins_matches():
    assert np.mean(play_matches(Contest("expert", "normal", "race", 2, deals=15))) > 0.6


def test_backpropagation_agrees_with_small_differences():
    random = np.random.default_rng(0)
    network = Network([random.normal(size=shape) for shape in ((6, 4), (5, 3), (4, 1))])
    rows = random.normal(size=(6, 5))
    found = gradients(network, network.activations(rows), np.ones(6))
    for layer, gradient in zip(network.layers, found, strict=True):
        for place in np.ndindex(layer.shape):
            before = network(rows).mean()
            layer[place] += 1e-6
            assert (network(rows).mean() - before) / 1e-6 == pytest.approx(
                gradient[place], abs=1e-4
            )
            layer[place] -= 1e-6


def test_training_is_repeatable(monkeypatch):
    monkeypatch.setattr(self_play, "DECISIONS_PER_UPDATE", 64)
    monkeypatch.setattr(self_play, "HIDDEN", (8,))

    def weights(seed):
        policy, critic = self_play.train_policy("french", updates=1, seed=seed)
        judge = train_judge("french", policy, critic, updates=1, seed=seed)
        return [layer.tobytes() for layer in policy.layers + judge.layers]

    assert weights(1) == weights(1)
