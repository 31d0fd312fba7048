"""A run: its course, its scoring, and that saving changes nothing."""

from random import Random

import pytest
from game.play.modes.arcade.charms import CHARMS, LOCKED, OPPONENTS_PERKS, OWN_PERKS
from game.play.modes.arcade.scoring import RoundScore
from hypothesis import given, settings
from msgspec.structs import replace

from game.art.charms import CHARM_PICTURES
from game.art.medals import MEDALS
from game.bots.habits import narrowed
from game.engine import view
from game.engine.events import Opened
from game.play.chatter import remarks
from game.play.modes.arcade.attempt import Attempt
from game.play.modes.arcade.course import course
from game.play.modes.arcade.hosts import FINALE, HOSTS, OPENING
from game.play.modes.plan import arcade_plan
from game.play.player import LEVELS
from game.play.profile.achievements import ACHIEVEMENTS, earned, locked
from game.play.profile.records import RECORD_FORMAT, record_file
from game.play.table.computers import computers_choice
from game.play.table.view import Request
from game.play.table.wire import decode_view, encode_view
from tests.engine.test_perks import with_perks
from tests.play.playing import advance, finish_round, host_of, plan
from tests.strategies import after, position, random_states, redeal, seeds
from tests.text.messages import ids_under
from tools.bench_arcade import play_run

SHORT_RUN, LOST_FIRST = 4, 8
"""Seeds at which Normal wins the first table and soon runs out of lives, and loses the first."""


def scored(state, actions, charms=(), worth=1):
    """A made-up position has no log, so it is given its first event."""
    seen = view(after(state._replace(log=(Opened(state.top),)), actions), 0)
    return RoundScore(seen, charms, worth, tables_won=2)


def awards(score):
    return " ".join(f"{award.name}:{award.points}" for award in score.awards)


def go_on(games, host):
    attempt = host.match.attempt
    offer = attempt.view.offer
    drop = attempt.charms[0] if len(attempt.charms) == 5 else None
    return games.start(
        arcade_plan(attempt.choosing(offer[0], drop) if offer else attempt.choosing(None))
    )


@given(seeds)
def test_a_course_meets_everyone_once_and_climbs(seed):
    stops = course(seed)
    levels = [LEVELS.index(HOSTS[stop.host].level) for stop in stops]
    assert ({stop.host for stop in stops}, levels) == ({*HOSTS}, sorted(levels))
    assert (stops[0].twist, stops[-1].twist) == (OPENING, FINALE)
    assert sum(bool(stop.twist.friend) for stop in stops) <= 1


def test_a_seed_always_gives_the_same_run():
    attempt = Attempt(7, points=(0,), may_choose=True)
    assert [f"{stop.host} {stop.twist.name}" for stop in course(7)] == [
        *("bear opening", "hare gallop", "otter pesten", "frog duet"),
        *("fox sleeve", "cat nine_lives", "owl mau_mau", "badger finale"),
    ]
    assert (attempt.view.offer, attempt.deal_seed) == (
        ("magnet", "fireworks", "skeleton_key"),
        154703762,
    )


def test_every_twist_charm_habit_and_achievement_has_its_words_and_picture():
    twists = [OPENING, FINALE, *(twist for one in HOSTS.values() for twist in one.twists)]
    assert {twist.name for twist in twists} == {*ids_under("arcade-twists")}
    assert {perk for twist in twists for perk in twist.edge} <= {*ids_under("arcade-edges")}
    assert {one.habit for one in HOSTS.values()} == {*ids_under("arcade-habits")}
    assert {*CHARMS} == {*ids_under("charms")} == {*CHARM_PICTURES}
    assert len(OWN_PERKS | OPPONENTS_PERKS) * 2 >= len(CHARMS) >= 24
    assert ({*ACHIEVEMENTS}, len(ACHIEVEMENTS)) == ({*ids_under("achievements-list")}, 30)
    assert {*MEDALS} == {*ACHIEVEMENTS}


def test_cards_score_times_a_streak_that_a_draw_ends():
    state = position(["3S 4S 4H KC 9C", "5S 4D 2H 6C"], "9S", "JD 10D")
    score = scored(state, "3S 5S 4S 4D 4H 2H draw pass", worth=2)
    assert awards(score) == "card:20 card:40 card:60 switch:60"
    assert (score.points, score.streak, score.best_streak, score.quick_bonus) == (180, 1, 4, 1100)


def test_stacks_runs_stops_and_going_out_are_feats():
    options = {"effects": {"2": "draw2"}, "stacking": True, "several": True}
    state = position(["3S 2H 2D 5D", "2S 9C"], "9S", "JC QC KC 3C 4C 6C", **options)
    assert awards(scored(state, "3S 2S 2H 2D draw 5D", ["firecracker", "tightrope"])) == (
        "card:10 card:20 stack:60 card:30 run:60 firecracker:900 stop:120 "
        "card:40 out:160 tightrope:1200 quick:1080"
    )


@pytest.mark.parametrize(
    ("charm", "told"),
    [
        ("ruby", "card:10 switch:10 card:20 ruby:40"),
        ("black_pearl", "card:10 black_pearl:20 switch:10 card:20"),
        ("scepter", "card:10 scepter:40 switch:10 card:20"),
        ("chameleon", "card:10 switch:10 chameleon:50 card:20"),
        ("magic_wand", "card:10 switch:10 card:20 magic_wand:120"),
        ("snowball", "card:10 snowball:6 switch:10 card:20 snowball:12"),
        ("matchstick", "card:30 matchstick:0 switch:30 card:40"),
        ("hot_air", "card:10 hot_air:0 switch:10 card:30 hot_air:0"),
    ],
)
def test_a_scoring_charm_fires_when_its_sentence_says(charm, told):
    state = position(["KC 8H 3D", "5C 4D 6D 7D"], "KS")
    assert awards(scored(state, "KC 5C 8H:D", [charm])) == told


def test_two_charms_keep_a_streak_through_a_draw():
    state = position(["3S 4S KC QC", "5S 6S 7S 2H"], "9S", "JS")
    assert scored(state, "3S 5S 4S 6S draw", ["steady_hand"]).streak == 3
    peeking = with_perks(state, ("peek",))
    assert scored(peeking, "3S 5S 4S 6S draw", ["skeleton_key"]).streak == 3
    assert scored(state, "3S 5S 4S 6S draw").streak == 1


def test_stalling_scores_less_than_playing_to_win():
    totals = {
        player: sum(play_run(player, seed)[0].view.score for seed in range(25))
        for player in ("normal", "stalling")
    }
    assert totals["stalling"] < totals["normal"]


@pytest.mark.parametrize(
    ("habit", "plays"),
    [
        ("wilds_first", "8D:C 8D:D 8D:H 8D:S"),
        ("names_hearts", "5C 9H QH 8D:H"),
        ("changes_suit", "5C"),
        ("follows_suit", "9H QH"),
        ("saves_attacks", "QH"),
        ("black_first", "5C"),
        ("names_longest", "5C 9H QH 8D:H"),
    ],
)
def test_each_habit_narrows_the_plays(habit, plays):
    state = position(["5C 9H QH 8D", "2C"], "5H", effects={"Q": "skip"})
    assert " ".join(map(str, narrowed(view(state, 0), habit).legal)) == plays


def test_the_badger_names_the_suit_that_you_last_drew_on():
    state = position(["2C 3C", "8D 4S 5S"], "9H", "KC")
    state = after(state._replace(log=(Opened(state.top),)), "draw pass")
    assert [*map(str, narrowed(view(state, 1), "names_your_gap").legal)] == ["8D:H"]


@settings(max_examples=12)
@given(seeds)
def test_no_character_plays_differently_when_hidden_cards_lie_differently(seed):
    table = arcade_plan(
        Attempt(seed, charms=("spyglass", "skeleton_key"), points=(0,) * (seed % 8))
    )
    for count, state in zip(range(40), random_states(table.rules, table.seed), strict=False):
        if state.turn and not state.outcome:
            other = redeal(state, state.turn, Random(count))._replace(setup=state.setup)
            assert computers_choice(table, other, count) is computers_choice(table, state, count)


def test_a_run_saved_and_loaded_after_every_action_ends_the_same(open_games):
    def play(reopen):
        name = f"data {reopen}"
        games = open_games(name)
        host, steps = games.start(arcade_plan(Attempt(SHORT_RUN, id="same"))), []
        while not host.match.attempt.view.over:
            if host.mover:
                advance(host)
            else:
                host = go_on(games, host)
            steps.append(host.match.state.log[-1])
            if reopen and games.saved("arcade"):
                games.close()
                host = (games := open_games(name)).resume("arcade")
        return (
            host.match.attempt,
            steps,
            games.statistics.high_scores[0].score,
            games.statistics.progress,
        )

    straight = play(False)
    assert play(True) == straight
    assert straight[0].charms


def test_quitting_never_undoes_a_loss_and_the_table_gets_a_new_deal(open_games):
    games = open_games()
    host = games.start(arcade_plan(Attempt(LOST_FIRST)))
    first_deal = host.match.state.hands
    assert finish_round(host).winners == (1,)
    assert not {Request.UNDO, Request.HINT} & host.view_for(0).allowed
    games.close()
    games = open_games()
    again = go_on(games, games.resume("arcade"))
    attempt = again.view_for(0).attempt
    assert (attempt.lives, attempt.score, attempt.number, attempt.seed) == (2, 0, 1, None)
    assert again.match.state.hands != first_deal


def test_a_sixth_charm_needs_one_to_make_way():
    attempt = Attempt(1, charms=CHARMS[:5], points=(0,) * 6, may_choose=True)
    take = attempt.view.offer[0]
    assert attempt.choosing(take, CHARMS[2]).charms == (*CHARMS[:2], take, *CHARMS[3:5])
    assert attempt.choosing(None).charms == attempt.charms
    with pytest.raises(ValueError, match="can't be taken"):
        attempt.choosing(take)


@given(seeds)
def test_an_offer_is_three_charms_that_are_open_and_not_held(seed):
    attempt = Attempt(seed, charms=CHARMS[:4], points=(0,) * 4, may_choose=True)
    assert len({*attempt.view.offer} - {*attempt.charms, *LOCKED}) == 3


def test_a_win_on_target_brings_three_more_charms_to_choose_from():
    target = Attempt(1, points=(0,)).view.target
    short, enough = (
        Attempt(1, points=(0, points), may_choose=True) for points in (target - 1, target)
    )
    assert (short.view.offer, short.view.second_offer) == (enough.view.offer, ())
    others = enough.view.second_offer
    assert len({*others} - {*enough.view.offer}) == 3
    assert enough.choosing(others[0]).charms == others[:1]
    with pytest.raises(ValueError, match="can't be taken"):
        short.choosing(others[0])


def test_an_award_shows_the_sum_that_made_it():
    state = position(["3S 4S KC", "5S 4D 2H"], "9S")
    award = scored(state, "3S 5S 4S", ["black_pearl"], worth=5).awards[-1]
    assert award == ("black_pearl", 200, (20, 2, 5))


def test_a_practice_run_earns_nothing_and_a_dropped_run_keeps_its_score(games):
    host = games.start(arcade_plan(Attempt(SHORT_RUN, practice=True)))
    finish_round(host)
    host = games.start(arcade_plan(Attempt(SHORT_RUN)))
    assert (earned(games.statistics), games.statistics.high_scores) == ([], ())
    finish_round(host)
    assert {"first_win", "ticket"} <= {*earned(games.statistics)} == {*games.profile.just_earned}
    assert "carousel" not in locked(games.statistics, "place")
    games.start(arcade_plan(Attempt(5)))
    assert [score.score for score in games.statistics.high_scores] == [
        host.match.attempt.view.score
    ]


def test_every_locked_charm_has_an_achievement_that_opens_it(games):
    assert {*locked(games.statistics, "charm")} == {*LOCKED}


def test_a_record_and_a_view_with_charms_survive_being_written():
    attempt = Attempt(3, charms=("ladder", "skeleton_key", "spyglass", "anvil"), points=(0,) * 4)
    host = host_of(arcade_plan(attempt))
    finish_round(host)
    file = record_file(host.match.plan, host.match.timeline.record)
    assert RECORD_FORMAT.decode(RECORD_FORMAT.encode(file)).record.final_state() == host.match.state
    assert decode_view(encode_view(host.view_for(0))) == host.view_for(0)
    assert str(attempt.deal_seed).encode() not in encode_view(host.view_for(0))


@settings(max_examples=20)
@given(seeds)
def test_characters_never_repeat_a_line_and_never_take_one_back(seed):
    host, said = host_of(plan("switch", seed)), []
    while host.mover and len(host.match.state.log) < 150:
        advance(host)
        before, said = said, [*remarks(host.view_for(0))]
        assert said[: len(before)] == before
    assert len({remark.line for remark in said}) == len(said) > 0
    # They are the same for a viewer who is shown no card at all.
    table = host.view_for(0)
    assert [*remarks(replace(table, round=table.round._replace(hand=(), legal=())))] == said
