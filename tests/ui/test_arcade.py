"""The arcade, and what came with it, through real events."""

import shutil
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.engine import Rules, events
from game.engine.chain_moves import counted, may_follow
from game.engine.chains.parts import HOST, PLAYER
from game.engine.chains.table import HeldCharm, StampedCard
from game.engine.chains.tricks import TRICKS
from game.play.modes.arcade.course import TABLES
from game.play.profile.achievements import ACHIEVEMENTS, earned
from game.play.profile.statistics import Statistics
from game.text import say
from game.text.cards import card_label, card_name
from game.text.chains import charm_words, trick_words
from game.ui.app.app import AWAY_AFTER
from game.ui.drawing.shouts import Shout
from game.ui.scenes.arcade.stall import StallScene
from game.ui.scenes.arcade.summary import SummaryScene
from game.ui.scenes.arcade.table import ChainScene
from tests.play.samples import FORMATS
from tools.scenarios import SCENARIOS
from tools.scenarios.arcade import arrive, finish, lay_out_the_best_chain, run_at, with_target
from tools.scenarios.solo import start

from .test_layout import check_controls, check_text, written
from .test_table import ANIMATED, actions, card
from .virtual_pad import VirtualPad

STUCK_IN_A_RACE, OUT_OF_REACH = 363, 10**9


def by_keyboard(game, id=None):
    """Each of these presses a control, or else the one that has the focus."""
    move_the_focus(game, id, lambda: game.press("tab"))
    game.press("enter")


def by_controller(game, id=None):
    move_the_focus(game, id, lambda: game.pad("rightshoulder"))
    game.pad("a")


def by_mouse(game, id=None):
    game.click(id or game.app.scene.focused.id)


def move_the_focus(game, id, step):
    for _ in game.app.scene.widgets:
        if id in (None, game.app.scene.focused.id):
            return
        step()
    raise AssertionError(f"the focus never reaches {id}")


each_device = pytest.mark.parametrize("use", [by_keyboard, by_mouse, by_controller])


def sit_down(game, charms=(), **changes):
    run = replace(run_at(3, 1, **changes), charms=tuple(map(HeldCharm, charms)))
    arrive(game, with_target(run, OUT_OF_REACH))
    game.wait_for_turn()
    return game


def lit(game):
    return [w for w in game.app.scene.widgets if w.id.startswith("card ") and w.lit]


def laid(game):
    return [w.card for w in game.app.scene.widgets if w.id.startswith("laid ")]


def chains_played(game):
    return [event for event in game.match.state.log if isinstance(event, events.Scored)]


@each_device
def test_one_device_alone_gets_through_a_run(launch, monkeypatch, use):
    monkeypatch.setattr("game.play.profile.arcade_starts.random_seed", lambda: 16)
    monkeypatch.setattr("game.play.modes.arcade.course.TARGETS", (20,) * TABLES)
    game, titles = launch(), []
    use(game, "arcade")
    use(game)
    while not isinstance(game.app.scene, SummaryScene):
        use(game)
        titles.append(game.title)
        game.wait_for_turn() if isinstance(game.app.scene, ChainScene) else game.tick(2)
    assert [*dict.fromkeys(titles)][:TABLES] == [
        f"Arcade, table {number} - Crazy Eights" for number in range(1, TABLES + 1)
    ]
    statistics = game.profile.statistics.value
    assert say("arcade-cleared") in game.text
    assert f"1, {statistics.high_scores[0].score:,}, Cleared" in game.text
    assert "champion" in earned(statistics)
    game.press("esc")
    game.click("arcade")
    game.choose("tier", 3)
    game.click("start")
    assert (game.view.attempt.tier, len(game.profile.statistics.value.high_scores)) == (3, 1)


def test_enter_alone_plays_a_run_to_its_end(launch):
    game = launch(arcade=True, seed=7)
    while not isinstance(game.app.scene, SummaryScene):
        game.finish_round()
        if not isinstance(game.app.scene, SummaryScene):
            game.press("enter")
    assert (game.match.attempt.over, game.games.saved("arcade")) == (True, None)


@each_device
def test_each_device_lays_takes_back_and_plays_a_chain(launch, use):
    game = sit_down(launch())
    first = next(
        a
        for a in lit(game)
        if any(
            may_follow(game.view.round, [a.card], b)
            for b in game.view.round.hand
            if b is not a.card
        )
    )
    use(game, first.id)
    use(game, (second := lit(game)[-1]).id)
    assert (laid(game), actions(game)) == ([first.card, second.card], "")
    use(game, "take back")
    assert laid(game) == [first.card]
    use(game, "take back")
    tame = next(held for held in lit(game) if held.card.rank != "8")
    use(game, tame.id)
    use(game, "main")
    assert actions(game).startswith(f"{tame.card} pass")


@each_device
def test_each_device_names_a_suit(launch, use):
    game = sit_down(launch(), ["top_hat"])
    wild = next(held for held in lit(game) if held.card.rank == "8")
    for id in (wild.id, "main", "cancel", "main", "suit D"):
        use(game, id)
    assert actions(game).startswith(f"{wild.card}:D")


@each_device
def test_each_device_trades(launch, use):
    game = sit_down(launch())
    use(game, "trade")
    a, kept, b = lit(game)[:3]
    for id in (a.id, kept.id, b.id, kept.id, "main"):
        use(game, id)
    assert actions(game).startswith(f"trade:{a.card} trade:{b.card} draw")


@each_device
@pytest.mark.parametrize(
    "tricks", [("redraw", "repaint"), ("shift", "twin"), ("pickpocket", "peek")], ids=" ".join
)
def test_each_device_uses_each_kind_of_trick(launch, use, tricks):
    game = sit_down(launch(), tricks=tricks)
    for id in ("trick 1", "cancel"):
        use(game, id)
    for name in tricks:
        use(game, "trick 0")
        if name == "pickpocket":
            use(game, f"host's {game.view.round.exposed[HOST][-1]}")
        elif name != "peek":
            use(game, lit(game)[1].id)
        if name in ("repaint", "shift"):
            use(game, "result 1")
        elif name in ("redraw", "peek"):
            use(game, "main")
        game.wait_for_turn()
    used = [event.trick for event in game.match.state.log if isinstance(event, events.UsedTrick)]
    assert (tuple(used), game.view.round.progress.turn) == (tricks, 1)


@pytest.mark.parametrize("name", TRICKS)
def test_enter_alone_finishes_a_trick_once_it_is_chosen(launch, name):
    game = sit_down(launch(), tricks=(name,))
    game.press("1", "enter")
    game.press(*{"redraw": ["t"], "repaint": ["enter"], "shift": ["enter"]}.get(name, []))
    assert (game.view.round.progress.tricks, game.view.round.progress.turn) == ((), 1)


def test_the_keys_and_buttons_of_a_chain_table(launch):
    game = sit_down(launch())
    for back in (lambda: game.press("backspace"), lambda: game.press("esc"), lambda: game.pad("b")):
        game.press("enter", "enter")
        back()
        assert len(laid(game)) == 1
        back()
    game.press("enter")
    game.pad("x")
    game.wait_for_turn()
    game.pad("y", "a", "y")
    assert (len(chains_played(game)), actions(game).count("trade")) == (1, 1)


def test_the_arrows_visit_every_card_of_the_hand(launch):
    game, visited = sit_down(launch()), set()
    for _ in game.view.round.hand:
        visited.add(game.app.scene.focused.card)
        game.press("right")
    assert visited == {*game.view.round.hand}


def test_a_card_that_does_not_link_is_refused_with_the_reason(launch):
    game = sit_down(launch())
    game.press("enter")
    game.click(next(w.id for w in game.app.scene.widgets if w.id[:5] == "card " and not w.lit))
    assert (len(laid(game)), game.app.notices.text) == (1, say("table-refusal-no_link"))


def at_the_stall(game, **changes):
    finish(game, run_at(4, 3, 3, **{"tickets": 40, "tricks": ("peek",)} | changes), win=True)
    game.wait(1)
    return game


@each_device
def test_each_device_does_every_errand_and_chooses_a_table(launch, use):
    def held():
        return [one.charm for one in game.match.attempt.charms]

    game = at_the_stall(launch())
    (a, b, c), before = held(), game.match.attempt
    use(game, f"charm {b}")
    use(game, "left")
    assert held() == [b, a, c]
    for id in (f"charm {a}", "trick 0"):
        use(game, id)
        {by_keyboard: lambda: game.press("s"), by_controller: lambda: game.pad("x")}.get(
            use, lambda: game.click("sell")
        )()
    assert (held(), game.match.attempt.tricks) == ([b, c], ())
    use(game, "restock")
    game.wait(1)
    wares = game.match.attempt.wares
    use(game, "ware 1")
    if use is by_mouse:  # whose first click only picks it out
        assert held() == [b, c]
        use(game, "ware 1")
    assert ({*held()}, wares != before.wares) == ({b, c, wares[1].name}, True)
    use(game, "stop 1")
    use(game, "go")
    assert (game.view.attempt.stops, len(held())) == (before.stops[1:], 3)


def test_a_charm_can_be_dragged_or_shifted_along_the_others(launch):
    game = at_the_stall(launch())
    a, b, c = game.match.attempt.charms
    game.drag(game.spot(f"charm {a.charm}"), game.spot(f"charm {c.charm}"))
    assert game.match.attempt.charms == (b, c, a)
    move_the_focus(game, f"charm {c.charm}", lambda: game.press("tab"))
    game.press("shift+left")
    assert game.match.attempt.charms == (c, b, a)


def test_the_stall_says_why_it_refuses(launch):
    game = at_the_stall(launch(), tricks=("peek", "twin"))
    before = game.match.attempt
    by_keyboard(game, "ware 3")
    assert (game.match.attempt, game.app.notices.text) == (
        before,
        say("stall-hindrance-tricks_full"),
    )


@pytest.mark.parametrize("id", ["ware 0", "restock"])
def test_a_double_tap_at_the_stall_spends_once(launch, id):
    game = at_the_stall(launch())
    by_keyboard(game, id)
    once = game.match.attempt
    game.tick(8)
    game.tap("enter")
    assert (game.match.attempt, type(game.app.scene)) == (once, StallScene)


def test_a_double_tap_on_the_last_card_does_not_play_the_chain(launch):
    game = sit_down(launch())
    while lit(game):
        game.press("enter")
    game.tick(8)
    game.tap("enter")
    assert actions(game) == ""
    game.press("enter")
    assert len(chains_played(game)) == 1


@pytest.mark.parametrize("key", ["enter", "t", "esc", "1", "click"])
def test_any_key_finishes_a_count_and_does_nothing_else(launch, key):
    game = sit_down(launch(ANIMATED), ["ruby", "music_box"], tricks=("peek",))
    table = game.app.scene
    game.press("enter", "enter", "enter", "p")
    game.wait(0.5)
    before = game.widget("score").name
    game.click_at(game.spot("sort")) if key == "click" else game.tap(key)
    assert game.widget("score").name != before
    game.wait_for_turn()
    assert (game.app.scene, laid(game), game.app.scene.find("cancel")) == (table, [], None)
    assert (len(chains_played(game)), game.settings.hand_order) == (1, "suit")


@pytest.mark.parametrize("seed", range(3))
def test_the_sum_on_screen_is_what_the_chain_scores(launch, seed):
    game = launch()
    arrive(game, with_target(run_at(seed, 4, 5), OUT_OF_REACH))
    lay_out_the_best_chain(game)
    seen, chain, shown = game.view.round, tuple(laid(game)), game.widget("sum").name
    game.press("p", *["c"] * seen.own_rules.is_wild(chain[-1]))
    (scored,), last = chains_played(game), counted(seen, chain, seen.counts[HOST])[-1]
    assert (scored.cards, scored.beats[-1], game.view.round.progress.score) == (
        chain,
        last,
        last.score,
    )
    assert shown == say(
        "chain-sum", points=last.points, multiplier=last.multiplier, score=last.score
    )
    game.wait_for_turn()
    assert f"{last.score:,} of" in game.widget("score").name


@pytest.mark.pixels
def test_huge_numbers_fit_at_the_table_and_in_the_results(launch, monkeypatch):
    def check():
        check_controls(game)
        check_text(game, written(game, monkeypatch))

    game = launch({"large_text": True})
    charms = tuple(map(HeldCharm, ("music_box", "parrot", "ladder", "magic_wand", "ruby")))
    stamps = tuple(StampedCard(str(one), "double") for one in Rules().cards)
    run = replace(run_at(2, 30, lives=1, stamps=stamps, tickets=99_999), charms=charms)
    arrive(game, run)
    lay_out_the_best_chain(game)
    check()
    for win in (True, False):
        game = launch({"large_text": True}, folder=f"{win}")
        finish(game, replace(run, best_chain=10**18), win)
        check()


def test_the_command_line_starts_a_practice_run_and_later_goes_back_to_it(launch):
    game = launch(arcade=True, seed=7)
    assert game.title == "Arcade, table 1 - Crazy Eights"
    game.play_until(lambda: chains_played(game))
    game.press("u", "h", "n")
    assert "Practice: the seed was chosen" in game.text
    before = actions(game), game.widget("score").name
    game = launch(arcade=True)
    game.wait_for_turn()
    assert (actions(game), game.widget("score").name) == before
    assert not launch(folder="new", arcade=True).view.attempt.practice


def test_the_daily_run_and_the_kits_are_behind_the_arcades_door(launch):
    game = launch()
    SCENARIOS["arcade_with_a_run_and_high_scores"](game)
    for id in ("kit banker", "kit magician"):
        game.click(id)
    assert game.settings.arcade_kit == "banker"
    game = launch(folder="new")
    game.press("a", "d")
    assert (game.view.attempt.day, game.view.attempt.practice) == (game.app.context.today(), False)


def test_a_cleared_run_plays_on_from_its_stall(launch):
    game = launch()
    SCENARIOS["run_cleared"](game)
    game.click("on")
    game.click("go")
    assert game.title == f"Arcade, table {TABLES + 1} - Crazy Eights"


@pytest.mark.parametrize("save", ["in-a-round", "after-a-win", "after-a-loss"])
def test_a_run_of_the_released_version_goes_on_with_a_notice(launch, tmp_path, save):
    folder = shutil.copytree(FORMATS / "v2" / "arcade", tmp_path / "data")
    (folder / f"save-{save}.json").rename(folder / "save-arcade.json")
    game = launch(arcade=True)
    if save == "in-a-round":
        assert say("arcade-old_table") in game.text
        game.finish_round()
    assert say("arcade-new_rules") in game.text
    game.press("enter")
    game.wait_for_turn()
    assert isinstance(game.app.scene, ChainScene)


def test_an_old_arcade_round_opens_from_the_record(launch, tmp_path):
    shutil.copytree(FORMATS / "v2" / "arcade", tmp_path / "data")
    game = launch()
    game.click("record")
    game.click("match 0")
    game.press("end")
    assert game.title == "Replay - Crazy Eights"


def test_a_chosen_seed_offers_the_same_charms_whatever_has_been_opened(launch, monkeypatch):
    monkeypatch.setattr("game.play.modes.arcade.course.TARGETS", (20,) * TABLES)

    def offers(game):
        game.app.session.start_attempt(3)
        game.app.refresh()
        game.finish_round()
        return game.match.attempt.wares

    newcomer, veteran = offers(launch()), launch(folder="veteran")
    everything = {name: one.goal for name, one in ACHIEVEMENTS.items()}
    veteran.profile.statistics.replace(Statistics(progress=everything))
    assert offers(veteran) == newcomer != ()


def test_a_saved_run_waits_behind_the_arcades_door(launch):
    game = launch(arcade=True, seed=7)
    game.play_until(lambda: chains_played(game))
    game.press("esc")
    assert (game.app.scene.focused.id, game.app.scene.find("resume")) == ("arcade", None)
    game.press("r")
    assert game.title == "Arcade, table 1 - Crazy Eights"


def test_pointing_at_a_charm_or_a_trick_explains_it(launch):
    game = sit_down(launch(), ["lucky_seven"], tricks=("twin",))
    for id, words in (("charm 0", charm_words("lucky_seven")), ("trick 0", trick_words("twin"))):
        game.mouse(pygame.MOUSEMOTION, game.spot(id))
        game.tick()
        assert words[1] in game.widget("note").name


@pytest.mark.pixels
def test_no_two_words_are_ever_shouted_over_each_other(launch, monkeypatch):
    game, boxes, shouted = launch(ANIMATED), [], set()

    def draw(shout, canvas, at, zoom=1, alpha=1):
        if zoom == 1:  # not on its way in or out
            width = canvas.measure(shout.text, shout.size, "black")
            boxes.append(pygame.FRect(0, 0, width, shout.size * 0.8).move_to(center=at))
            shouted.add(shout.text)

    monkeypatch.setattr(Shout, "draw", draw)
    arrive(game, with_target(run_at(7, 2, 5), OUT_OF_REACH))
    for frame in range(1200):
        boxes.clear()
        ready = frame % 30 == 0 and getattr(game.app.scene, "decides", True)
        game.tap("enter") if ready and not game.view.result else game.tick()
        assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))
    assert chains_played(game)
    assert len(shouted) > 5


def test_a_wild_dropped_on_the_pile_waits_there_for_its_suit(launch):
    game = launch(game="classic", seed=5)
    game.play_until(lambda: any(held.wild and held.playable for held in game.hand))
    wild, pile = next(held for held in game.hand if held.wild), game.table.presenter.stage.pile
    sprite = next(one for one in game.table.presenter.field.zones[0] if one.place.card is wild.card)
    game.drag(game.spot(wild.id), (pile.x, pile.y))
    game.wait(0.5)
    assert (sprite.pose, "Name a suit" in game.text) == (pile, True)
    game.press("esc")
    game.wait(0.5)
    assert sprite.pose.y > pile.y + 200


def test_a_round_of_a_run_replays_where_it_was_played(launch):
    game = launch()
    SCENARIOS["life_lost"](game)
    place = game.view.attempt.stop.place
    game.press("r")
    assert (game.title, game.app.scene.backdrop.place) == ("Replay - Crazy Eights", place)


def test_the_end_of_a_run_saves_a_picture(launch, tmp_path):
    game = launch()
    SCENARIOS["run_ended"](game)
    game.press("s")
    (picture,) = tmp_path.glob("home/*/arcade-*.png")
    assert pygame.image.load(picture).size == (1280, 800)


@pytest.mark.parametrize("charms", [[], ["spyglass"]])
def test_the_table_and_a_screen_reader_give_the_hosts_open_cards_and_no_more(launch, charms):
    game = sit_down(launch(), charms)

    def check():
        state = game.match.state
        shown = state.hands[HOST][: None if charms else 3]
        known = {*state.pile, *state.hands[PLAYER], *shown}
        assert {sprite.face.card for sprite in game.app.scene.teller.field if sprite.face} == known
        text = game.text.lower()
        named = {
            c
            for c in state.rules.cards
            for name in (card_name, card_label)
            if name(c).lower() in text
        }
        assert {*shown} <= named <= known
        return len(chains_played(game)) == 3

    game.wait(0.1)
    game.play_until(check)


def test_a_round_ends_at_the_table_and_a_key_only_skips_that(launch):
    game = launch(ANIMATED, game="classic", seed=5)
    game.play_until(lambda: len(game.hand) == 1 and game.hand[0].playable)
    game.press("enter")
    game.wait(1.5)
    shown = [
        [sprite.face.card for sprite in game.table.presenter.field.zones[seat]] for seat in (1, 2)
    ]
    assert [*map(set, shown)] == [*map(set, game.match.state.hands[1:])]
    game.press("n")
    assert "1st: You" in game.text


def test_an_achievement_is_announced_after_the_round_and_its_prize_can_be_chosen(launch):
    game = launch(game="classic", seed=5)
    game.play_until(lambda: False)
    game.tick()
    assert game.app.awards.showing == "first_win"
    game.press("esc")
    game.click("settings")
    assert "meadow" in game.widget("card_back").labels
    assert {"aurora", "big_top"}.isdisjoint(
        {*game.widget("card_back").labels, *game.widget("theme").labels}
    )


def test_opponents_take_turns_unless_one_is_chosen(launch):
    game, met = launch(), []
    for _ in range(3):
        game.press("enter")
        met.append(game.view.players[1].name)
        game.press("esc")
        game.app.scene.focus_id = "play"
    assert met == ["Fox", "Owl", "Bear"]
    game.press("g")
    game.click("seats")
    game.click("opponent 1")
    for _ in range(2):
        assert launch(game="standard").view.players[1].name == "Fox"


def test_characters_speak_until_they_are_hushed(launch):
    game = launch(ANIMATED, game="standard", seed=0)
    game.wait(1.6)
    assert "Fox says:" in game.text
    game.press("o")
    game.click("chatter")
    game.wait(3)
    game.play_until(lambda: "says:" in game.text)
    assert game.at_results


def test_only_what_can_be_used_shows_but_every_key_works(launch):
    game = launch(game="standard", seed=0)

    def showing():
        return {"draw", "pass", "call", "step", "redo", "new"} & {
            w.id for w in game.app.scene.widgets
        }

    assert showing() == set()
    game.press("d")
    assert "You can't draw while you hold a card that fits." in game.text
    game.press("enter")
    assert showing() == {"draw"}
    game.press("u", "shift+u", "k")
    assert (actions(game), showing()) == ("JS 10S", {"draw", "step"})
    game.press("o")
    assert "Seed 0" in game.text


def test_dragging_a_card_sideways_arranges_the_hand(launch):
    game = launch(game="standard", seed=0)
    *others, last = (str(held.card) for held in game.hand)
    game.drag(game.spot(card(game, last)), (330, 700))
    assert ([str(held.card) for held in game.hand], actions(game)) == (
        [last, *others],
        "",
    )
    game.wait(0.5)
    game.click(card(game, "JS"))
    game.press("d")
    assert [str(held.card) for held in game.hand] == [last, *(c for c in others if c != "JS"), "3S"]


@pytest.mark.parametrize("held", ["key", "stock", "button"])
def test_holding_draws_until_a_card_fits(launch, held):
    game = launch()
    start(game, "race", STUCK_IN_A_RACE, players=2, first="you")
    game.wait(0.5)
    if held == "stock":
        game.mouse(pygame.MOUSEBUTTONDOWN, game.spot("stock"))
    elif held == "key":
        game.post_key("d", (pygame.KEYDOWN,))
    else:
        game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_X)
    game.wait(5)
    game.mouse(pygame.MOUSEBUTTONUP, game.spot("stock"))
    assert (actions(game), len(game.view.round.playable)) == ("draw draw draw", 1)


@pytest.mark.pixels
def test_a_controller_has_its_own_buttons_and_buttons_show_them(launch):
    game = launch(game="standard", seed=0)
    game.pad("a", "x")
    assert (actions(game), game.app.canvas.pad_in_use) == ("JS 10S draw", True)
    game.pad("x")
    assert actions(game).startswith("JS 10S draw pass")
    game.pad("start")
    assert "Main menu" in game.text
    game.pad("b", "b")
    assert game.title == "Crazy Eights"
    game.press("tab")
    assert not game.app.canvas.pad_in_use


def test_a_stick_moves_the_focus_once_for_each_push_and_drift_costs_no_frame(launch):
    game = launch()
    game.settle()
    frames = game.frames
    for value in (3_000, -4_000, 25_000, 19_000, 30_000, 500):
        game.post(
            pygame.CONTROLLERAXISMOTION,
            instance_id=0,
            axis=pygame.CONTROLLER_AXIS_LEFTY,
            value=value,
        )
        game.tick()
        assert (game.frames == frames) == (abs(value) in (3_000, 4_000))
    assert game.app.scene.focused.id == "games"


def test_a_controller_can_be_plugged_in_and_pulled_out_at_any_time(launch):
    game = launch(game="standard", seed=0)
    game.app.gamepads.start()
    with VirtualPad() as pad:
        game.tick(2)
        pad.press(game, pygame.CONTROLLER_BUTTON_A)
    game.tick(2)
    assert actions(game) == "JS 10S"


def test_the_music_follows_the_place_tightens_and_fades(launch, monkeypatch):
    game, asked = launch(), []
    monkeypatch.setattr(game.app.sounds, "set_music", lambda *wish: asked.append(wish))
    game.tick()
    arrive(game, run := with_target(run_at(2, 5), OUT_OF_REACH))
    game.play_until(lambda: game.app.scene.tense)
    game.tick()
    game.post(pygame.WINDOWFOCUSLOST)
    game.tick(2)
    assert [*dict.fromkeys(asked)] == [
        ("menu", False),
        (run.stop.place, False),
        (run.stop.place, True),
        (None, True),
    ]
    game.post(pygame.WINDOWFOCUSGAINED)
    game.wait(AWAY_AFTER - 2)
    assert asked[-1][0] == run.stop.place
    game.wait(3)
    assert asked[-1][0] is None


def test_a_trade_that_would_let_the_host_out_is_warned_of_and_does(launch):
    game = launch()

    def is_at_risk():
        seen = game.view.round
        last = seen.exposed[HOST][0] if seen.counts[HOST] == 1 else None
        fits = last and seen.seat_rules[HOST].fits(last, seen.suit, seen.rank)
        return fits and game.app.scene.find("trade") and game.widget("trade").enabled

    for seed in range(30):
        arrive(game, with_target(run_at(seed, 3), OUT_OF_REACH))
        game.play_until(is_at_risk)
        if not game.at_results:
            break
    assert not game.app.scene.find("forecast")
    game.press("t", "enter")
    assert game.widget("forecast").name == say(
        "chain-forecast-goes_out", name=game.view.players[HOST].name
    )
    game.press("t")
    game.wait_for_turn()
    assert game.view.round.counts[HOST] == 0
