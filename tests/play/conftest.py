import pytest

from game.play.profile.profile import Profile
from game.play.profile.saved_games import SavedGames


class Games(SavedGames):
    """The game, started without its window."""

    def __init__(self, path):
        self.profile = Profile(path)
        super().__init__(self.profile)

    @property
    def statistics(self):
        return self.profile.statistics.value


@pytest.fixture
def open_games(tmp_path):
    """Starts the game, in the same data folder unless another is named."""
    opened = []

    def open_one(name="data"):
        opened.append(Games(tmp_path / name))
        return opened[-1]

    yield open_one
    for games in opened:
        games.profile.folder.flush()


@pytest.fixture
def games(open_games):
    return open_games()
