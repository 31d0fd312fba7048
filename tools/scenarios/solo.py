"""Ways to reach each screen that needs no network."""

from datetime import timedelta
from itertools import count

from msgspec.structs import replace

from game.coach import best_line
from game.engine.rules import OptionValue
from game.play.modes.challenge import challenge_from
from game.play.modes.ranked import ranked_plan
from game.play.modes.rule_sets import RuleSet
from game.play.player import Person

from ..driver import TODAY, Driver
from .registry import scenario

RANKED_WIN = 0
EVERY_EFFECT = {"2": "draw2", "QS": "draw5", "joker": "draw5", "4": "skip", "J": "skip"}
EVERY_EFFECT |= {"3": "draw1", "6": "draw3", "9": "draw4", "10": "swap", "QH": "rotate"}
EVERY_EFFECT |= {"A": "reverse", "7": "again", "KH": "cancel", "KD": "cancel"}
EVERY_RULE: dict[str, OptionValue] = {"effects": EVERY_EFFECT, "countdown": 5, "stacking": "mixed"}
EVERY_RULE |= dict.fromkeys(("jokers", "several", "last_card_call", "plain_finish"), True)
EVERY_RULE |= dict.fromkeys(("jump_in", "answer_skips", "play_after_debt", "opening_acts"), True)
EVERY_RULE |= {"wild_on_wild": False, "draw": "by_choice", "play_drawn": False}


def start(game: Driver, name: str, seed: int, **options: OptionValue) -> None:
    game.click("games")
    game.click(name)
    game.profile.settings = game.settings.with_options(**options)
    game.click("seed")
    game.type(str(seed))
    game.press("enter")
    game.wait_for_turn()


def finish_match(game: Driver) -> None:
    game.finish_round()
    while not game.view.match_over:
        game.press("enter")
        game.finish_round()


def name_yourself(game: Driver, name: str, portrait: str = "cat") -> None:
    game.click("you")
    game.press("end")
    game.type(name)
    game.click(portrait)
    game.press("enter")


def open_house_rules(game: Driver) -> None:
    game.press("g")
    game.click("house_rules")


def keep_rules(game: Driver, name: str, **options: OptionValue) -> None:
    game.profile.settings = game.settings.with_options(**options)
    open_house_rules(game)
    game.click("name")
    game.press("end")
    game.type(name)
    game.press("enter", "esc", "esc")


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
def menu_with_a_save_and_house_rules(game: Driver) -> None:
    name_yourself(game, "Αλεξάνδρα")
    start(game, "switch", 5, players=8, jokers=True, match="3_wins")
    game.press("enter", "esc")


@scenario
def games(game: Driver) -> None:
    game.press("g")


@scenario
def games_with_rule_sets_and_a_bad_seed(game: Driver) -> None:
    for number, name in enumerate(("Sundays", "Дача", "At the cabin", "Quick one", "Cruel")):
        game.profile.settings = game.settings.choosing("pesten" if number % 2 else "mau_mau")
        keep_rules(game, name, hand=4, several=True)
    game.press("g")
    game.click("left")
    game.click("seed")
    game.type("abc")
    game.press("enter")


@scenario
def naming(game: Driver) -> None:
    game.click("you")
    game.press("end")
    game.type("Дмитрий Nguyễn, the long-named")
    game.press("enter")


@scenario
def glance(game: Driver) -> None:
    game.profile.change_settings(game="switch", rules_seen=())
    game.press("enter")


@scenario
def glance_at_a_link(game: Driver) -> None:
    game.paste(RuleSet("Everything", "standard", EVERY_RULE).link)


@scenario
def run(game: Driver) -> None:
    start(game, "switch", 237, players=2)
    game.play_until(lambda: len(game.view.round.run) > 1)
    assert not game.at_results


@scenario
def five_seats(game: Driver) -> None:
    start(game, "pesten", 3, players=5, match="100_points")
    game.play_until(lambda: len(game.view.round.log) > 30)


@scenario
def eight_seats(game: Driver) -> None:
    name_yourself(game, "Марина")
    start(game, "countdown", 6, players=8, match="3_wins")
    game.play_until(lambda: 1 in game.view.round.counts[1:] and game.view.round.own_rules.level < 8)
    game.press("h")


@scenario
def results_of_eight(game: Driver) -> None:
    start(game, "switch", 6, players=8, match="500_points")
    game.finish_round()


@scenario
def replay_of_eight(game: Driver) -> None:
    start(game, "mau_mau", 6, players=8)
    game.finish_round()
    game.press("r", "end", "home", *["right"] * 9)


@scenario
def table(game: Driver) -> None:
    game.profile.settings = game.settings.with_seat(1, "hard").with_seat(2, "expert")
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
    game.profile.settings = game.settings.with_seat(1, "person")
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
    open_house_rules(game)


@scenario
def house_rules_for_one_card(game: Driver) -> None:
    keep_rules(game, "Sundays", **EVERY_RULE)
    for id in ("games", "house_rules", "rank Q", "card QS"):
        game.click(id)


@scenario
def house_rules_of_colors(game: Driver) -> None:
    game.profile.change_settings(game="colors")
    open_house_rules(game)


@scenario
def common_rules(game: Driver) -> None:
    open_house_rules(game)
    game.press("right")


@scenario
def finer_points(game: Driver) -> None:
    game.profile.change_settings(game="countdown")
    open_house_rules(game)
    game.press("right", "right")
    game.choose("recycle", False)


@scenario
def seats(game: Driver) -> None:
    settings = game.settings.with_players(7).with_seat(2, "person").with_seat(3, "hard")
    game.profile.settings = settings.with_person(2, Person("Zoë", "otter"))
    game.press("g")
    game.click("seats")


@scenario
def settings(game: Driver) -> None:
    game.click("settings")


@scenario
def how_to_play(game: Driver) -> None:
    game.press("f1")


@scenario
def how_to_play_every_rule(game: Driver) -> None:
    special_cards(game)
    game.press("right")


@scenario
def how_to_play_colors(game: Driver) -> None:
    game.profile.change_settings(game="colors")
    game.press("f1", "right")


@scenario
def special_cards(game: Driver) -> None:
    game.profile.settings = game.settings.with_options(**EVERY_RULE)
    game.press("f1")


@scenario
def keys(game: Driver) -> None:
    game.press("f1", "right")


@scenario
def record(game: Driver) -> None:
    for seed in range(30, 40):
        start(game, "standard", seed, players=max(2, seed - 33))
        game.finish_round()
        game.press("esc")
    start(game, "race", 3, players=3)
    finish_match(game)
    game.press("esc")
    game.click("record")


@scenario
def rounds_of_a_match(game: Driver) -> None:
    start(game, "mau_mau", 3, players=8, match="3_wins")
    finish_match(game)
    game.press("esc")
    game.click("record")
    game.click("match 0")


@scenario
def record_by_game(game: Driver) -> None:
    record(game)
    game.choose("tab", "games")
    game.click("game")
    game.app.scene.focus_id = "game"
    game.press(*["left"] * 4)


@scenario
def achievements(game: Driver) -> None:
    start(game, "classic", 5)
    game.finish_round()
    game.press("esc")
    game.click("record")
    game.choose("tab", "achievements")
    game.click("wild_child")


@scenario
def rivals(game: Driver) -> None:
    reply(game)
    game.press("esc")
    game.profile.settings = game.settings.with_seat(1, "person").with_person(
        1, Person("Grandma Wilhelmina")
    )
    start(game, "standard", 4)
    game.finish_round()
    game.press("esc")
    game.click("record")
    game.choose("tab", "rivals")


@scenario
def reply(game: Driver) -> None:
    challenge_results(game)
    game.press("esc")
    game.paste(replace(challenge_from(best_line(12)), name="Wilhelmina Mountjoy").link)


@scenario
def more(game: Driver) -> None:
    table(game)
    game.press("o")


@scenario
def promotion(game: Driver) -> None:
    game.profile.statistics.replace(
        replace(game.profile.statistics.value, ratings=(1299,), ranked_played=9)
    )
    game.app.session.start(replace(ranked_plan(2), seed=RANKED_WIN))
    game.app.refresh()
    finish_match(game)


@scenario
def podium_of_eight(game: Driver) -> None:
    start(game, "mau_mau", 6, players=8)
    game.finish_round()


@scenario
def daily_share(game: Driver) -> None:
    daily(game)
    game.app.scene.focus_id = "calendar"
    game.press("left", "s")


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


def _party_until(game: Driver, widget: str) -> None:
    """On Relaxed, where the computers wait for a person who has a chance to act."""
    game.profile.settings = game.settings.with_level("easy")
    game.change_settings(speed="relaxed")
    for seed in count():
        start(game, "party", seed)
        game.play_until(lambda: game.app.scene.find(widget))
        if not game.at_results:
            return
        game.settle()
        game.click("menu")


@scenario
def catching(game: Driver) -> None:
    _party_until(game, "catch")


@scenario
def jumping_in(game: Driver) -> None:
    _party_until(game, "jump in")


@scenario
def swapping(game: Driver) -> None:
    _party_until(game, "swap 1")


@scenario
def challenging(game: Driver) -> None:
    _party_until(game, "challenge")


@scenario
def house_rules_for_a_number(game: Driver) -> None:
    game.press("g")
    game.click("party")
    game.click("house_rules")
    game.click("rank 7")


@scenario
def house_rules_for_attacks(game: Driver) -> None:
    game.profile.settings = game.settings.choosing("party").with_options(answer_skips=True)
    open_house_rules(game)
    game.press("right", "right", "right")


@scenario
def glance_at_many_rules(game: Driver) -> None:
    glance_at_a_link(game)
    game.press("enter")


@scenario
def many_rules(game: Driver) -> None:
    special_cards(game)
    game.press("right")
