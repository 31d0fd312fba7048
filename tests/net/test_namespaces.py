"""Two laptops on a bad network of their own, which nothing leaves."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from .namespaces import connect, machines, run

ROOT = Path(__file__).parents[2]
LOSS = """
table inet loss {
    chain input {
        type filter hook input priority 0; iifname "wifi" numgen random mod 100 < 5 counter drop
    }
}
"""


@pytest.fixture
def laptops():
    """The names of two namespaces, joined by a link that loses 5% of packets each way."""
    if not shutil.which("nft"):
        pytest.skip("needs nft")
    with machines("host", "guest") as names:
        connect(*names, "wifi", "192.168.88")
        for name in names:
            run(f"ip netns exec {name} nft -f -", input=LOSS)
        yield names


def test_a_nearby_table_is_found_and_a_guest_is_let_in_and_plays_a_round(laptops, tmp_path):
    with ExitStack() as running:
        copies = []
        for name, role in zip(laptops, ("host", "guest"), strict=True):
            player = sys.executable, "-m", "tests.net.namespace_players", role, tmp_path / role
            copy = subprocess.Popen(
                ["ip", "netns", "exec", name, *player],
                cwd=ROOT,
                env={**os.environ, "CRAZY_EIGHTS_ADDRESS": "", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            copies.append(running.enter_context(copy))
        assert copies[0].stdout.readline() == "http://192.168.88.1:8808\n"
        (first, hands), (second, same_hands) = (c.stdout.readline().split(" ", 1) for c in copies)
    assert (first, second, hands) == ("0", "1", same_hands)
    assert [copy.returncode for copy in copies] == [0, 0]
