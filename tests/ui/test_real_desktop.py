"""Keyboard layouts, the window manager and a second start, with the game as its own process."""

import re
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from game.play.profile.profile import Profile
from game.play.profile.saved_games import SavedGames
from game.ui.input.taps import READING
from tests.ui.test_menus import LINK, SAMPLES
from tools.xvfb import game_command, running, wait_for, window_title, x_server, xdotool

PROGRAMS = ("Xvfb", "xdotool", "openbox", "setxkbmap", "wmctrl", "xprop", "xwininfo", "xclip")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason=f"needs {', '.join(PROGRAMS)}"),
]

# Keys by their place on the keyboard, as X numbers them.
D, V, Z, TWO, KEYPAD_4, KEYPAD_6, CTRL, SHIFT, RIGHT_ALT = map(
    str, (40, 55, 52, 11, 83, 85, 37, 50, 108)
)


class Desktop:
    def __init__(self, env, home):
        self.env, self.home = env, home

    def run(self, *command):
        return subprocess.check_output(command, env=self.env, text=True)

    def keys(self, *keys):
        xdotool(self.env, "key", *keys)

    @property
    def window(self):
        return xdotool(self.env, "search", "--onlyvisible", "--class", "crazy-eights")

    @property
    def geometry(self):
        facts = self.run("xwininfo", "-id", self.window)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(re.search(rf"{name}: +(-?\d+)", facts)[1]) for name in names)

    @property
    def properties(self):
        return self.run("xprop", "-id", self.window)

    @property
    def settings(self):
        return Profile(self.home).settings

    def has_moves(self, actions):
        match = SavedGames(Profile(self.home)).saved("casual")
        return match and re.fullmatch(actions, match.rounds[0].actions)

    def wait_for_moves(self, actions):
        wait_for(lambda: self.has_moves(actions))

    def confirm_until(self, done):
        """A control that has just appeared ignores Enter, so this presses it as a person would."""

        def pressed():
            time.sleep(READING)
            if not (is_done := done()):
                self.keys("Return")
            return is_done

        wait_for(pressed)

    @contextmanager
    def playing(self, *arguments):
        with running(*game_command(*arguments), env=self.env) as game:
            wait_for(lambda: self.window and xdotool(self.env, "getactivewindow") == self.window)
            wait_for(lambda: "--game" not in arguments or "seed" in window_title(self.env))
            yield game


@pytest.fixture
def desktop(tmp_path, request):
    with (
        x_server(getattr(request, "param", (1600, 1100)), tmp_path / "home") as env,
        running("openbox", env=env),
    ):
        desktop = Desktop(env, tmp_path / "home")
        wait_for(lambda: "window id" in desktop.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
        yield desktop


def test_keys_and_chords_work_on_a_russian_layout(desktop):
    desktop.run("setxkbmap", "ru")
    with desktop.playing("--game", "race", "--players", "2", "--seed", "1"):
        desktop.keys(D, D)
        desktop.wait_for_moves("draw draw")
        desktop.keys(f"{CTRL}+{Z}")
        desktop.wait_for_moves("draw")
        with running(
            "xclip", "-quiet", "-selection", "clipboard", SAMPLES / "link.txt", env=desktop.env
        ) as owner:
            wait_for(
                lambda: (
                    owner.poll() is None
                    and subprocess.run(
                        ["xclip", "-o", "-selection", "clipboard"],
                        env=desktop.env,
                        capture_output=True,
                    ).stdout
                )
            )
            desktop.keys("Escape", f"{CTRL}+{V}")
            desktop.confirm_until(lambda: window_title(desktop.env).startswith("Standard, seed 0"))


@pytest.mark.parametrize(
    ("layout", "keys", "named"),
    [
        ("fr", [f"{SHIFT}+{TWO}"], "D"),
        ("us", [KEYPAD_6, KEYPAD_6, KEYPAD_6, KEYPAD_4], "H"),
    ],
)
def test_the_suit_picker_takes_french_digits_and_keypad_arrows(desktop, layout, keys, named):
    desktop.run("setxkbmap", layout)
    with desktop.playing("--game", "classic", "--seed", "5"):
        desktop.keys("Tab", "Tab", "Return", *keys)
        desktop.confirm_until(lambda: desktop.has_moves(".+"))
        assert desktop.has_moves(f"8H:{named}.*")


@pytest.mark.parametrize("layout", ["us", "de"])
def test_right_alt_and_enter_is_full_screen_and_plays_no_card(desktop, layout):
    desktop.run("setxkbmap", layout)
    with desktop.playing("--game", "standard", "--seed", "0"):
        desktop.keys(f"{RIGHT_ALT}+Return")
        wait_for(lambda: "FULLSCREEN" in re.search(r"_NET_WM_STATE\(.*", desktop.properties)[0])
    desktop.wait_for_moves("")


def test_the_window_comes_back_as_it_was_left(desktop):
    with desktop.playing():
        assert "_NET_WM_BYPASS_COMPOSITOR" not in desktop.properties
        desktop.run("wmctrl", "-ir", desktop.window, "-e", "0,70,90,1000,700")
        wait_for(lambda: desktop.settings.window_size == (1000, 700))
        left = desktop.geometry
    with desktop.playing():
        wait_for(lambda: desktop.geometry == left)
        desktop.run("wmctrl", "-ir", desktop.window, "-b", "add,maximized_vert,maximized_horz")
        wait_for(lambda: desktop.settings.maximized)
    with desktop.playing():
        wait_for(lambda: desktop.geometry[2] == 1600)
        desktop.run("wmctrl", "-ir", desktop.window, "-b", "remove,maximized_vert,maximized_horz")
        wait_for(lambda: desktop.geometry[2:] == left[2:])


@pytest.mark.parametrize("desktop", [(800, 600), (1024, 600), (3840, 2160)], indirect=True)
def test_the_first_window_suits_the_screen_and_so_does_one_left_on_another(desktop):
    width, height = map(int, xdotool(desktop.env, "getdisplaygeometry").split())
    profile = Profile(desktop.home)
    profile.change_settings(window_position=(5000, 200))
    profile.folder.flush()

    def suits_the_screen():
        x, y, w, h = desktop.geometry
        return 0 <= x <= width - w and 0 <= y <= height - h and w > 0.6 * width

    with desktop.playing():
        wait_for(suits_the_screen)


def test_a_second_start_hands_over_what_it_was_asked_and_raises_the_first(desktop):
    with desktop.playing() as first:
        xdotool(desktop.env, "windowminimize", "--sync", desktop.window)
        desktop.run(*game_command("--game", "colors", "--seed", "3"))
        wait_for(lambda: window_title(desktop.env) == "Colors, seed 3 - Crazy Eights")
        desktop.run(*game_command(str(SAMPLES / "record.json")))
        wait_for(lambda: window_title(desktop.env) == "Replay - Crazy Eights")
        desktop.run(*game_command(LINK))
        wait_for(lambda: window_title(desktop.env) == "Crazy Eights")
        assert first.poll() is None
