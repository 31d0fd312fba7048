"""One position for each of Hard's rules of thumb, and real ones for its duty to defend."""

from random import Random

import pytest
from hypothesis import given

from game.bots import BOTS
from game.engine import CALL, GAMES, apply, parse_card, view
from game.engine.events import Drew, Opened, Passed
from tests.bots.rounds import choice_of, played_round
from tests.strategies import after, position, rules, seeds


def test_it_saves_a_wild():
    assert choice_of("hard", position(["8S 3H KC", "2C 4C"], "7H", "9D")) == "3H"


def test_it_names_a_suit_that_it_can_follow():
    assert choice_of("hard", position(["8S 3D 5D KC", "2C 4C 6C"], "7H", "9D")) == "8S:D"


def test_it_keeps_a_pair():
    assert choice_of("hard", position(["KH 3H KC 5D", "2C 4C 6C"], "7H", "9D")) == "3H"


def test_it_returns_to_a_suit_that_a_rival_drew_on():
    for suit in "HS":
        state = position(["5H 5S 9H 9S", "2C 4C 6D JC QC KC 3C 3D"], "5D")
        history = (Opened(parse_card(f"A{suit}")), Drew(1, 1, "turn"), Passed(1))
        assert choice_of("hard", state._replace(log=history)) == f"5{suit}"


def test_it_counts_cards_to_find_a_suit_that_has_run_out():
    for suit in "HS":
        gone = " ".join(f"{rank}{suit}" for rank in ("A", "2", "3", "4", "6", "7", "10", "J", "Q"))
        state = position(["5H 5S 9H 9S", "2C 4C 6D"], f"{gone} 5D", "10D")
        assert choice_of("hard", state) == f"5{suit}"


def test_it_sheds_points_only_when_they_count_and_a_rival_is_nearly_out():
    def choice(rival, match):
        return choice_of("hard", position(["8S 3H KC QC 4D", rival], "7H", "9D", match=match))

    assert choice("2C", "100_points").startswith("8S")
    assert choice("2C 4C 5C 6C", "100_points") == choice("2C", "1_round") == "3H"


def test_it_aims_a_draw_two_at_the_shortest_hand():
    def choice(*rivals):
        return choice_of("hard", position(["+2R 3R 5G 6B", *rivals], "7R", "9G", game="colors"))

    short, long = "1B", "1Y 2Y 3Y 4Y 5Y"
    assert (choice(short, long, long), choice(long, short, long)) == ("+2R", "3R")


def test_with_two_players_it_holds_a_reverse_until_it_can_follow_it():
    def choice(hand):
        return choice_of("hard", position([hand, "1Y 2Y 3Y"], "7R", "9G", game="colors"))

    assert (choice("revR 7G 5G"), choice("revR 7G 5R")) == ("7G", "revR")


def test_it_plays_a_run_to_the_end_and_leaves_a_suit_that_it_holds():
    state = position(["5C 5D 5S 9D 10D", "3C 4C 6C"], "7C", "9H", game="switch")
    assert choice_of("hard", state) == "5C"
    assert choice_of("hard", after(state, "5C")) == "5S"
    assert choice_of("hard", after(state, "5C 5S")) == "5D"


def test_it_keeps_a_plain_card_to_finish_with():
    state = position(["4H 8H AC", "3C 4C 6C", "3S 4S 6S"], "9H", "9D", game="pesten")
    assert choice_of("hard", state) == "8H"


def test_it_passes_a_debt_on_rather_than_cancel_it():
    state = position(["JH 2S 4D 9C", "3C 4C 6C", "3S 4S"], "2D", "9D", game="switch", debt=2)
    assert choice_of("hard", state) == "2S"


def gives_a_free_turn(state, action, seat):
    """Whether `seat` plays next and owes nothing, once Hard has finished what `action` starts."""
    state, _ = apply(state, action)
    while state.run:
        state, _ = apply(state, BOTS["hard"](view(state, state.turn), Random(0)))
    is_free = not (state.outcome or state.debt or state.phase == "stopped")
    return is_free and state.turn == seat and len(state.hand(seat)) == 1


def defenses_checked(rules, seed):
    """Check Hard wherever the next player holds one card that it could stop. Returns how often."""
    checked = 0
    for state in played_round(rules, seed, ["normal"], limit=200).states():
        threat = (state.turn + state.direction) % rules.players
        if len(state.hand(threat)) == 1 and len(state.legal) > 1 and not state.run:
            state = state._replace(open_to=state.open_to._replace(catch=None))
            state = after(state, "call") if CALL in state.legal else state
            plays = [action for action in state.legal if action.card]
            if not all(gives_a_free_turn(state, action, threat) for action in plays):
                choice = BOTS["hard"](view(state, state.turn), Random(0))
                assert not gives_a_free_turn(state, choice, threat)
                checked += 1
    return checked


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.card_effects])
@pytest.mark.parametrize("players", [2, 4])
def test_it_always_stops_a_next_player_with_one_card_if_it_can(game, players):
    rules = GAMES[game].with_options(players=players)
    assert sum(defenses_checked(rules, seed) for seed in range(40)) >= 5


@given(rules(), seeds)
def test_it_does_so_under_any_house_rules(rules, seed):
    defenses_checked(rules, seed)
