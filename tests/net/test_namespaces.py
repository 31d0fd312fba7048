"""Two laptops on a bad network of their own, which nothing leaves."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LOSS = """
table inet loss {
    chain input {
        type filter hook input priority 0; iifname "wifi" numgen random mod 100 < 5 counter drop
    }
}
"""


def run(command, **more):
    return subprocess.run(command.split(), check=True, capture_output=True, text=True, **more)


@pytest.fixture
def laptops():
    """The names of two namespaces, joined by a link that loses 5% of packets each way."""
    if not (shutil.which("ip") and shutil.which("nft")):
        pytest.skip("needs ip and nft")
    names = host, guest = [f"eights-{os.getpid()}-{role}" for role in ("host", "guest")]
    with ExitStack() as made:
        for name in names:
            try:
                run(f"ip netns add {name}")
            except subprocess.CalledProcessError:
                pytest.skip("needs the right to make network namespaces")
            made.callback(run, f"ip netns delete {name}")
        run(f"ip link add wifi netns {host} type veth peer name wifi netns {guest}")
        for number, name in enumerate(names, 1):
            run(f"ip -n {name} address add 192.168.88.{number}/24 dev wifi")
            run(f"ip -n {name} link set wifi up")
            run(f"ip -n {name} link set lo up")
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
