"""Machines on networks of their own, which nothing leaves."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest


def run(command, **more):
    return subprocess.run(command.split(), check=True, capture_output=True, text=True, **more)


@contextmanager
def machines(*roles):
    """Gives the names of their namespaces."""
    if not shutil.which("ip"):
        pytest.skip("needs ip")
    names = [f"eights-{os.getpid()}-{role}" for role in roles]
    with ExitStack() as made:
        for name in names:
            try:
                run(f"ip netns add {name}")
            except subprocess.CalledProcessError:
                pytest.skip("needs the right to make network namespaces")
            made.callback(run, f"ip netns delete {name}")
            run(f"ip -n {name} link set lo up")
        yield names


def connect(first, second, device, network):
    """They get the addresses .1 and .2."""
    run(f"ip link add {device} netns {first} type veth peer name {device} netns {second}")
    for number, name in enumerate((first, second), 1):
        run(f"ip -n {name} address add {network}.{number}/24 dev {device}")
        run(f"ip -n {name} link set {device} up")
