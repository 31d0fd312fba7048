"""The screens around the table."""

import queue
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import unquote

import pygame
import pytest

from game import cli
from game.play.modes.challenge import parse_link
from game.play.profile.records import RECORD_FORMAT
from game.ui.app import launch as launch_module
from game.ui.app.loop import Loop
from game.ui.scenes.table.hand import HandCard
from tools.scenarios import SCENARIOS

SAMPLES = Path(__file__).parents[1] / "data" / "formats" / "v1"
LINK = (SAMPLES / "link.txt").read_text()
RANGE = "from 0 to 4,294,967,295"


def tab_to(game, id):
    for _ in range(60):
        if game.app.scene.focused.id == id:
            return
        game.press("tab")
    raise AssertionError(f"Tab never reached {id}")


def activate(game, id):
    tab_to(game, id)
    game.press("space")


def test_nothing_starts_until_enter_starts_the_last_choice(launch):
    game = launch()
    game.press("g")
    game.click("colors")
    game.choose("players", 3)
    game.choose("level", "easy")
    game = launch()
    game.wait(10)
    assert game.title == "Crazy Eights"
    game.press("enter")
    assert (game.match.plan.game, [p.controller for p in game.view.players]) == (
        "colors",
        ["person", "easy", "easy"],
    )


@pytest.mark.parametrize("text", ["-1", "abc", "4294967296"])
def test_a_bad_seed_gets_the_range(launch, capsys, text):
    game = launch()
    game.press("g")
    game.click("seed")
    game.type(text)
    game.press("enter")
    assert (RANGE in game.text, game.title, game.widget("seed").text) == (
        True,
        "Crazy Eights",
        text,
    )
    with pytest.raises(SystemExit):
        cli.main(["--seed", text])
    assert RANGE in capsys.readouterr().err


@pytest.mark.parametrize("enter", ["type", "paste"])
def test_a_seed_is_read_as_typed_or_pasted(launch, enter):
    game = launch()
    game.press("g")
    tab_to(game, "seed")
    getattr(game, enter)(" 4,817 " + "\r\n" * (enter == "paste"))
    game.press("enter")
    assert game.title == "Standard, seed 4817 - Crazy Eights"


def test_a_field_edits_and_keeps_letter_keys_to_itself(launch):
    game = launch()
    game.press("g")
    game.click("seed")
    game.type("12345")
    game.press("left", "backspace", "f", "m", "shift+home", "ctrl+x", "end")
    game.type("0")
    assert (game.widget("seed").text, pygame.scrap.get_text()) == ("50", "123")
    assert not (game.settings.fullscreen or game.settings.muted)


def test_settings_apply_at_once_and_are_remembered(launch):
    game = launch()
    activate(game, "settings")
    felt = game.app.canvas.theme
    activate(game, "theme")
    tab_to(game, "volume")
    game.press("left")
    assert (game.app.canvas.theme != felt, game.app.sounds.volume) == (True, 0.6)
    game.press("m")
    assert game.app.sounds.volume == 0
    settings = launch().settings
    assert (settings.place, settings.theme, settings.volume, settings.muted) == (
        None,
        "teal",
        60,
        True,
    )


def test_the_window_setting_shows_the_size_that_was_chosen(launch):
    game = launch()
    game.click("settings")
    for size, name in (((1600, 1000), "Large"), ((1280, 800), "Medium")):
        game.choose("window", size)
        game.wait(0.3)
        assert (game.widget("window").value, game.settings.window_size) == (name, size)


def test_the_menu_offers_resume_first_and_the_game_goes_on_from_there(launch):
    game = launch({"speed": "normal"}, game="standard", seed=0)
    game.press("enter")
    game = launch()
    game.press("enter")
    game.wait(5)
    assert (game.view.paused, game.match.timeline.action_count) == (True, 1)
    game.finish_round()
    assert game.match.state.outcome.penalties == (14, 0)


def test_replacing_an_unfinished_match_asks_first(launch):
    game = launch(game="standard", seed=0)
    game.press("enter", "n")
    assert "will be given up" in game.text
    game.press("enter")
    assert game.match.plan.seed == 0
    game = launch(game="colors", seed=1)
    assert "will be given up" in game.text
    game.press("y")
    assert game.title == "Colors, seed 1 - Crazy Eights"


def test_a_match_goes_from_score_sheet_to_final_standings(launch):
    game = launch(game="race", seed=7)
    game.finish_round()
    assert "Round 1: " in game.text
    while game.widget("next").name == "Next round":
        game.press("enter")
        game.finish_round()
    assert "Final standings" in game.text
    assert f"{game.view.names[game.view.result.winners[0]]}, 1st" in game.text


def test_the_same_deal_again_is_practice(launch):
    game = launch(game="standard", seed=0)
    game.finish_round()
    activate(game, "same")
    assert game.title == "Standard, seed 0 - Crazy Eights"
    assert "Practice: this seed was already opened" in game.text


def test_ranked_hides_its_seed_and_asks_before_leaving(launch):
    game = launch()
    activate(game, "ranked")
    game.press("enter")
    assert game.title == "Race - Crazy Eights"
    assert "seed" not in game.text.lower()
    game.press("k")
    assert not game.hand
    game.press("k", "l")
    assert not any(isinstance(widget, HandCard) for widget in [*game.app.stack][1].widgets)
    game.press("esc", "esc", "esc")
    assert game.profile.statistics.value.rating == 1200
    game.press("esc", "y")
    assert (game.title, game.profile.statistics.value.rating) == ("Crazy Eights", 1184)


@pytest.mark.parametrize("way", ["paste", "argument", "field", "drop"])
def test_a_link_shows_the_friends_score_and_waits_for_start(launch, way):
    game = launch(opening=LINK if way == "argument" else None)
    if way == "paste":
        game.paste(f'She said "{LINK.strip()}".')
    elif way == "field":
        activate(game, "challenge")
        tab_to(game, "link")
        game.type(LINK)
        game.press("enter")
    elif way == "drop":
        game.post(pygame.DROPTEXT, text=LINK)
        game.post(pygame.DROPCOMPLETE)
    game.wait(5)
    assert "Your friend's penalty: 14. Self-reported; moves check out." in game.text
    game.press("enter")
    game.finish_round()
    for line in ("Your penalty: 14", "Shared penalty: 14", "This one is a draw"):
        assert line in game.text
    activate(game, "friends round")
    game.wait(20)
    assert "Fox played the eight of spades" in game.text


def test_a_score_that_the_moves_do_not_give_is_only_self_reported(launch):
    game = launch(opening=LINK.replace("penalty=14", "penalty=0"))
    assert "Your friend's penalty: 0. Self-reported." in game.text


def test_a_bad_link_or_file_gets_a_notice_and_loses_nothing(launch, tmp_path):
    game = launch(game="standard", seed=0)
    (tmp_path / "&lt;b%{x}.json").write_text("{")
    game.post(pygame.DROPFILE, file=str(tmp_path / "&lt;b%{x}.json"))
    game.tick()
    assert "Can't open &lt;b%{x}.json" in game.text
    game.press("esc")
    game.paste("crazyeights://challenge?v=1&seed=3")
    assert "penalty is missing" in game.text
    assert [*game.games.unfinished()] == ["casual"]


def test_a_challenge_is_shared_by_clipboard_mail_and_picture(launch, monkeypatch, tmp_path):
    opened = queue.Queue()
    monkeypatch.setattr("game.desktop.open_address", opened.put)
    game = launch()
    SCENARIOS["share"](game)
    own = game.match.state.outcome.penalties[0]
    for button in ("copy link", "copy summary"):
        activate(game, button)
        shared = parse_link(pygame.scrap.get_text())
        assert (shared.seed, shared.penalty, bool(shared.checked_round)) == (12, own, True)
    activate(game, "mail")
    assert parse_link(unquote(opened.get(timeout=60))) == shared
    activate(game, "picture")
    assert pygame.image.load(next(tmp_path.glob("home/*/challenge-12.png"))).size == (1280, 800)


def test_without_a_clipboard_the_link_is_selected_on_screen(launch, monkeypatch):
    game = launch()
    SCENARIOS["share"](game)
    monkeypatch.setattr(pygame.scrap, "put_text", Mock(side_effect=pygame.error))
    game.press("enter")
    monkeypatch.undo()
    game.press("ctrl+c", "backspace")
    assert parse_link(pygame.scrap.get_text()) == parse_link(game.app.scene.focused.text)


def test_a_practice_challenge_says_why_and_cannot_be_shared(launch):
    game = launch(opening=LINK)
    game.press("enter", "h", "y")
    game.finish_round()
    assert "Practice: a hint was used" in game.text
    assert game.app.scene.find("share") is None


def test_the_best_line_plays_to_its_penalty(launch):
    game = launch()
    SCENARIOS["challenge_results"](game)
    assert "This deal could be won." in game.text
    activate(game, "best line")
    game.press("end")
    assert "Coach: no cards" in game.text


def test_a_saved_record_opens_by_drop_and_by_argument(launch, tmp_path):
    game = launch(game="standard", seed=0)
    game.finish_round()
    activate(game, "record")
    (path,) = tmp_path.glob("home/*/*.json")
    game.post(pygame.DROPFILE, file=str(path))
    game.tick()
    for opened in (game.text, launch(opening=str(path)).text):
        assert "Stock: three of spades, nine of spades, king of clubs" in opened


def test_try_from_here_is_practice_and_leads_back_to_the_review(launch):
    game = launch(opening=str(SAMPLES / "record.json"))
    game.settle()
    assert "Your chance of winning: " in game.text
    game.press("home", "right", "right", "right", "t")
    assert (game.match.timeline.action_count, "Practice" in game.text) == (3, True)
    game.finish_round()
    game.press("esc")
    assert (game.title, game.profile.statistics.value.tallies) == ("Replay - Crazy Eights", {})


def test_resetting_the_statistics_asks_first(launch):
    game = launch(game="classic", seed=5)
    game.finish_round()
    game.press("esc")
    activate(game, "record")
    game.press("right")
    assert "Normal: Rounds won 1 of 1, Matches won 1 of 1" in game.text
    assert "3 players: Played 1, Won 1, Win rate 100%" in game.text
    activate(game, "reset")
    game.press("enter")
    assert "Played 1" in game.text
    activate(game, "reset")
    game.press("y")
    assert "Played 1" not in game.text


def test_the_daily_calendar_shows_the_streak(launch):
    game = launch()
    SCENARIOS["daily"](game)
    assert "Streak: 3 days" in game.text


def test_damaged_files_still_start_the_game_and_the_player_is_told(launch, tmp_path):
    for sample in SAMPLES.glob("s*.json"):
        (tmp_path / "data").mkdir(exist_ok=True)
        (tmp_path / "data" / sample.name).write_bytes(sample.read_bytes()[:99])
    game = launch()
    assert "was damaged and set aside" in game.text
    game.press("enter")
    assert game.title.startswith("Standard, seed ")


@pytest.fixture
def crash(monkeypatch, tmp_path):
    """Starts the game, presses what has the focus, and fails. Returns the log."""

    def play_then_fail(loop, now_and_then):
        loop._app.scene.focused.press(None)
        raise RuntimeError(f"a fault in {loop._app.session._games.latest.match.plan}")

    def start(*arguments):
        assert cli.main(arguments) == 1
        (log,) = (tmp_path / "home").glob("error-*.log")
        assert str(log.resolve()) in dialog.call_args.args[1]
        return log.read_text()

    monkeypatch.setattr(Loop, "run", play_then_fail)
    monkeypatch.setattr(cli, "gc", Mock())
    for name in ("load_heavy_things", "gc", "signal"):
        monkeypatch.setattr(launch_module, name, Mock())
    monkeypatch.setattr(pygame.display, "message_box", dialog := Mock())
    return start


def test_an_unexpected_error_saves_the_game_and_logs_its_record(launch, crash):
    trace, record = crash("--game", " Standard", "--seed", "0").split("The round's record:")
    assert "RuntimeError: a fault" in trace
    assert RECORD_FORMAT.decode(record.encode()).actions == "JS"
    assert launch(folder="home", resume=True).match.timeline.action_count == 1


def test_an_error_in_a_ranked_match_logs_no_secret(launch, crash):
    game = launch(folder="home")
    SCENARIOS["ranked_table"](game)
    seed = game.match.plan.seed
    launch()
    log = crash("--resume")
    assert "RuntimeError: a fault" in log
    assert str(seed) not in log


def test_without_accesskit_the_game_runs_unchanged(launch, monkeypatch):
    monkeypatch.setattr("game.ui.input.screen_reader.accesskit", None)
    game = launch(game="standard", seed=0)
    game.finish_round()
    assert "Fox wins" in game.text
