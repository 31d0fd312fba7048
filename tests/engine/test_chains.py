"""The arcade's table: each rule as a small case, and what must hold of any table."""

import re
from functools import partial
from math import ceil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.art.charms import CHARM_PICTURES, TRICK_PICTURES
from game.art.stamps import STAMP_PICTURES
from game.engine import (
    DRAW,
    IllegalAction,
    Record,
    Rules,
    apply,
    deal,
    events,
    parse_action,
    parse_card,
    view,
    write_actions,
)
from game.engine.chain_moves import counted, forecast, may_follow
from game.engine.chains.charms import CHARMS, MOST_CHARMS
from game.engine.chains.parts import HOST, PLAYER, Terms
from game.engine.chains.stamps import STAMPS
from game.engine.chains.table import ChainTable, HeldCharm, StampedCard
from game.engine.chains.tricks import MOST_TRICKS, PEEKED, TRICKS
from game.engine.chains.twists import TWISTS
from game.engine.legal import with_legal_actions
from game.text.chains import charm_words, stamp_words, trick_words, twist_words
from tests.strategies import after, cards, legal, seeds
from tests.text.messages import ids_under

USUAL = Terms()
STOCK = "AD 3D 4D 6D 7D 9D 10D JD QD KD AC 3C 4C 6C"
LONG = "3H 4H 5H 6H 7H 8H 9H 10H"


def table(hand="5H 6H KC", host="9S JS QS KS", charms="", stamps="", progress=(), **terms):
    """The player is to move, on the five of clubs. Stamps are written as `7H=gold`."""
    held = tuple(map(HeldCharm, charms.split()))
    stamped = tuple(StampedCard(*one.split("=")) for one in stamps.split())
    chains = ChainTable(**{"target": 10**9, "charms": held, "stamps": stamped} | terms)
    state, top = deal(Rules.of_chains(chains), 0), parse_card("5C")
    state = state._replace(hands=(cards(hand), cards(host)), stock=cards(STOCK), pile=(top,))
    so_far = state.progress._replace(**dict(progress))
    return with_legal_actions(state._replace(suit=top.suit, rank=top.rank, progress=so_far))


def links(pair, **setup):
    first, second = cards(pair)
    return may_follow(table(pair, **setup), [first], second)


def total(chain, **setup):
    """The points and the multiplier."""
    state = table(chain, **setup)
    last = counted(state, cards(chain), len(state.hands[HOST]))[-1]
    return last.points, last.multiplier


def hand(state, seat=PLAYER):
    return " ".join(map(str, state.hands[seat]))


# A table


@pytest.mark.parametrize(
    ("pair", "linked"),
    [
        *[(pair, True) for pair in ("5H 5S", "5H 6H", "5H 4H", "AH KH", "KH AH", "8S 2H", "2H 8S")],
        *[(pair, False) for pair in ("5H 6S", "5H 7H", "AH QH", "KH 2H")],
    ],
)
def test_what_links(pair, linked):
    assert links(pair) == linked


def test_a_chain_starts_with_a_card_that_fits_and_scores_points_times_cards():
    state = table("5H 6H 6S KH")
    with pytest.raises(IllegalAction):
        after(state, "6H")
    assert legal(after(state, "5H")) == "6H pass"
    state = after(state, "5H 6H 6S pass")
    assert (state.progress.score, state.progress.turns_left) == (17 * 3, USUAL.turns - 1)
    assert (len(state.hands[PLAYER]), state.turn, str(state.top)) == (USUAL.hand, HOST, "6S")
    assert total("KH AH AS") == (12, 3)


def test_an_eight_names_a_suit_only_when_it_ends_the_chain():
    state = table("5H 8S KD")
    assert (after(state, "5H 8S KD pass").suit, after(state, "5H 8S:C").suit) == ("D", "C")
    assert legal(after(state, "5H 8S")) == "KD"
    assert after(state, "5H 8S:C").progress.score == 13 * 2


def test_a_chain_of_eight_doubles():
    assert (total(LONG[3:]), total(LONG)) == ((49, 7), (52, 16))


def test_a_host_who_has_to_draw_doubles_the_next_chain_alone():
    state = after(table("5H 6H"), "5H pass draw pass 6H pass")
    assert (state.progress.score, state.progress.held_up) == (5 + 2 * 6, False)
    assert after(table("5H 6H", "9H JS"), "5H pass 9H 6H pass").progress.score == 5 + 6


def test_a_draw_after_a_trade_is_no_hold_up():
    assert not after(table(), "trade:KC draw draw").progress.held_up


def test_ending_on_a_two_stings_but_the_hosts_twos_do_nothing():
    state = after(table("2C 3C"), "2C pass")
    assert (len(state.hands[HOST]), state.turn, state.progress.held_up) == (6, PLAYER, True)
    assert after(table("2C 3C"), "2C 3C pass").turn == HOST
    state = after(table(host="2H 9S"), "5H pass 2H")
    assert (state.turn, state.debt, state.progress.turns_left) == (PLAYER, 0, USUAL.turns - 1)


def test_a_trade_swaps_cards_with_the_stock_for_a_turn():
    state = after(table(), "trade:KC trade:5H draw")
    assert (hand(state)[:8], state.stock[-2:], state.turn) == ("6H AD 3D", cards("KC 5H"), HOST)
    assert state.progress[:2] == (USUAL.turns - 1, USUAL.trades - 1)
    for spent in ({"trades_left": 0}, {"turns_left": 1}):
        assert "trade" not in legal(table(progress=spent))


def test_only_a_player_with_nothing_that_fits_may_draw():
    assert "draw" not in legal(table())
    state = after(table("KH"), "draw")
    assert (hand(state), legal(state), after(state, "pass").turn) == ("KH AD", "pass", HOST)


def test_reaching_the_target_wins_at_once_even_on_the_last_turn():
    last = partial(table, progress={"turns_left": 1})
    assert after(table(target=22), "5H 6H pass").outcome.winners == (PLAYER,)
    assert after(last(target=22), "5H 6H pass").outcome.winners == (PLAYER,)
    assert after(last(target=23), "5H 6H pass").outcome.winners == (HOST,)


def test_the_host_wins_by_going_out_and_the_player_does_not():
    assert after(table(host="9H"), "5H pass 9H").outcome.winners == (HOST,)
    assert after(table("5H"), "5H pass").outcome is None


def test_three_of_the_hosts_cards_show_and_another_turns_over():
    state = table(host="9H JS QS KS 4S")
    assert view(state, PLAYER).exposed[HOST] == cards("9H JS QS")
    assert view(after(state, "5H pass 9H"), PLAYER).exposed[HOST] == cards("JS QS KS")


@given(seeds)
@settings(max_examples=15)
def test_a_seasoned_host_is_dealt_one_card_fewer_with_an_eight(seed):
    own, hosts = deal(Rules.of_chains(ChainTable(1, seasoned_host=True)), seed).hands
    assert len(hosts) == USUAL.hosts_hand - 1
    assert "8" in [card.rank for card in hosts] or [card.rank for card in own].count("8") == 4


# Tricks and stamps


def using(actions, **setup):
    return after(table(tricks=(actions.split()[0].partition(":")[0],), **setup), actions)


@pytest.mark.parametrize(
    ("actions", "own", "hosts"),
    [
        ("redraw trade:KC draw", "5H 6H AD", "9S JS QS KS"),
        ("repaint:KC:KH", "5H 6H KH", "9S JS QS KS"),
        ("shift:KC:AC", "5H 6H AC", "9S JS QS KS"),
        ("conjure:KC:8C", "5H 6H 8C", "9S JS QS KS"),
        ("twin:KC", "5H 6H KC KC", "9S JS QS KS"),
        ("pickpocket:JS", "5H 6H KC JS", "9S QS KS AD"),
        ("lucky_dip", "5H 6H KC AD 3D 4D", "9S JS QS KS"),
        ("parcel", "5H 6H KC", "9S JS QS KS AD 3D 4D"),
    ],
)
def test_a_trick_moves_cards_once_and_spends_nothing_else(actions, own, hosts):
    state = using(actions)
    assert (hand(state), hand(state, HOST), state.turn) == (own, hosts, PLAYER)
    assert state.progress[:3] == (USUAL.turns, USUAL.trades, ())
    assert state.progress.held_up == (actions == "parcel")


@pytest.mark.parametrize("action", ["pickpocket:KS", "repaint:KC:QH", "shift:KC:JC", "twin:9S"])
def test_a_trick_refuses_the_wrong_cards(action):
    with pytest.raises(IllegalAction):
        using(action)


def test_the_tricks_that_move_no_card():
    seen = view(using("peek"), PLAYER)
    assert (seen.exposed[HOST], seen.coming) == (cards("9S JS QS KS"), cards(STOCK)[:PEEKED])
    assert using("extra_turn").progress.turns_left == USUAL.turns + 1
    assert using("drumroll 5H pass 9H 6H pass", host="9H JS").progress.score == 2 * 5 + 6
    asleep = partial(using, hand="5H 6H 7H")
    assert asleep("lullaby 5H pass 6H pass").turn == PLAYER
    assert asleep("lullaby 5H pass 6H pass 7H pass").turn == HOST


def test_a_sting_does_not_spend_the_hosts_sleep():
    assert using("lullaby 2C pass", hand="2C").progress.naps == 2


@pytest.mark.parametrize("name", STAMPS)
def test_each_stamp_counts_for_its_card_alone(name):
    stamp, on_the_six = STAMPS[name], {"stamps": f"6H={name}"}
    points, more, percent = stamp.gives
    scored = 11 + points + 6 * stamp.repeats, ceil((2 + more) * percent / 100)
    assert (total("5H 6H", **on_the_six), total("5H", **on_the_six)) == (scored, (5, 1))
    assert links("KC 6H", **on_the_six) == links("6H KC", **on_the_six) == (name == "link")
    state = after(table(**on_the_six), "5H 6H pass")
    assert state.progress.held_up == (name == "sting")
    assert state.progress.paying_stamps == cards("6H") * (name == "ticket")


def test_a_repainted_card_takes_the_stamp_of_what_it_becomes():
    def score(stamps):
        return using("repaint:5H:5S 5S pass", stamps=stamps).progress.score

    assert (score("5H=gold"), score("5S=gold")) == (5, 5 + STAMPS["gold"].gives.points)


# Twists

SCORING_TWISTS = {
    "cold_hearts": ("5S 5H", {}, (5, 2)),
    "wilted_clubs": ("5S 5C", {"charms": "clover"}, (5, 2)),
    "no_royalty": ("10S JS", {}, (10, 2)),
    "small_change": ("5S 6S", {}, (6, 2)),
    "dull_eights": ("5S 8S", {"stamps": "8S=gold"}, (5, 2)),
    "big_spender": ("4S 5S 6S", {}, (15, 0)),
    "mixed_drinks": ("3S 4S 5S 8H", {}, (20, 2)),
    "plain_tastes": ("4S 5S 5H 5D", {}, (19, 2)),
    "variety": ("5S 6S", {"progress": {"lengths": (2, 1)}}, (11, 1)),
    "high_wire": ("5S 6S", {"progress": {"lengths": (1, 2)}}, (11, 1)),
    "toll": ("5S 6S", {"tickets": 4}, (7, 2)),
    "hush": ("5S", {"charms": "music_box", "stamps": "5S=echo"}, (5, 1)),
    "sticky_fingers": ("5S", {"charms": "matchstick music_box"}, (10, 1)),
    "last_in_line": ("5S", {"charms": "music_box mirror matchstick"}, (10, 1)),
    "spotlight": ("5S", {"charms": "music_box matchstick", "progress": {"turn": 4}}, (10, 1)),
}


@pytest.mark.parametrize("twist", SCORING_TWISTS)
def test_a_twist_lowers_a_score_unless_there_is_an_umbrella(twist):
    chain, setup, lowered = SCORING_TWISTS[twist]
    sheltered = setup | {"charms": setup.get("charms", "") + " umbrella"}
    assert total(chain, twist=twist, **setup) == lowered
    assert total(chain, twist=twist, **sheltered) == total(chain, **setup) != lowered


@pytest.mark.parametrize(
    ("twist", "barred", "left"),
    [
        ("tame_eights", "8S 2H", "8S 9S"),
        ("uphill", "6H 5H", "KH AH"),
        ("odd_couples", "5H 5S", "5H 5D"),
    ],
)
def test_a_twist_narrows_the_links(twist, barred, left):
    assert (links(barred, twist=twist), links(left, twist=twist)) == (False, True)


def test_twists_that_leave_less_to_work_with():
    def start(twist):
        return view(deal(Rules.of_chains(ChainTable(1, twist)), 1), PLAYER)

    assert legal(after(table(f"3C {LONG}", twist="short_leash"), "3C 3H 4H 5H")) == "pass"
    assert hand(after(table(twist="slow_service"), "5H 6H pass")) == "KC AD 3D"
    assert start("closing_time").progress.turns_left == USUAL.turns - 2
    assert start("last_train").progress[:2] == (USUAL.turns - 2, USUAL.trades - 2)
    assert "trade" not in legal(table(twist="no_refunds"))
    assert start("tight_sleeves").counts == (USUAL.hand - 1, USUAL.hosts_hand)
    assert start("head_start").counts == start("blackout").counts == (USUAL.hand, 4)
    assert start("poker_face").exposed[HOST] == start("blackout").exposed[HOST] == ()


def test_twists_that_help_the_host():
    def answering(twist, host, actions="", **setup):
        return after(table(host=host, twist=twist, **setup), f"5H pass {actions}")

    assert not answering("thick_skin", "KS", "draw").progress.held_up
    assert answering("sharp_twos", "2H KS", "2H").progress.turns_left == USUAL.turns - 3
    late = answering("sharp_twos", "2H KS", "2H", progress={"turns_left": 3})
    assert late.outcome.winners == (HOST,)
    assert "9S:H" in legal(answering("nine_lives", "9S KS"))
    assert "6S" in legal(answering("hop", "6S KS"))
    assert "9S" in legal(answering("gallop", "9H 9S KS", "9H"))


def test_a_host_who_plays_several_cards_never_leaves_them_in_the_players_chain():
    state = after(table("5H 9C", "9H 9S KS", twist="gallop"), "5H pass 9H 9S 9C pass")
    assert (state.progress.lengths, state.progress.score) == ((1, 1), 14)


# Charms


def cap(charm):
    return int(re.search(r"up to (\d+)", charm_words(charm)[1])[1])


HELD_UP = {"progress": {"held_up": True}}
FOR_EACH_CARD = {
    # A chain, and how many times the charm's sentence holds in it.
    "rose_glasses": ("5S 5H", 1),
    "ruby": ("5S 5H 5D", 2),
    "black_pearl": ("5S 5H 5C", 2),
    "scepter": ("10S JS QS KS AS", 3),
    "roller_skate": ("4S 5S 5H 6H", 2),
    "chameleon": ("5S 5H 6H 6S", 2),
    "drum": ("3S 4S 5S 6S", 6),
    "clover": ("5S 5C 6C", 2),
    "toffee_apple": ("5S 5H 6H", 2),
    "acorn": ("AS 8S 5S 6S", 2),
    "dice": ("5S 5H 5D 6D", 2),
    "stilts": ("KS AS 2S 2H AH", 2),
    "crystal_ball": ("8S 5S 8H", 2),
    "hot_air": ("5S 6S 7S", 3),
    "magic_wand": ("5S 8S", 1),
    "royal_fan": ("JS QS", 1),
    "bee_sting": ("2S 8S 9S", 2),
}
FOR_A_CHAIN = {
    # A chain, how many times the sentence holds, what else is so, and a chain that earns nothing.
    "skeleton_key": ("5S 6S", 1, {}, None),
    "matchstick": ("5S 6S", 1, {}, None),
    "cannon": ("5S 6S", 1, {}, None),
    "snowball": ("5S 6S", 1, {}, None),
    "sunflower": ("5S 6S", 1, {}, None),
    "mousetrap": ("5S 6S", 1, {}, None),
    "cotton_candy": ("5S 6S", CHARMS["cotton_candy"].first_size, {}, None),
    "steady_hand": ("5S", 2, {"progress": {"trades_left": 2}}, None),
    "anvil": ("5S", 10, {"host": f"{LONG} JH QH KH"}, None),
    "fireworks": ("3S 4S 5S 6S 7S", 1, {}, "3S 4S 5S 6S"),
    "tricycle": ("3S 4S 5S", 1, {}, "3S 4S 5S 6S"),
    "tightrope": ("6S 7S", 1, {}, "7S 8S"),
    "paint_pot": ("3S 8H 5S", 1, {}, "3S 4S 4H"),
    "kite": ("5S 5H 5D 5C", 1, {}, "5S 5H 5D 6D"),
    "cups": ("5S 5H 8S 5D", 1, {}, "5S 5H 6H 6S"),
    "yo_yo": ("5S 8H 2S", 1, {}, "5S 6S"),
    "wind_up_key": ("5S", 1, {"progress": {"after": "trade"}}, "5S"),
    "golden_ticket": ("5S", cap("golden_ticket") // 2, {"tickets": 99}, "5S"),
    "strongbox": ("5S", cap("strongbox"), {"tickets": 99}, "5S"),
    "spyglass": ("5S", 1, HELD_UP, "5S"),
    "firecracker": ("5S", 1, HELD_UP, "5S"),
}
FIRING_AGAIN = {
    # A chain whose seven is stamped, and the points that are counted again.
    "magnet": ("4S 5S 5H 6H", 10),
    "encore": ("5S 6S", 18),
    "top_hat": ("5S 8S", 8),
    "stamp_album": ("6S 7S", 14),
    "music_box": ("5S 6S", 11),
}
LINKING = {
    "ladder": ("5S 6H", "5S 7H"),
    "slide": ("4S 7S", "3S 7S"),
    "rose_glasses": ("2H 9H", "2S 9S"),
    "locket": ("JS KH", "10S KH"),
    "lucky_seven": ("7S KH", "6S KH"),
}
OTHERS = {"mirror", "parrot", "carpet_bag", "fishing_rod", "umbrella", "piggy_bank", "honey_pot"}
"""The last two pay tickets, which the tests of a run cover."""


@pytest.mark.parametrize("name", FOR_EACH_CARD | FOR_A_CHAIN)
def test_a_scoring_charm_gives_its_bonus_when_its_sentence_says(name):
    chain, times, setup, in_vain = FOR_A_CHAIN.get(name) or (*FOR_EACH_CARD[name], {}, None)
    more_points, more, percent = CHARMS[name].gives
    (points, multiplier), doubled = total(chain), 1 + (setup is HELD_UP)
    multiplier = ceil((multiplier + more * times) * (100 + (percent - 100) * times) / 100)
    assert total(chain, charms=name, **setup) == (
        points + more_points * times,
        multiplier * doubled,
    )
    assert not in_vain or total(in_vain, charms=name) == total(in_vain)


@pytest.mark.parametrize("name", FIRING_AGAIN)
def test_a_card_that_fires_again_brings_its_points_but_no_multiplier(name):
    (chain, again), (points, multiplier) = FIRING_AGAIN[name], total(FIRING_AGAIN[name][0])
    assert total(chain, charms=name, stamps="7S=link") == (points + again, multiplier)


@pytest.mark.parametrize("name", LINKING)
def test_a_charm_widens_the_links(name):
    wider, too_wide = LINKING[name]
    assert (links(wider), links(wider, charms=name)) == (False, True)
    assert not links(too_wide, charms=name)


def test_charms_fire_in_order_and_copy_by_position():
    assert total("5S", charms="matchstick cannon") > total("5S", charms="cannon matchstick")
    ruby = CHARMS["ruby"].gives.points
    for charms, times in (("mirror ruby", 2), ("ruby mirror", 1), ("ruby clover parrot", 2)):
        assert total("5H", charms=charms) == (5 + times * ruby, 1)
    assert total("5H", charms="parrot mirror") == (5, 1)
    assert total("5H", charms="ruby music_box") == (2 * (5 + ruby), 1)


def test_charms_that_change_the_table():
    def start(charm, seed=1):
        return view(deal(Rules.of_chains(ChainTable(1, charms=(HeldCharm(charm),))), seed), PLAYER)

    assert start("carpet_bag").counts[PLAYER] == USUAL.hand + 1
    assert start("anvil").counts[HOST] == USUAL.hosts_hand + 2
    assert len(start("spyglass").exposed[HOST]) == USUAL.hosts_hand
    assert start("cannon").progress.turns_left == USUAL.turns - 2
    assert all("8" in [card.rank for card in start("top_hat", n).hand] for n in range(12))
    assert "6H" in legal(table(charms="skeleton_key")).split()
    assert after(table("9C", charms="bee_sting"), "9C pass").progress.held_up
    traded = after(table(charms="fishing_rod"), "trade:KC draw")
    assert (traded.turn, traded.progress[:2]) == (PLAYER, (USUAL.turns, USUAL.trades - 1))


def test_a_charm_grows_once_a_table_and_one_that_shrinks_stops_at_nothing():
    state = after(table("2C 2H 2S", charms="mousetrap"), "2C pass 2H pass")
    assert HeldCharm("mousetrap").after(state.progress.occasions).size == 2
    state = after(table("5H 6H 7H 7S 6S"), "5H 6H 7H 7S 6S pass")
    assert HeldCharm("snowball").after(state.progress.occasions).size == 2
    assert HeldCharm("cotton_candy", 500).size == 0


def test_everything_has_a_case_a_sentence_and_a_picture():
    assert {*FOR_EACH_CARD, *FOR_A_CHAIN, *FIRING_AGAIN, *LINKING, *OTHERS} == {*CHARMS}
    assert ({*CHARMS}, {*TRICKS}) == ({*CHARM_PICTURES}, {*TRICK_PICTURES})
    assert {*STAMPS} == {*STAMP_PICTURES} == ids_under("stamps")
    assert ({*TRICKS}, {*TWISTS}) == (ids_under("tricks"), ids_under("twists"))
    words = [*map(charm_words, CHARMS), *map(trick_words, TRICKS), *map(stamp_words, STAMPS)]
    words += [twist_words(name, "Fox") for name in TWISTS]
    assert all(name and text.endswith(".") and "{" not in text for name, text in words)
    assert len({name for name, _ in words}) == len(words)


# Any table


def any_of(names):
    return st.sampled_from([*names])


tables = st.builds(
    ChainTable,
    target=st.sampled_from([300, 5000, 10**12, 10**12]),
    twist=any_of(TWISTS),
    charms=st.lists(
        st.builds(HeldCharm, any_of(CHARMS), st.integers(0, 9)), max_size=MOST_CHARMS
    ).map(tuple),
    tricks=st.lists(any_of(TRICKS), max_size=MOST_TRICKS).map(tuple),
    stamps=st.lists(
        st.builds(StampedCard, any_of(map(str, Rules().cards)), any_of(STAMPS)), max_size=12
    ).map(tuple),
    tickets=st.integers(0, 60),
    seasoned_host=st.booleans(),
)


def random_steps(chains, seed):
    """Each action of a table, between the states before and after it. Any kind is as likely."""
    state, random = deal(Rules.of_chains(chains), seed), Random(seed)
    for _ in range(600):
        kind = random.choice(sorted({action.kind for action in state.legal}))
        action = random.choice([action for action in state.legal if action.kind == kind])
        before, (state, happened) = state, apply(state, action)
        yield before, action, happened, state
        if state.outcome:
            return
    raise AssertionError("the table never ended")


def dealt_otherwise(state, seat, random):
    """With every card that the seat isn't shown in another place."""
    seen, other = view(state, seat), state.hands[1 - seat]
    shown = seen.exposed[1 - seat] if seen.exposed else ()
    hidden = [*other[len(shown) :], *state.stock[len(seen.coming) :]]
    random.shuffle(hidden)
    other, stock = (*shown, *hidden)[: len(other)], hidden[len(other) - len(shown) :]
    hands = (state.hands[seat], other)[:: -1 if seat else 1]
    setup = state.setup._replace(seed=random.randrange(10**6))
    return with_legal_actions(
        state._replace(setup=setup, hands=hands, stock=(*seen.coming, *stock))
    )


@settings(max_examples=100)
@given(tables, seeds)
def test_any_table_ends_replays_and_shows_no_hidden_card(chains, seed):
    steps, random = [*random_steps(chains, seed)], Random(seed)
    actions, end = tuple(step[1] for step in steps), steps[-1][-1]
    assert tuple(map(parse_action, write_actions(actions).split())) == actions
    assert Record(Rules.of_chains(chains), seed, actions=actions).final_state() == end
    assert (end.outcome.winners == (PLAYER,)) == (end.progress.score >= chains.target)
    for state, *_ in steps:
        seen = view(state, PLAYER)
        assert view(dealt_otherwise(state, PLAYER, random), PLAYER) == seen
        if not state.progress.peeking:
            assert len(seen.exposed[HOST]) <= chains.terms.face_up
            assert seen.coming == ()


@settings(max_examples=200)
@given(tables, seeds)
def test_the_preview_the_count_and_the_total_agree_and_the_forecast_proves_true(chains, seed):
    for before, action, happened, state in random_steps(chains, seed):
        if before.turn == PLAYER and not before.run:
            seen = view(before, PLAYER)  # all that the player has while laying a chain out
        scored = next((event for event in happened if isinstance(event, events.Scored)), None)
        gained = state.progress.score - before.progress.score
        if not scored:
            assert gained == 0
            continue
        assert counted(seen, scored.cards, seen.counts[HOST]) == scored.beats
        assert gained == scored.beats[-1].score >= 0
        if state.outcome:
            continue
        told = forecast(seen, scored.cards[-1], action.suit, seen.exposed[HOST], seen.counts[HOST])
        can_answer = state.turn == HOST and any(action.card for action in state.legal)
        if told == "stings":
            assert (state.turn, state.progress.held_up) == (PLAYER, True)
        elif told == "certain":
            assert state.legal == (DRAW,)
            assert apply(state, DRAW)[0].progress.held_up
        elif told in ("answered", "goes_out"):
            assert can_answer
            assert DRAW not in state.legal
        elif told in ("asleep", "stops"):
            assert not can_answer
