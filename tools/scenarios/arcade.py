"""Ways to reach each screen of the arcade."""

from datetime import timedelta

from msgspec.structs import replace

from game.play.modes.arcade.attempt import Attempt
from game.play.modes.arcade.charms import Charm
from game.play.modes.plan import arcade_plan

from ..driver import TODAY, Driver
from .registry import scenario

FIVE: tuple[Charm, ...] = ("skeleton_key", "lucky_seven", "ladder", "spyglass", "ruby")
_POINTS = (1_240, 2_860, 3_510, 6_120, 7_400, 9_960, 12_320)


def arrive(game: Driver, seed: int, table: int, charms: int = 0, lives: int = 3) -> None:
    """Part of the way through a run."""
    attempt = Attempt(
        seed, lives=lives, charms=FIVE[:charms], points=_POINTS[: table - 1], id="shown"
    )
    game.games.start(
        arcade_plan(Attempt(0, id=attempt.id))
    )  # which has nothing at stake to ask about
    game.app.session.start(arcade_plan(attempt))
    game.app.refresh()


def finish(game: Driver, table: int, charms: int, lives: int, win: bool) -> None:
    """With the first seed at which Enter alone gets that result."""
    for seed in range(60):
        arrive(game, seed, table, charms, lives)
        game.finish_round()
        if game.view.result and (0 in game.view.result.winners) == win:
            return
        game.profile.statistics.replace(
            replace(game.profile.statistics.value, high_scores=(), counted=())
        )
    raise LookupError("no such round")


def earn_high_scores(game: Driver) -> None:
    statistics = replace(game.profile.statistics.value, progress={"champion": 8})
    for number in range(9):
        points = (*_POINTS, 20_000)[: 8 - number // 2]
        attempt = Attempt(
            number,
            number % 4,
            lives=number % 3,
            points=tuple(p * (12 - number) // 5 for p in points),
        )
        statistics = statistics.with_high_score(attempt.view, TODAY - timedelta(number * 4))
    game.profile.statistics.replace(statistics)


@scenario
def arcade(game: Driver) -> None:
    game.press("a")


@scenario
def arcade_with_a_run_and_high_scores(game: Driver) -> None:
    earn_high_scores(game)
    arrive(game, 1, table=3)
    game.press("enter", "esc", "a")


@scenario
def arrival(game: Driver) -> None:
    arrive(game, 2, table=5, charms=3)


@scenario
def arrival_at_the_finale(game: Driver) -> None:
    arrive(game, 1, table=8, charms=5)


@scenario
def arcade_table(game: Driver) -> None:
    arrive(game, 2, table=5, charms=3, lives=2)
    game.play_until(lambda: len(game.view.round.pile) > 7)


@scenario
def arcade_table_for_three(game: Driver) -> None:
    arrive(game, next(n for n in range(99) if Attempt(n, points=(0, 0, 0)).stop.twist.friend), 4, 5)
    game.play_until(lambda: len(game.view.round.pile) > 5)


@scenario
def finale(game: Driver) -> None:
    arrive(game, 1, table=8, charms=5, lives=1)
    game.play_until(lambda: game.view.round.own_rules.level < 5)


@scenario
def charms(game: Driver) -> None:
    finish(game, table=3, charms=2, lives=2, win=True)


@scenario
def charm_to_give_up(game: Driver) -> None:
    finish(game, table=7, charms=5, lives=3, win=True)
    game.press("enter")


@scenario
def life_lost(game: Driver) -> None:
    finish(game, table=2, charms=1, lives=3, win=False)


@scenario
def run_cleared(game: Driver) -> None:
    finish(game, table=8, charms=5, lives=2, win=True)


@scenario
def run_ended(game: Driver) -> None:
    finish(game, table=4, charms=3, lives=1, win=False)
