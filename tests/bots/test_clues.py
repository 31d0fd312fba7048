from collections import Counter

from hypothesis import given, settings

from game.bots.clues import ANY, Clues, unseen_cards
from game.bots.followed import FollowedRound
from game.bots.tactics import answering_seat
from game.engine import DRAW, GAMES, apply, deal, parse_card, view
from game.engine.events import Drew, Opened, Played
from tests.bots.rounds import played_round
from tests.strategies import random_states, rules, seeds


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


@settings(max_examples=30)
@given(rules(), seeds)
def test_the_clues_never_rule_out_the_hand_that_normal_holds(rules, seed):
    record = played_round(rules, seed, ["normal"])
    followed = FollowedRound(deal(rules, seed))
    for action in record.actions[:120]:
        followed.apply(action)
        for hand, reading in zip(followed.state.hands, followed.clues.readings, strict=True):
            assert could_hold(hand, reading.possible)
            assert len(reading.possible) == len(reading.likely) == len(hand)
            assert not reading.bluffs


@settings(max_examples=20)
@given(rules(), seeds)
def test_following_a_round_gives_the_clues_that_its_log_does(rules, seed):
    record = played_round(rules, seed, ["easy"])
    followed = FollowedRound(deal(rules, seed))
    for action in record.actions:
        followed.apply(action)
    *_, end = record.states()
    assert followed.clues.readings == Clues.of(view(end, 0)).readings


def reading_after(*events):
    clues = Clues(GAMES["standard"])
    clues.note([Opened(parse_card("7H")), *events])
    return clues.readings[1]


def cards_that_could_be(text, sets):
    return sum(kinds >> parse_card(text).order & 1 for kinds in sets)


def test_a_draw_rules_out_what_fits_for_all_but_the_new_card():
    reading = reading_after(Drew(1, 1, "turn"))
    counts = [cards_that_could_be(card, reading.possible) for card in ("2H", "7C", "8S", "2C")]
    assert counts == [1, 1, 1, 8]
    assert reading.drew_on == "H"


def test_taking_a_debt_rules_out_nothing():
    assert reading_after(Drew(1, 2, "debt")).possible == (ANY,) * 9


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
def test_counting_and_turn_order_agree_with_the_engine(rules, seed):
    for state, _ in zip(random_states(rules, seed), range(40), strict=False):
        seen = view(state, state.turn)
        hidden = [
            card for seat, hand in enumerate(state.hands) if seat != seen.seat for card in hand
        ]
        assert Counter(unseen_cards(seen)) == Counter([*hidden, *state.stock])
        for action in state.legal:
            if action.card and len(seen.hand) > 1:
                after, _ = apply(state, action)
                if after.debt:
                    after, _ = apply(after, DRAW)
                assert answering_seat(seen, action.card) == after.turn


def test_reading_on_from_the_last_view_gives_the_same_clues_as_starting_afresh():
    rounds = [list(played_round(GAMES["colors"], seed, ["easy"]).states()) for seed in (1, 2)]
    for state in [*rounds[0][:40], *rounds[1][30:40], *rounds[1][40:20:-1]]:
        afresh = Clues(state.rules)
        afresh.note(state.log)
        clues = Clues.of(view(state, 0))
        assert clues.readings == afresh.readings
        clues.readings[1].lacks(ANY)  # a caller's changes must not reach the next reading
