import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [2, 4])
@pytest.mark.slow
def test_a_short_slice_of_the_monkey(tmp_path, seed):
    monkey = Monkey(tmp_path, seed)
    monkey.run(3000)
    assert monkey.visits["TableScene"] > 10


def test_a_short_slice_of_the_monkey_in_the_arcade(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.monkey._REMOTE", ("repainting", "stall_with_a_charm_picked"))
    monkey = Monkey(tmp_path, 3)
    monkey.start_somewhere_remote()
    monkey.run(500)
    assert monkey.visits["ChainScene"] + monkey.visits["StallScene"] > 5
