"""A way to every screen, from a fresh menu, by the keys and clicks that a player would use."""

from collections.abc import Callable
from datetime import timedelta

from game.coach import best_line
from game.play.modes.challenge import challenge_from
from game.play.profile.settings import TableChoice

from .driver import TODAY, Driver

Scenario = Callable[[Driver], None]
SCENARIOS: dict[str, Scenario] = {}


def scenario(steps: Scenario) -> Scenario:
    SCENARIOS[steps.__name__] = steps
    return steps


def start(game: Driver, name: str, seed: int, **options: str | int | bool) -> None:
    game.click(name)
    game.profile.settings = game.settings.with_options(**options)
    game.click("seed")
    game.type(str(seed))
    game.press("enter")
    game.wait_for_turn()


def hold(game: Driver, cards: int) -> None:
    """Draw by choice until the hand has `cards`."""
    start(game, "colors" if cards > 40 else "race", 4817, draw="any", players=2, first="you")
    game.press(*"d" * (cards - len(game.hand)))


def answer_a_friend(game: Driver) -> None:
    game.paste(f"Beat this! {challenge_from(best_line(12)).link}")


@scenario
def menu(game: Driver) -> None:
    pass


@scenario
def menu_with_a_save_and_a_bad_seed(game: Driver) -> None:
    start(game, "classic", 5)
    game.press("enter", "esc")
    game.click("seed")
    game.type("abc")
    game.press("enter")


@scenario
def table(game: Driver) -> None:
    game.profile.change_settings(game="race")
    game.profile.settings = game.settings.with_table(
        TableChoice(others=("hard", "expert", "normal"))
    )
    start(game, "race", 4896)
    game.press("d", "d")


@scenario
def table_with_a_tip(game: Driver) -> None:
    game.profile.change_settings(tips=True)
    start(game, "classic", 5)


@scenario
def colors_debt(game: Driver) -> None:
    start(game, "colors", 29)
    game.play_until(lambda: game.view.round.debt > 2)
    assert game.view.round.debt


@scenario
def colors_call(game: Driver) -> None:
    start(game, "colors", 29)
    game.play_until(lambda: game.app.scene.find("call"))
    assert not game.at_results


@scenario
def picker(game: Driver) -> None:
    start(game, "classic", 5)
    game.click(next(card.id for card in game.hand if card.wild))


@scenario
def refusal(game: Driver) -> None:
    start(game, "standard", 0)
    game.click(next(card.id for card in game.hand if not card.playable))


@scenario
def hint(game: Driver) -> None:
    start(game, "standard", 4)
    game.press("enter")
    game.wait_for_turn()
    game.press("h")


@scenario
def paused(game: Driver) -> None:
    start(game, "standard", 11, players=4)
    game.press("k", "enter", "s")


@scenario
def hand_of_1(game: Driver) -> None:
    start(game, "classic", 5)
    game.play_until(lambda: len(game.hand) == 1)


@scenario
def hand_of_7(game: Driver) -> None:
    start(game, "standard", 4)


@scenario
def hand_of_20(game: Driver) -> None:
    hold(game, 20)


@scenario
def hand_of_50(game: Driver) -> None:
    hold(game, 50)


@scenario
def hand_of_100(game: Driver) -> None:
    hold(game, 100)


@scenario
def move_log(game: Driver) -> None:
    start(game, "colors", 18)
    game.play_until(lambda: len(game.view.round.log) > 45)
    game.press("l")


@scenario
def question(game: Driver) -> None:
    start(game, "standard", 0)
    game.press("enter", "n")


@scenario
def pass_and_play(game: Driver) -> None:
    game.profile.settings = game.settings.with_table(
        TableChoice(others=("person", "normal", "normal"))
    )
    start(game, "standard", 4, players=3)
    game.press("enter", "enter")
    game.wait(2)


@scenario
def results(game: Driver) -> None:
    start(game, "classic", 5)
    game.finish_round()


@scenario
def results_of_a_big_hand(game: Driver) -> None:
    start(game, "colors", 4817, draw="any")
    game.press(*"d" * 70)
    game.finish_round()


@scenario
def score_sheet(game: Driver) -> None:
    start(game, "race", 21, match="300_points")
    for _ in range(2):
        game.finish_round()
        game.press("enter")
    game.finish_round()


@scenario
def standings(game: Driver) -> None:
    start(game, "race", 7)
    game.finish_round()
    while not game.match.over:
        game.press("enter")
        game.finish_round()


@scenario
def review(game: Driver) -> None:
    start(game, "standard", 51)
    game.finish_round()
    game.press("r")
    game.settle()


@scenario
def replay(game: Driver) -> None:
    start(game, "colors", 18)
    game.finish_round()
    game.press("r", "end", "home", *["right"] * 9)


@scenario
def house_rules(game: Driver) -> None:
    game.click("house_rules")


@scenario
def match_and_seats(game: Driver) -> None:
    game.click("race")
    game.click("house_rules")
    game.press("right")


@scenario
def settings(game: Driver) -> None:
    game.click("settings")


@scenario
def how_to_play(game: Driver) -> None:
    game.profile.settings = game.settings.with_options(
        force_play=True,
        twos_draw=True,
        reverse_rank="A",
        skip_rank="J",
        stacking=True,
        last_card_call=True,
    )
    game.press("f1")


@scenario
def how_to_play_colors(game: Driver) -> None:
    game.click("colors")
    game.press("f1")


@scenario
def keys(game: Driver) -> None:
    game.press("f1", "right")


@scenario
def statistics(game: Driver) -> None:
    for seed in range(30, 36):
        start(game, "standard", seed)
        game.finish_round()
        game.press("esc")
    game.click("statistics")


@scenario
def challenge(game: Driver) -> None:
    game.click("challenge")


@scenario
def challenge_from_a_link(game: Driver) -> None:
    answer_a_friend(game)


@scenario
def challenge_results(game: Driver) -> None:
    answer_a_friend(game)
    game.press("enter")
    game.finish_round()


@scenario
def share(game: Driver) -> None:
    challenge_results(game)
    game.press("s")


@scenario
def daily(game: Driver) -> None:
    for days_ago in (5, 3, 2, 1):
        game.app.context.today = lambda days=days_ago: TODAY - timedelta(days)  # type: ignore[misc]
        game.click("daily")
        game.press("enter")
        game.finish_round()
        game.press("esc")
    game.app.context.today = lambda: TODAY
    game.click("daily")


@scenario
def ranked(game: Driver) -> None:
    game.click("ranked")
    game.press("enter", "esc", "y")
    game.click("ranked")


@scenario
def ranked_table(game: Driver) -> None:
    game.click("ranked")
    game.press("enter")
    game.wait_for_turn()
    game.wait(8)


@scenario
def ranked_paused(game: Driver) -> None:
    ranked_table(game)
    game.press("k")
