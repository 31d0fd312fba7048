"""The game as a process of its own, in a real window on a private X server."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

ROOT = Path(__file__).resolve().parents[1]
Environment = dict[str, str]


@contextmanager
def running(*command: str | Path, env: Environment) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=env, stdin=PIPE, stdout=PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(size: tuple[int, int], home: Path) -> Iterator[Environment]:
    """An environment whose display is a new Xvfb, and whose user data goes to `home`."""
    unwanted = ("SDL_", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS")
    env = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    screen = f"{size[0]}x{size[1]}x24"
    with running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen, env=env) as server:
        assert server.stdout is not None
        display = f":{server.stdout.readline().strip()}"
        yield env | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy", "CRAZY_EIGHTS_HOME": str(home)}


def game_command(*arguments: str) -> list[str]:
    return [sys.executable, str(ROOT / "main.py"), *arguments]


def xdotool(env: Environment, *arguments: str) -> str:
    done = subprocess.run(["xdotool", *arguments], env=env, capture_output=True, text=True)
    return done.stdout.strip()


def window_title(env: Environment) -> str:
    return xdotool(env, "search", "--onlyvisible", "--class", "crazy-eights", "getwindowname")


def wait_for(done: Callable[[], object], seconds: float = 120) -> None:
    """Poll until `done`. The limit is only there to turn a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing came of {seconds} seconds' wait")
        time.sleep(0.02)
