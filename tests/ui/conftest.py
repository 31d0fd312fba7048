import pytest

from game.ui.launch import Launch
from tools.driver import Driver


@pytest.fixture(autouse=True)
def _no_drawing_ahead(monkeypatch):
    """It only fills caches, and would slow every test down."""
    monkeypatch.setattr("game.ui.drawing_ahead._table_art", lambda canvas, rules: iter(()))


@pytest.fixture
def launch(tmp_path):
    """Starts the game, with command-line choices as keywords. A second start closes the first."""
    running = []

    def start(settings=(), folder="data", **choices):
        while running:
            running.pop().close()
        quick = {"window_size": (960, 600), "speed": "instant", "tips": False}
        running.append(Driver(tmp_path / folder, Launch(**choices), **quick | dict(settings)))
        return running[0]

    yield start
    while running:
        running.pop().close()
