"""The fixed values and whole rounds that seeds, links and saves depend on."""

import json
from pathlib import Path
from random import Random

import pytest

from game.bots import BOTS
from game.engine import (
    CALL,
    GAMES,
    Rules,
    add_to_scores,
    apply,
    deal,
    legal_actions,
    match_winners,
    parse_action,
    view,
)
from game.engine.scoring import score_round
from tests.strategies import cards, position

LINES = (Path(__file__).parents[1] / "data" / "rounds.jsonl").read_text().splitlines()
ROUNDS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("row", ROUNDS, ids=lambda r: f"{r['game']}-{r['seed']}")
def test_whole_rounds_are_reproduced(row):
    state = deal(GAMES[row["game"]].with_options(**row["options"]), row["seed"], row["round"])
    assert state.hands == tuple(map(cards, row["hands"]))
    assert str(state.top) == row["top"]
    for expected in row["actions"].split():
        seen = view(state, state.turn)
        if not row.get("calls", True):
            seen = seen._replace(legal=tuple(a for a in seen.legal if a is not CALL))
        action = BOTS["normal"](seen, Random(0))
        assert str(action) == expected
        state, _ = apply(state, action)
    assert state.outcome.blocked == row["blocked"]
    for field in ("winners", "penalties", "points"):
        assert list(getattr(state.outcome, field)) == row[field]


def test_a_card_fits_by_suit_or_rank():
    state = position(["AD 7C 3C", "2S"], "7D")
    assert [str(action) for action in legal_actions(state)] == ["AD", "7C"]


def test_an_eight_names_the_suit():
    state, _ = apply(position(["8D 2C", "3H 3D 8S"], "7D"), parse_action("8D:H"))
    assert " ".join(map(str, legal_actions(state))) == "3H 8S:C 8S:D 8S:H 8S:S"


def test_penalties():
    penalty, in_colors = (GAMES[game].seat_rules().hand_penalty for game in ("standard", "colors"))
    assert penalty(cards("8S KC 3H AD")) == 64
    assert penalty(cards("KS QH 3D")) == 23
    assert (len(GAMES["standard"].cards), penalty(GAMES["standard"].cards)) == (52, 508)
    assert (len(GAMES["colors"].cards), in_colors(GAMES["colors"].cards)) == (108, 1240)


@pytest.mark.parametrize(("players", "stock"), [(3, 36), (4, 31)])
def test_classic_stock(players, stock):
    assert len(deal(GAMES["classic"].with_options(players=players), 1).stock) == stock


@pytest.mark.parametrize(
    ("penalties", "tie", "winners", "points"),
    [
        ([5, 12, 20], "nobody", (0,), (22, 0, 0)),
        ([9, 9, 20], "shared", (0, 1), (11, 11, 0)),
        ([9, 9, 20], "nobody", (), (0, 0, 0)),
        ([9, 9, 20], "dealers_left", (1,), (0, 11, 0)),
        ([9, 20, 9], "dealers_left", (2,), (0, 0, 11)),
    ],
)
def test_blocked_rounds(penalties, tie, winners, points):
    outcome = score_round(Rules(players=3, tie=tie), penalties, first=1)
    assert (outcome.winners, outcome.points, outcome.blocked) == (winners, points, True)


@pytest.mark.parametrize(
    ("game", "players", "seed", "hand", "top", "stock"),
    [
        ("standard", 2, 0, "3D 7C JS QD 9C 2D JH", "AS", "3S 9S KC"),
        ("standard", 4, 4294967295, "QD 2S 3D 7D KS", "10H", "JH KC 7C"),
        ("colors", 2, 1, "wild 0G 4G 8B 2Y 1Y 3G", "2B", "9G 2R wild+4"),
    ],
)
def test_a_seed_always_gives_the_same_deal(game, players, seed, hand, top, stock):
    state = deal(GAMES[game].with_options(players=players), seed)
    assert (state.hand(0), state.pile, state.stock[:3]) == (cards(hand), cards(top), cards(stock))


def test_the_recycle_limit_ends_an_endless_round():
    state, actions = deal(GAMES["race"], 4), 0
    while not state.outcome:
        state, _ = apply(state, BOTS["normal"](view(state, state.turn), Random(0)))
        actions += 1
    assert (state.recycles, actions, state.outcome.points) == (20, 307, (0, 0, 0, 82))


def test_matches_end_on_points_or_wins():
    shared = score_round(Rules(players=3), [9, 9, 20], first=0)
    wins, points = Rules(players=3, match="3_wins"), Rules(players=3, match="100_points")
    assert add_to_scores(wins, (2, 2, 1), shared) == (3, 3, 1)
    assert add_to_scores(points, (95, 90, 99), shared) == (106, 101, 99)
    assert match_winners(wins, (3, 3, 1)) == (0, 1)
    assert match_winners(points, (106, 101, 99)) == (0,)
    assert match_winners(points, (99, 0, 99)) is None
    assert match_winners(Rules(), (0, 0)) == ()


@pytest.mark.parametrize(
    "options",
    [{"players": 5}, {"players": 2.0}, {"stacking": 1}, {"jokers": True}, {"draw": "two"}],
)
def test_unknown_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Rules().with_options(**options)


def test_one_rank_cannot_skip_and_reverse():
    with pytest.raises(ValueError, match="two_effects"):
        Rules().with_options(skip_rank="Q", reverse_rank="Q")


def test_an_option_of_the_other_deck_is_off():
    assert GAMES["colors"].with_options(skip_rank="Q", reverse_rank="Q") == GAMES["colors"]
    assert GAMES["race"].with_options(strict_draw_four=True) == GAMES["race"]


@pytest.mark.parametrize("seed", [-1, 2**32, 1.0, "7", True])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(ValueError, match="out of range"):
        deal(Rules(), seed)
