"""A run: its course, its stall, what it earns, and that saving changes nothing."""

import json
import shutil
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from game.art.medals import MEDALS
from game.bots.habits import narrowed
from game.engine import MAX_SEED, Rules, view
from game.engine.chains.charms import CHARMS, MOST_CHARMS
from game.engine.chains.table import ChainTable, HeldCharm, StampedCard
from game.play.chatter import remarks
from game.play.modes.arcade.attempt import LIFE_BONUS, PRIZE_TICKETS, Start, begin
from game.play.modes.arcade.course import TABLES, stops, usual_target
from game.play.modes.arcade.errands import Errand, after_errand, hindrance, price
from game.play.modes.arcade.hosts import FINALES, HOSTS
from game.play.modes.arcade.stall import Ware, charm_price
from game.play.modes.arcade.starts import KITS, LIVES, TIERS
from game.play.modes.plan import arcade_plan
from game.play.profile.achievements import ACHIEVEMENTS, earned, locked
from game.play.profile.arcade_starts import daily_start, ordinary_start
from game.play.profile.records import RECORD_FORMAT, check_record, record_file
from game.play.profile.saves import SAVE_FORMAT, load_match
from game.play.profile.settings import Settings
from game.play.profile.statistics import Statistics
from game.play.table.computers import computers_choice
from game.play.table.view import Request
from game.play.table.wire import decode_view, encode_view
from game.storage import Unreadable
from game.text import say
from tests.engine.test_chains import dealt_otherwise
from tests.play.playing import advance, finish_round, host_of, plan
from tests.play.samples import FORMATS
from tests.strategies import position, random_states, seeds
from tests.text.messages import ids_under
from tools.scenarios.arcade import run_at, with_target

DAY, OUT_OF_REACH = date(2027, 1, 20), 10**12
VETERAN = Statistics(progress={name: one.goal for name, one in ACHIEVEMENTS.items()})
RELEASED = FORMATS / "v2" / "arcade"


def played(games, run, win=True):
    """The host of the run's next table, once that has ended."""
    host = games.start(arcade_plan(with_target(run, 1 if win else OUT_OF_REACH)))
    assert (0 in finish_round(host).winners) == win
    return host


def onward(host):
    return host.match.attempt.going_to(0)


def won(run):
    host = host_of(arcade_plan(with_target(run, 1)))
    finish_round(host)
    return host.match.attempt


def at_the_stall(**changes):
    return replace(won(run_at(1, 2)), **{"tickets": 50} | changes)


def restarted(games, open_games, name="data"):
    games.close()
    return open_games(name)


def history(games):
    return [*map(games.profile.history.read, games.profile.history.names)]


# The course


@settings(max_examples=20)
@given(seeds)
def test_a_course_opens_plainly_offers_choices_and_ends_with_the_finale_foretold(seed):
    run, beaten, offers = begin(Start(seed)), (), []
    for _ in range(TABLES):
        offers.append(stops(seed, beaten, 100, 100))
        beaten += (offers[-1][seed % len(offers[-1])].host,)
    (first,), *middle, (last,) = offers
    assert (first, first.twist) == (run.stop, "plain")
    assert (last.host, last.twist) == (run.finale, FINALES[run.finale])
    assert all(a.host != b.host and a.prize != b.prize for a, b in middle)
    assert len({stop.twist for pair in middle for stop in pair}) == 2 * len(middle)
    assert run.finale not in beaten[:-1]


def test_endless_targets_outrun_any_build_and_can_still_be_stored():
    targets = [*map(usual_target, range(1, 60))]
    assert targets == sorted(targets)
    assert targets[TABLES + 9] > 10**6 * targets[TABLES - 1]
    hardest = max(tier.targets for tier in TIERS), max(kit.targets for kit in KITS.values())
    assert all(stop.target < 2**63 for stop in stops(1, ("hare",) * 58, *hardest))


def test_every_habit_kit_and_achievement_has_its_words_and_picture():
    assert {one.habit for one in HOSTS.values()} == ids_under("arcade-habits")
    assert {*KITS} == ids_under("arcade-kits")
    assert {*ACHIEVEMENTS} == ids_under("achievements-list") == {*MEDALS}


@pytest.mark.parametrize(
    ("habit", "plays"),
    [
        ("wilds_first", "8D:C 8D:D 8D:H 8D:S"),
        ("loves_hearts", "9H QH 8D:H"),
        ("changes_suit", "5C"),
        ("follows_suit", "9H QH"),
        ("black_first", "5C"),
        ("lowest_first", "5C"),
        ("open_first", "5C 9H QH"),
        ("hidden_first", "8D:C 8D:D 8D:H 8D:S"),
    ],
)
def test_each_habit_narrows_the_plays(habit, plays):
    seen = view(position(["5C 9H QH 8D", "2C"], "5H"), 0)
    seen = seen._replace(rules=Rules.of_chains(ChainTable(1)))
    assert " ".join(map(str, narrowed(seen, habit).legal)) == plays


@settings(max_examples=12)
@given(seeds)
def test_no_host_plays_differently_when_hidden_cards_lie_differently(seed):
    table = arcade_plan(run_at(seed, 1 + seed % TABLES))
    for count, state in enumerate(islice(random_states(table.rules, table.seed), 80)):
        if state.turn and not state.outcome:
            other = dealt_otherwise(state, 1, Random(count))._replace(setup=state.setup)
            assert computers_choice(table, other, count) is computers_choice(table, state, count)


# What a table pays


def test_a_win_is_worth_more_the_sooner_it_comes_and_a_retry_gets_nothing_for_turns():
    run = with_target(run_at(1, 2), 1)
    host = host_of(arcade_plan(run))
    finish_round(host)
    seen = host.view_for(0).round
    slow = seen._replace(progress=seen.progress._replace(turns_left=0, score=10**6))
    quick, late, retry = run.after(seen), run.after(slow), replace(run, is_a_retry=True).after(seen)
    assert quick.won[-1].points == run.stop.worth * (10 + seen.progress.turns_left) // 10
    assert quick.tickets - late.tickets == seen.progress.turns_left > 0
    assert (late.score, late.tickets) == (retry.score, retry.tickets)
    assert late.score == run.score + run.stop.worth


def test_charms_pay_tickets_as_their_sentences_say():
    def pay(*charms):
        return won(replace(run_at(1, 2, tickets=10), charms=(*map(HeldCharm, charms),))).pay

    assert pay("piggy_bank").extras - pay().extras == CHARMS["piggy_bank"].terms["tickets"]
    assert pay("honey_pot").saved == 3 * pay().saved > 0


def test_a_charm_grows_with_a_win_and_is_as_it_was_after_a_loss(games):
    run = replace(run_at(1, 2), charms=(HeldCharm("sunflower"), HeldCharm("mousetrap")))
    assert played(games, run, win=False).match.attempt.charms == run.charms
    assert played(games, run).match.attempt.charms[0] == HeldCharm("sunflower", 1)


# The stall


@settings(max_examples=15)
@given(seeds)
def test_the_stock_has_no_charm_twice_and_none_that_is_held_or_withheld(seed):
    withheld = tuple(CHARMS)[::2]
    run = replace(won(run_at(seed, 2, 3, withheld=withheld)), tickets=99)
    for stall in (run, after_errand(run, Errand("restock"))):
        on_sale = {ware.name for ware in stall.wares if ware.kind == "charm"}
        assert len(on_sale - {*withheld, *(held.charm for held in run.charms)}) == 3
        assert {ware.kind for ware in stall.wares} == {"charm", "trick", "stamp"}


def test_each_ware_is_paid_for_and_handed_over():
    run = before = at_the_stall()
    for place in range(len(run.wares)):
        run = after_errand(run, Errand("buy", place))
    held = *(c.charm for c in run.charms), *run.tricks, *(s.stamp for s in run.stamps)
    assert sorted(held) == sorted(ware.name for ware in before.wares)
    assert before.tickets - run.tickets == sum(ware.price for ware in before.wares)


def test_a_new_charm_that_adds_goes_ahead_of_those_that_multiply():
    run = at_the_stall(wares=(Ware("charm", "matchstick", 1),), charms=(HeldCharm("fireworks"),))
    bought = after_errand(run, Errand("buy")).charms
    assert [held.charm for held in bought] == ["matchstick", "fireworks"]


def test_a_new_stamp_takes_the_place_of_the_cards_old_one():
    run = at_the_stall(wares=(Ware("stamp", "gold", 1, "7H"),), stamps=(StampedCard("7H", "echo"),))
    assert after_errand(run, Errand("buy")).stamps == (StampedCard("7H", "gold"),)


def test_selling_pays_half_and_reordering_is_free():
    a, b, c = charms = (*map(HeldCharm, ("ladder", "ruby", "snowball")),)
    run = at_the_stall(charms=charms, tricks=("peek", "twin"))
    sold = after_errand(run, Errand("sell_charm", 0))
    assert (sold.charms, sold.tickets - run.tickets) == ((b, c), charm_price("ladder") // 2)
    assert after_errand(run, Errand("sell_trick", 0)).tricks == ("twin",)
    assert after_errand(run, Errand("move", 0, 2)) == replace(run, charms=(b, c, a))


def test_new_stock_is_new_and_costs_more_each_time():
    run, restock = at_the_stall(), Errand("restock")
    again = after_errand(run, restock)
    assert run.tickets - again.tickets == price(run, restock) < price(again, restock)
    assert {*run.wares[:3]}.isdisjoint(again.wares)


@pytest.mark.parametrize(
    ("cause", "errand", "changes"),
    [
        ("closed", Errand("restock"), {"wares": ()}),
        ("sold", Errand("buy"), {"wares": (Ware("trick", "peek", 1, sold=True),)}),
        ("too_dear", Errand("buy"), {"tickets": 0}),
        ("too_dear", Errand("restock"), {"tickets": 0}),
        ("charms_full", Errand("buy"), {"charms": (HeldCharm("ruby"),) * MOST_CHARMS}),
        ("tricks_full", Errand("buy", 3), {"tricks": ("peek", "peek")}),
    ],
)
def test_an_errand_is_refused_with_its_cause(cause, errand, changes):
    run = at_the_stall(**changes)
    assert hindrance(run.view, errand) in {cause} & ids_under("stall-hindrance")
    with pytest.raises(ValueError, match=cause):
        after_errand(run, errand)


# Saving


def whole_run(open_games, name, reopen=False):
    """It buys what it can, and its last life goes at the fourth table."""
    games, steps = open_games(name), []
    host = games.start(arcade_plan(with_target(replace(begin(Start(4)), id="same"), 100)))
    while not (run := host.match.attempt).over:
        errands = [Errand("buy", place) for place in range(len(run.wares))]
        errands = [Errand("restock")] * (run.number == 3 and not run.restocks) + errands
        if host.mover:
            advance(host)
        elif errand := next((one for one in errands if not hindrance(run, one)), None):
            host.run_errand(errand)
        else:
            run = run.going_to(len(run.stops) - 1)
            target = 200 if run.number < 4 else OUT_OF_REACH
            host = games.start(arcade_plan(with_target(run, target)))
        steps.append((host.match.state.log[-1], host.match.attempt))
        if reopen and games.saved("arcade"):
            games = restarted(games, open_games, name)
            host = games.resume("arcade")
    return games, steps


def test_a_seed_gives_one_run_even_if_it_is_saved_and_loaded_after_every_step(open_games):
    def outcome(games, steps):
        tables = [[past.actions for past in match.rounds] for match in history(games)]
        return steps, tables, games.statistics.high_scores[0].score, games.statistics.progress

    games, steps = whole_run(open_games, "straight")
    assert outcome(*whole_run(open_games, "reopened", reopen=True)) == outcome(games, steps)
    assert any(run.charms for _, run in steps)
    assert any(run.restocks for _, run in steps)


def test_a_run_is_one_row_of_the_history_whose_tables_all_replay(open_games):
    games, steps = whole_run(open_games, "data")
    (row,), end = history(restarted(games, open_games)), steps[-1][1]
    assert (row.run, len(row.rounds)) == (end.view, len(end.won) + LIVES)
    for number, past in enumerate(row.rounds):
        assert check_record(row.round_file(number)).outcome.winners == past.winners


def test_quitting_never_undoes_a_loss_and_the_table_gets_a_new_deal(open_games):
    games = open_games()
    host = played(games, begin(Start(8)), win=False)
    assert not {Request.UNDO, Request.HINT} & host.view_for(0).allowed
    games = restarted(games, open_games)
    again = games.start(arcade_plan(onward(games.resume("arcade"))))
    run = again.view_for(0).attempt
    assert (run.lives, run.score, run.number, run.shown_seed) == (LIVES - 1, 0, 1, None)
    assert (again.match.plan.seed != host.match.plan.seed, run.wares) == (True, ())


@pytest.mark.parametrize("errand", [Errand("buy"), Errand("restock"), Errand("sell_charm")])
def test_quitting_never_undoes_an_errand(open_games, errand):
    games = open_games()
    host = played(games, run_at(1, 2, 1, tickets=20))
    before = host.match.attempt
    host.run_errand(errand)
    games.profile.folder.flush()  # and no orderly close
    assert open_games().resume("arcade").match.attempt == after_errand(before, errand) != before


def test_a_run_with_a_chain_of_any_size_can_be_opened_again(open_games):
    games = open_games()
    table = played(games, run_at(2, 9))
    seen = table.view_for(0).round
    run = table.match.plan.attempt.after(
        seen._replace(progress=seen.progress._replace(best=10**30))
    )
    host = played(games, run.going_to(0))
    games = restarted(games, open_games)
    assert games.resume("arcade").match.attempt == host.match.attempt
    assert (len(history(games)), [*games.profile.take_troubles()]) == (1, [])


def test_a_record_and_a_view_with_charms_survive_being_written():
    run = run_at(3, 5, 5, tricks=("peek",), stamps=(StampedCard("7H", "link"),))
    host = host_of(arcade_plan(run))
    finish_round(host)
    file = record_file(host.match.plan, host.match.timeline.record)
    assert RECORD_FORMAT.decode(RECORD_FORMAT.encode(file)).record.final_state() == host.match.state
    assert decode_view(encode_view(host.view_for(0))) == host.view_for(0)
    assert str(run.deal_seed).encode() not in encode_view(host.view_for(0))


@pytest.mark.parametrize("name", ["save-arcade.json", "save-at-the-stall.json"])
def test_a_stored_run_opens_whole_unless_it_names_an_unknown_charm(name):
    raw = (FORMATS / "v3" / name).read_bytes()
    file = SAVE_FORMAT.decode(raw)
    assert json.loads(SAVE_FORMAT.encode(file)) == json.loads(raw)
    assert bool(load_match(file.match).attempt.wares) == ("stall" in name)
    with pytest.raises(Unreadable):
        SAVE_FORMAT.decode(raw.replace(b'"ladder"', b'"bladder"'))


# Starts, and what a run earns


def test_a_practice_run_earns_nothing_and_a_dropped_run_keeps_its_score(games):
    practice = played(games, begin(Start(4, practice=True)))
    played(games, replace(onward(practice), lives=1), win=False)
    record = games.statistics
    assert (record.progress, record.high_scores, record.charms_held) == ({}, (), ())
    host = played(games, begin(Start(5)))
    assert {"first_win", "ticket"} <= {*earned(games.statistics)} == {*games.profile.just_earned}
    assert "carousel" not in locked(games.statistics, "place")
    games.start(arcade_plan(begin(Start(6))))
    assert [one.score for one in games.statistics.high_scores] == [host.match.attempt.score]


def test_the_daily_run_is_the_same_for_everyone_and_only_its_first_try_is_scored(open_games):
    games = open_games()
    start = daily_start(games.statistics, DAY)
    assert start == daily_start(VETERAN, DAY)
    assert MAX_SEED < start.seed != daily_start(VETERAN, DAY + timedelta(1)).seed
    first = played(games, begin(start)).match.attempt
    games = restarted(games, open_games)
    second = played(games, onward(played(games, begin(daily_start(games.statistics, DAY)))))
    assert (second.match.attempt.practice, second.view_for(0).attempt.shown_seed) == (True, None)
    assert games.statistics.daily_runs == {DAY: first.score}


def test_looking_at_the_daily_run_spends_its_first_try(games):
    games.start(arcade_plan(begin(daily_start(games.statistics, DAY))))
    assert daily_start(games.statistics, DAY).practice


@pytest.mark.parametrize("name", [*KITS][1:])
def test_a_kit_is_opened_by_play_and_paid_for_in_targets(name):
    chosen, kit = Settings(arcade_kit=name), KITS[name]
    plain, run = (begin(ordinary_start(chosen, record, 1)) for record in (Statistics(), VETERAN))
    assert (plain.kit, plain.charms, run.kit) == ("pockets", (), name)
    assert ((*(held.charm for held in run.charms),), run.tricks, run.tickets) == kit[:3]
    assert (run.stop.target > plain.stop.target, run.stop.worth) == (True, plain.stop.worth)
    run.check()


def test_a_first_run_offers_only_simple_charms_and_later_ones_all_that_are_open(games):
    def offered(seed=None):
        return {*CHARMS} - {*ordinary_start(Settings(), games.statistics, seed).withheld}

    assert all(CHARMS[name].simple for name in offered())
    assert offered(seed=3) == {*CHARMS}
    played(games, run_at(1, 2, lives=1), win=False)
    assert {*CHARMS} - offered() == {*locked(games.statistics, "charm")} != set()
    assert locked(VETERAN, "charm") == {}


def test_a_cleared_run_can_go_on_and_its_high_score_replaces_its_own(open_games):
    games = open_games()
    host = played(games, run_at(1, TABLES, lives=1))
    cleared = host.match.attempt
    assert (cleared.has_a_result, cleared.life_bonus) == (True, LIFE_BONUS)
    assert [one.score for one in games.statistics.high_scores] == [cleared.score]
    host.run_errand(Errand("go_on"))
    games = restarted(games, open_games)
    host = played(games, onward(games.resume("arcade")))
    assert not host.match.attempt.has_a_result
    end = played(games, onward(host), win=False).match.attempt
    (high,) = games.statistics.high_scores
    assert (high.score, high.tables, games.saved("arcade")) == (end.score, TABLES + 1, None)
    assert end.score > cleared.score


# What the released version stored


@pytest.fixture
def upgraded(tmp_path, open_games):
    def open_with(save):
        folder = shutil.copytree(RELEASED, tmp_path / "data")
        (folder / f"save-{save}.json").rename(folder / "save-arcade.json")
        return open_games()

    return open_with


@pytest.mark.parametrize(
    ("save", "lives", "tables"),
    [("in-a-round", 2, 5), ("after-a-win", 3, 2), ("after-a-loss", 2, 5)],
)
def test_an_old_run_goes_on_with_all_that_it_had(upgraded, open_games, save, lives, tables):
    old = json.loads((RELEASED / f"save-{save}.json").read_bytes())["data"]["match"]["plan"]
    games = upgraded(save)
    host = games.resume("arcade")
    run = host.match.attempt
    assert (run.lives, len(run.won), [*games.profile.take_troubles()]) == (lives, tables, [])
    assert [held.charm for held in run.charms] == old["run"]["charms"]
    assert run.score >= sum(old["run"]["points"])
    assert (run.tickets > 0, bool(run.wares)) == (True, save == "after-a-win")
    assert (host.match.round_over, host.match.state.progress) == (save != "in-a-round", None)
    assert host.match.plan.attempt.stop.host == old["players"][1]["portrait"]

    finish_round(host)
    games = restarted(games, open_games)
    run = onward(games.resume("arcade"))
    host = played(games, run)
    assert host.match.state.progress.score
    assert (host.match.attempt.number, games.statistics.high_scores) == (run.number + 1, ())
    row = history(restarted(games, open_games))[-1]
    assert all(check_record(row.round_file(n)).outcome for n in range(len(row.rounds)))


def test_a_table_won_under_the_old_rules_is_credited_its_old_target(upgraded):
    run = upgraded("after-a-win").resume("arcade").match.attempt
    assert [table.points for table in run.won] == [1160, 2400]


def test_old_rounds_replay_old_scores_stay_apart_and_achievements_stay_earned(upgraded):
    games = upgraded("in-a-round")
    assert len(history(games)) == 11
    for match in history(games):
        assert check_record(match.round_file(0)).outcome.winners == match.rounds[0].winners
    record = games.statistics
    assert ([one.score for one in record.old_high_scores], record.high_scores) == ([3500], ())
    assert earned(record) == [
        *("first_win", "clean_hands", "three_of_a_kind", "big_haul"),
        *("ticket", "halfway", "on_fire"),
    ]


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


def test_each_prize_gives_what_it_says():
    def after(prize):
        run = run_at(1, 2)
        return won(replace(run, stops=(replace(run.stop, prize=prize),)))

    def free(run):
        return [ware.kind for ware in run.wares if not ware.price]

    assert after("tickets").tickets == after(None).tickets + PRIZE_TICKETS
    assert str(PRIZE_TICKETS) in say("stall-prize-tickets")
    assert [free(after(prize)) for prize in (None, "trick", "stamp")] == [[], ["trick"], ["stamp"]]
    assert CHARMS[after("rare").wares[0].name].rarity == "rare"
