import subprocess
import sys

import pytest

from game.engine import GAMES
from game.play.launch import Launch
from game.play.profile.familiarity import familiarity_mark
from tools.driver import Driver
from tools.xvfb import ROOT


class BlindDriver(Driver):
    rasterizes = False


@pytest.fixture
def launch(tmp_path, request):
    """Starts the game, with command-line choices as keywords. A second start closes the first.

    Frames are painted only in tests that are marked `pixels`.
    """
    driver = Driver if request.node.get_closest_marker("pixels") else BlindDriver
    running = []

    def start(settings=(), folder="data", **choices):
        while running:
            running.pop().close()
        quick = {"window_size": (960, 600), "speed": "instant", "tips": False}
        quick["automatic_pass"] = False
        quick["rules_seen"] = tuple(map(familiarity_mark, GAMES.values()))
        running.append(driver(tmp_path / folder, Launch(**choices), **quick | dict(settings)))
        return running[0]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def server():
    command = [sys.executable, "-m", "game", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.terminate()
