import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from game.text import use_language
from game.text.languages import ENGLISH, FOLDER_VARIABLE
from tools import pseudo_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["CRAZY_EIGHTS_ADDRESS"] = "127.0.0.1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

_further_languages = TemporaryDirectory()
pseudo_language.write(Path(_further_languages.name))
os.environ[FOLDER_VARIABLE] = _further_languages.name

# Seeded and without deadlines, so that a test's result never depends on luck or on the machine.
settings.register_profile(
    "game",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("game")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if {"browser", "laptops"} & {*item.fixturenames}:
            item.add_marker("slow")
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def _keep_away_from_real_user_data(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAZY_EIGHTS_HOME", str(tmp_path / "home"))
    yield
    use_language(ENGLISH)
