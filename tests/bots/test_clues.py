from collections import Counter

from hypothesis import given, settings

from game.bots.clues import MEMORY, Clues, unseen_cards
from game.bots.followed import FollowedRound
from game.bots.kinds import ANY
from game.engine import DRAW, GAMES, PublicTable, deal, parse_card, view
from game.engine.events import Drew, Opened, Owed, Passed, Played, Stopped
from tests.bots.rounds import played_round
from tests.strategies import games_and_house_rules, random_states, rules, seeds


def could_hold(hand, sets):
    """Whether each card can be matched with a set of its own that allows it."""
    holders = {}

    def seat_card(card, tried):
        for place, kinds in enumerate(sets):
            if kinds >> card.order & 1 and place not in tried:
                tried.add(place)
                if place not in holders or seat_card(holders[place], tried):
                    holders[place] = card
                    return True
        return False

    return len(hand) == len(sets) and all(seat_card(card, set()) for card in hand)


def assert_sound(clues, state):
    for hand, reading in zip(state.hands, clues.readings, strict=True):
        assert could_hold(hand, reading.possible)
        assert len(reading.likely) == len(hand)
        assert not reading.bluffs


@given(games_and_house_rules(), seeds)
def test_the_clues_never_rule_out_the_hand_that_normal_holds(rules, seed):
    followed = FollowedRound(deal(rules, seed))
    for action in played_round(rules, seed, ["normal"], limit=100).actions:
        followed.apply(action)
        assert_sound(followed.clues, followed.state)


def test_the_clues_are_sound_in_a_round_too_long_to_remember():
    record = played_round(GAMES["countdown"].with_options(players=8), 0, ["normal"])
    late = [state for state in record.states() if len(state.log) > MEMORY]
    assert len(late) > 50
    for state in late[::5]:
        assert_sound(Clues.of(view(state, 0)), state)


@settings(max_examples=30)
@given(games_and_house_rules(), seeds)
def test_following_a_round_gives_the_clues_that_its_log_does(rules, seed):
    followed = FollowedRound(deal(rules, seed))
    for action in played_round(rules, seed, ["easy"], limit=seed % 150).actions:
        followed.apply(action)
    assert followed.clues.readings == Clues.of(view(followed.state, 0)).readings


def reading_after(*events, game="standard", cards=7):
    rules = GAMES[game].with_options(players=2)
    clues = Clues(PublicTable(rules, [7, cards], [rules.seat_rules()] * 2))
    clues.note([Opened(parse_card("7H")), *events])
    return clues.readings[1]


def cards_that_could_be(text, sets):
    return sum(kinds >> parse_card(text).order & 1 for kinds in sets)


def test_a_draw_rules_out_what_fits_for_all_but_the_new_card():
    reading = reading_after(Drew(1, 1, "turn"))
    counts = [cards_that_could_be(card, reading.possible) for card in ("2H", "7C", "8S", "2C")]
    assert counts == [1, 1, 1, 8]
    assert reading.drew_on == "H"


def test_taking_a_debt_rules_out_nothing_but_makes_an_answer_unlikely():
    two = Played(0, parse_card("2H"), None)
    reading = reading_after(two, Owed(1, 2), Drew(1, 2, "debt"), game="switch")
    assert reading.possible == (ANY,) * 9
    assert [cards_that_could_be(card, reading.likely) for card in ("2C", "JH", "3H")] == [2, 2, 9]


def test_a_run_rules_out_its_rank_unless_it_was_stopped():
    five = Played(1, parse_card("5H"), None)
    finished, stopped = (reading_after(five, *end, game="switch") for end in ([], [Stopped(1)]))
    assert cards_that_could_be("5C", finished.possible) == 0
    assert cards_that_could_be("5C", stopped.possible) == 6


def test_a_last_card_that_was_not_played_may_be_one_that_cannot_win():
    reading = reading_after(Passed(1), game="pesten", cards=1)
    assert [cards_that_could_be(card, reading.possible) for card in ("3H", "8H", "JS")] == [0, 1, 1]


def test_a_cheap_play_makes_costlier_ones_unlikely_until_one_shows_up():
    three, king = (Played(1, parse_card(card), None) for card in ("3H", "KH"))
    reading = reading_after(three)
    assert cards_that_could_be("KH", reading.likely) == 0
    assert cards_that_could_be("KH", reading.possible) == 6
    assert (reading.surprises, reading_after(three, king).surprises) == (0, 1)


def test_a_copy_is_not_changed_by_later_moves():
    followed = FollowedRound(deal(GAMES["race"], 0))
    seat = followed.state.turn
    kept = followed.snapshot(seat)
    followed.apply(DRAW)
    assert len(kept.clues.readings[seat].possible) == 5
    assert len(followed.clues.readings[seat].possible) == 6


@settings(max_examples=20)
@given(rules(), seeds)
def test_counting_agrees_with_the_engine(rules, seed):
    for state, _ in zip(random_states(rules, seed), range(40), strict=False):
        seen = view(state, state.turn)
        hidden = [
            card for seat, hand in enumerate(state.hands) if seat != seen.seat for card in hand
        ]
        assert Counter(unseen_cards(seen)) == Counter([*hidden, *state.stock])
