"""The fixed values and whole rounds that seeds, links and saves depend on."""

import json
from pathlib import Path
from random import Random

import pytest

from game.bots import BOTS
from game.engine import (
    CALL,
    GAMES,
    BadOption,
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
from tests.strategies import after, cards, legal, position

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
        action = parse_action(expected) if row.get("mixed") else BOTS["normal"](seen, Random(0))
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
    penalty = GAMES["standard"].seat_rules().hand_penalty
    assert penalty(cards("8S KC 3H AD")) == 64
    assert penalty(cards("KS QH 3D")) == 23
    assert (len(GAMES["standard"].cards), penalty(GAMES["standard"].cards)) == (52, 508)
    colors = GAMES["colors"]
    assert (len(colors.cards), colors.seat_rules().hand_penalty(colors.cards)) == (108, 1240)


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


def test_the_second_hand_of_seed_0():
    assert deal(GAMES["standard"], 0).hand(1) == cards("QS QH 5C 4C 9H 10S 8S")


@pytest.mark.parametrize(("players", "hand", "size"), [(5, 5, 32), (5, 6, 64), (6, 5, 64)])
def test_mau_mau_takes_a_second_pack_when_it_needs_one(players, hand, size):
    assert len(GAMES["mau_mau"].with_options(players=players, hand=hand).cards) == size


@pytest.mark.parametrize(("players", "next_seat"), [(2, 0), (3, 0), (4, 3)])
def test_two_skips_in_switch(players, next_seat):
    state = position(["8C 8D 3H 4H", *["5S 6S"] * (players - 1)], "9C", game="switch")
    assert after(state, "8C 8D").turn == next_seat


def test_a_cancel_and_then_a_draw_five_leave_five_owed():
    state = after(position(["JH JS 3H 4H", "5S"], "JC", game="switch", debt=7), "JH JS")
    assert (state.turn, state.debt) == (1, 5)


def test_a_skip_cannot_win_pesten():
    assert legal(position(["8H", "5S"], "3H", "9D", game="pesten")) == "draw"


def test_a_rank_played_as_a_wild_is_not_in_play():
    state = position(["7S 4C", "7C 8D 3H"], "5D", game="countdown", levels=(7, 8))
    assert legal(after(state, "7S:H")) == "8D:C 8D:D 8D:H 8D:S 3H"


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
    ("options", "fault"),
    [
        ({"players": 9}, "bad_value"),
        ({"players": 2.0}, "bad_value"),
        ({"stacking": 1}, "bad_value"),
        ({"draw": "two"}, "bad_value"),
        ({"effects": {"2": "draw6"}}, "bad_value"),
        ({"color_effects": {"skip": "swap"}}, "bad_value"),
        ({"effects": {"11": "skip"}}, "bad_value"),
        ({"twos_draw": True}, "unknown"),
        ({"countdown": 5, "recycle": False}, "needs_recycle"),
        ({"wild_rank": "2", "deck": "short"}, "not_in_deck"),
    ],
)
def test_unsound_options_are_refused(options, fault):
    with pytest.raises(BadOption) as refused:
        Rules().with_options(**options)
    assert (refused.value.option, refused.value.fault) == (next(iter(options)), fault)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("colors", {"effects": {"5": "skip"}, "jokers": True, "wild_rank": "2"}),
        ("colors", {"countdown": 5}),
        ("mau_mau", {"countdown": 8}),
        ("countdown", {"hand": 4, "wild_rank": "K"}),
    ],
)
def test_an_option_that_is_not_in_force_changes_nothing(game, options):
    usual, changed = deal(GAMES[game], 3), deal(GAMES[game].with_options(**options), 3)
    assert changed._replace(setup=usual.setup) == usual
    assert changed.rules.card_effects == usual.rules.card_effects


@pytest.mark.parametrize("seed", [-1, 2**128, 1.0, "7", True])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(ValueError, match="out of range"):
        deal(Rules(), seed)
