import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_slice_of_the_monkey(tmp_path, seed):
    monkey = Monkey(tmp_path, seed)
    monkey.run(3000)
    assert monkey.visits["TableScene"] > 10
