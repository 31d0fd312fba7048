import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["CRAZY_EIGHTS_ADDRESS"] = "127.0.0.1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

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


@pytest.fixture(autouse=True)
def _keep_away_from_real_user_data(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAZY_EIGHTS_HOME", str(tmp_path / "home"))
