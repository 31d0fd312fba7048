from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from game.bots.features import features
from game.bots.moves import moves
from game.bots.network import WEIGHTS, Network
from game.bots.positions import Positions
from game.engine import GAMES, deal, preview
from tests.bots.rounds import choice_of, known, played_round, some_choices
from tests.strategies import games_and_house_rules, position, random_states, seeds
from tools.bench_bots import Contest, play_matches, play_rounds
from tools.train_expert import train
from tools.training import judging, self_play
from tools.training.arena import Table, play_out
from tools.training.descent import gradients


def test_the_weights_are_small_and_hold_no_pickle():
    files = list(WEIGHTS.iterdir())
    assert sum(file.stat().st_size for file in files) < 2_000_000
    # Loading refuses a pickle.
    assert all(np.isfinite(layer).all() for file in files for layer in Network.load(file).layers)


@settings(max_examples=25)
@given(games_and_house_rules(), seeds)
def test_features_are_modest_numbers_and_the_same_alone_as_in_a_batch(rules, seed):
    states = [deal(rules, seed), *some_choices(random_states(rules, seed), 4, Random(seed))]
    positions = [known(state) for state in states]
    actions = [[*moves(view), preview(view)] for view, _ in positions]
    together = features(positions, actions)
    alone = [features([one], [some]) for one, some in zip(positions, actions, strict=True)]
    assert np.abs(together).max() < 5
    assert np.allclose(together, np.concatenate(alone), atol=1e-3)
    rivals = Positions(positions).rivals
    assert np.allclose(rivals.held.sum(axis=2), rivals.count[:, None], atol=1e-3)


def test_it_keeps_an_eight_for_its_last_card():
    assert choice_of("expert", position(["3H 8S", "KC QD 4S 9C"], "7H", "9D 2S 5C")) == "3H"


@pytest.mark.parametrize("game", GAMES)
def test_the_benchmarks_arena_plays_as_the_game_does(game):
    levels = ["expert", "hard", "normal", "expert"][: GAMES[game].players]
    rules = GAMES[game].with_options(jump_in=False)  # which is the host's matter
    for table in play_out(Table(deal(rules, seed), levels) for seed in range(2)):
        expected = played_round(rules, table.state.setup.seed, levels)
        assert tuple(table.actions) == expected.actions


@pytest.mark.parametrize(
    ("game", "deals"),
    [
        ("standard", 150),
        ("race", 40),
        ("colors", 100),
        ("pesten", 60),
        ("countdown", 10),
        ("party", 60),
        ("prsi", 400),
        ("switch_sequences", 60),
    ],
)
def test_it_beats_normal(game, deals):
    assert np.mean(play_rounds(Contest("expert", "normal", game, 2, deals)).wins) > 0.54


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


def test_training_from_nothing_is_repeatable(monkeypatch, tmp_path):
    monkeypatch.setattr(self_play, "DECISIONS_PER_UPDATE", 64)
    monkeypatch.setattr(self_play, "TABLES_AT_ONCE", 8)
    monkeypatch.setattr(self_play, "HIDDEN", (8,))
    monkeypatch.setattr(judging, "ROUNDS_PER_UPDATE", 8)

    def weights(folder):
        folder.mkdir()
        for stage in ("general", "plain"):
            train(stage, out=folder, checkpoints=folder, scale=0)
        networks = [Network.load(folder / f"plain-{role}.npz") for role in ("policy", "judge")]
        return [layer.tobytes() for network in networks for layer in network.layers]

    assert weights(tmp_path / "first") == weights(tmp_path / "second")
