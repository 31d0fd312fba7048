"""Ways to reach each screen of the arcade."""

from datetime import timedelta

from msgspec.structs import replace

from game.engine import Card
from game.engine.chains.table import HeldCharm, StampedCard
from game.play.modes.arcade.attempt import Attempt, Start, WonTable, begin
from game.play.modes.arcade.course import TABLES, stops, usual_target
from game.play.modes.arcade.hosts import HOSTS
from game.play.modes.plan import arcade_plan

from ..arcade.players import options
from ..driver import TODAY, Driver
from .registry import scenario

FIVE = ("ladder", "ruby", "snowball", "magnet", "magic_wand")


def run_at(seed: int, table: int, charms: int = 0, **changes: object) -> Attempt:
    """Part of the way through a run."""
    hosts = [*HOSTS] * 4
    won = tuple(WonTable(hosts[n], usual_target(n + 1), 300 * 2**n) for n in range(table - 1))
    run = replace(
        begin(Start(seed)),
        id="shown",
        won=won,
        best_chain=max((one.best_chain for one in won), default=0),
        tickets=3 * (table - 1),
        charms=tuple(map(HeldCharm, FIVE[:charms])),
        stops=stops(seed, tuple(one.host for one in won), 100, 100)[:1],
        endless=table > TABLES,
    )
    return replace(run, **changes)


def arrive(game: Driver, run: Attempt) -> None:
    game.games.start(arcade_plan(replace(begin(Start(0)), id=run.id)))  # with nothing at stake
    game.app.session.start(arcade_plan(run))
    game.app.refresh()


def with_target(run: Attempt, target: int) -> Attempt:
    return replace(run, stops=(replace(run.stop, target=target),))


def finish(game: Driver, run: Attempt, win: bool) -> None:
    arrive(game, with_target(run, 1 if win else 10**9))
    game.finish_round()


def best_chain(game: Driver) -> tuple[Card, ...]:
    chains = sorted(options(game.view.round), key=lambda option: option.score)
    return chains[-1].cards if chains else ()


def lay_out_the_best_chain(game: Driver) -> None:
    game.wait_for_turn()
    for card in best_chain(game):
        game.click(f"card {card} 1")


def earn_high_scores(game: Driver) -> None:
    statistics = replace(game.profile.statistics.value, progress={"champion": 8, "nest_egg": 25})
    for number in range(9):
        run = run_at(number, 11 - number, tier=number % 4, id=f"run {number}")
        statistics = statistics.with_high_score(run.view, TODAY - timedelta(number * 4))
    game.profile.statistics.replace(replace(statistics, old_high_scores=statistics.high_scores[4:]))


def _well_equipped(seed: int = 2) -> Attempt:
    stamps = StampedCard("7H", "double"), StampedCard("QD", "echo"), StampedCard("5S", "link")
    return run_at(seed, 6, 5, lives=2, tricks=("repaint", "peek"), stamps=stamps)


@scenario
def arcade(game: Driver) -> None:
    game.press("a")


@scenario
def arcade_with_a_run_and_high_scores(game: Driver) -> None:
    earn_high_scores(game)
    arrive(game, run_at(1, 3))
    game.press("enter", "esc", "a")


@scenario
def arrival(game: Driver) -> None:
    arrive(game, run_at(2, 5, 3))


@scenario
def arrival_at_the_finale(game: Driver) -> None:
    arrive(game, run_at(1, 8, 5))


@scenario
def first_table(game: Driver) -> None:
    game.change_settings(tips=True)
    arrive(game, run_at(3, 1))
    game.wait_for_turn()


@scenario
def arcade_table(game: Driver) -> None:
    arrive(game, _well_equipped())
    lay_out_the_best_chain(game)


@scenario
def naming_after_a_chain(game: Driver) -> None:
    arrive(game, replace(run_at(3, 4), charms=(HeldCharm("top_hat"),)))
    game.wait_for_turn()
    game.click(next(w.id for w in game.app.scene.widgets if w.id.startswith("card 8")))
    game.press("p")


@scenario
def trading(game: Driver) -> None:
    arrive(game, _well_equipped())
    game.wait_for_turn()
    game.press("t", "enter", "right", "right", "enter")


@scenario
def repainting(game: Driver) -> None:
    arrive(game, _well_equipped())
    game.wait_for_turn()
    game.press("2", "enter", "1", "enter")


@scenario
def endless_table(game: Driver) -> None:
    arrive(game, replace(_well_equipped(), won=run_at(2, 20).won, stops=run_at(2, 20).stops))
    lay_out_the_best_chain(game)


@scenario
def chain_rules(game: Driver) -> None:
    arrive(game, run_at(1, 1))
    game.wait_for_turn()
    game.press("f1")


@scenario
def stall(game: Driver) -> None:
    finish(game, run_at(4, 3, 2, lives=2), win=True)


@scenario
def stall_with_a_charm_picked(game: Driver) -> None:
    finish(game, _well_equipped(5), win=True)
    game.click("charm snowball")


@scenario
def chain_replay(game: Driver) -> None:
    finish(game, _well_equipped(), win=False)
    game.press("r", *["page down"] * 9)


@scenario
def life_lost(game: Driver) -> None:
    finish(game, run_at(1, 2, 1), win=False)


@scenario
def run_cleared(game: Driver) -> None:
    finish(game, run_at(1, 8, 5, lives=2), win=True)


@scenario
def run_ended(game: Driver) -> None:
    finish(game, run_at(1, 4, 3, lives=1), win=False)


@scenario
def run_in_the_record(game: Driver) -> None:
    finish(game, run_at(1, 2, 1), win=False)
    game.press("enter")
    game.finish_round()
    game.press("esc")
    game.click("record")
    game.click("match 0")


@scenario
def chain_keys(game: Driver) -> None:
    chain_rules(game)
    game.choose("tab", "keys")
