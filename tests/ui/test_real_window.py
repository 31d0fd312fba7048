"""The game as its own process, in a real window under Xvfb."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from game.play.profile.profile import Profile
from tools.xvfb import game_command, running, wait_for, window_title, x_server, xdotool

SYSTEM_PYTHON = "/usr/bin/python3"
BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
    ),
]


@pytest.fixture
def env(tmp_path):
    with x_server((1280, 900), tmp_path / "home") as env:
        yield env


def test_enter_alone_plays_a_round_from_the_menu(env, tmp_path):
    profile = Profile(tmp_path / "home")
    profile.change_settings(speed="fast")
    profile.folder.flush()
    with running(*game_command("--seed", "0"), env=env) as game:
        wait_for(lambda: window_title(env) == "Crazy Eights")
        titles = []

        def press_enter():
            xdotool(
                env,
                "search",
                "--class",
                "crazy-eights",
                "windowfocus",
                "key",
                "--window",
                "0",
                "Return",
            )
            titles.append(window_title(env))
            return titles[-1] == "Results - Crazy Eights"

        wait_for(press_enter)
    assert "Standard, seed 0 - Crazy Eights" in titles
    assert game.returncode == 0
    assert Profile(tmp_path / "home").statistics.value.tally("standard", 2).played >= 1


def test_no_display_gets_one_clear_message(env):
    del env["DISPLAY"]
    env["XDG_RUNTIME_DIR"] = env["CRAZY_EIGHTS_HOME"]
    done = subprocess.run(game_command(), env=env, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


@pytest.fixture
def screen_reader(env, tmp_path):
    """A private accessibility bus in `env`, and a function that reads a process over it."""
    if (
        not Path(BUS_LAUNCHER).exists()
        or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode
    ):
        pytest.skip("needs at-spi2-core and python3-pyatspi")
    env |= {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    with ExitStack() as stack:
        bus = stack.enter_context(
            running("dbus-daemon", "--session", "--nofork", "--print-address", env=env)
        )
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        for switch in ("IsEnabled", "ScreenReaderEnabled"):
            call = "--dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
            values = f"string:org.a11y.Status string:{switch} variant:boolean:true"
            command = f"dbus-send --print-reply {call} {values}".split()
            subprocess.run(command, env=env, check=True, capture_output=True)
        client = stack.enter_context(
            running(SYSTEM_PYTHON, Path(__file__).with_name("atspi_client.py"), env=env)
        )

        def read(game, press=""):
            print(game.pid, press, file=client.stdin, flush=True)
            return json.loads(client.stdout.readline())

        yield read


def test_a_screen_reader_reads_the_hand_and_plays_a_card(env, screen_reader):
    with running(*game_command("--game", "classic", "--seed", "5"), env=env) as game:
        wait_for(lambda: "Eight of hearts, wild, playable" in screen_reader(game))
        names = screen_reader(game)
        for name in ("Two of clubs, not playable", "In play: diamonds", "Fox, 5 cards, Normal"):
            assert name in names
        assert any(name.startswith("Pile: ace of diamonds") for name in names)
        assert "king of spades" not in " ".join(names).lower()  # Fox holds it
        screen_reader(game, press="Ace of clubs, playable")
        wait_for(lambda: any(name.startswith("You, 4 cards") for name in screen_reader(game)))


def test_a_screen_reader_hears_of_keys_and_moves_a_slider(env, screen_reader):
    with running(*game_command(), env=env) as game:
        wait_for(lambda: "Settings" in screen_reader(game))
        screen_reader(game, press="Settings")
        wait_for(lambda: {"Volume: 70 of 100", "Key: Esc"} <= set(screen_reader(game)))
        screen_reader(game, press="Volume: 70 of 100")
        wait_for(lambda: "Volume: 80 of 100" in screen_reader(game))


def test_starts_with_the_accessibility_bus_on_never_hang(env, screen_reader):
    """STARTS=50 gives the long form."""
    for _ in range(int(os.environ.get("STARTS", 10))):
        with running(*game_command(), env=env) as game:
            wait_for(lambda game=game: "Play" in screen_reader(game))
            game.terminate()
            assert game.wait(60) == 0
