import pytest

from game.play.profile.profile import Profile
from game.play.profile.saved_games import SavedGames


class Run(SavedGames):
    """One run of the game, without its window."""

    def __init__(self, path):
        self.profile = Profile(path)
        super().__init__(self.profile)

    @property
    def statistics(self):
        return self.profile.statistics.value


@pytest.fixture
def open_run(tmp_path):
    """Starts a run of the game, in the same data folder unless another is named."""
    opened = []

    def open_one(name="data"):
        opened.append(Run(tmp_path / name))
        return opened[-1]

    yield open_one
    for run in opened:
        run.profile.folder.flush()


@pytest.fixture
def run(open_run):
    return open_run()
