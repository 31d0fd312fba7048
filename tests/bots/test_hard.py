"""One position for each of Hard's rules of thumb."""

from game.engine import CALL, GAMES, parse_action, parse_card, playable_cards
from game.engine.events import Drew, Opened, Passed
from tests.bots.rounds import choice_of, played_round
from tests.strategies import position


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


def test_it_always_stops_a_last_card_if_it_can():
    chances = 0
    for seed in range(150):
        rules = GAMES["colors"].with_options(players=2 + seed % 3)
        for state in played_round(rules, seed, ["normal"]).states():
            next_hand = state.hand((state.turn + state.direction) % rules.players)
            stoppers = set(playable_cards(state.legal)) & rules.card_effects.keys()
            if stoppers and len(next_hand) == 1 and CALL not in state.legal:
                chances += 1
                assert parse_action(choice_of("hard", state)).card in stoppers
    assert chances > 50
