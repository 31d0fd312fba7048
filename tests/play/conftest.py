import pytest

from game.play.profile import Profile


@pytest.fixture
def open_profile(tmp_path):
    """Starts a run of the game, in the same data folder unless another is named."""
    opened = []

    def open_one(name="data"):
        opened.append(Profile(tmp_path / name))
        return opened[-1]

    yield open_one
    for profile in opened:
        profile.folder.flush()


@pytest.fixture
def profile(open_profile):
    return open_profile()
