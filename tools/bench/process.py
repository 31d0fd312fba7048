"""The game as a whole process: how soon it starts, and what it costs at rest and in memory."""

import os
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from select import select
from statistics import median

from ..xvfb import ROOT, game_command, running, wait_for, window_title, x_server, xdotool

# Both programs stop at their second look at the event queue, by when a frame has been shown.
_STOP_WHEN_READY = """
import os
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
import pygame
get, looks = pygame.event.get, []
def look():
    looks.append(1)
    if len(looks) == 2:
        os._exit(0)
    return get()
pygame.event.get = look
"""
_GAME = f"{_STOP_WHEN_READY}\nimport runpy; runpy.run_path('main.py', run_name='__main__')"
_BARE = f"""{_STOP_WHEN_READY}
import pygame_gui, numpy
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window(size=(1280, 800))
while True:
    pygame.event.get()
    window.get_surface().fill("teal")
    window.flip()
"""
_REPORTING_FRAMES = """
import os
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")
from game import cli
from game.ui.app.window import GameWindow
present = GameWindow.present
GameWindow.present = lambda window: (present(window), print(flush=True))
cli.main(["--game", "standard", "--seed", "0"])
"""
_REST_SECONDS = 20


def start(folder: Path) -> Iterator[str]:
    """The game's window grows with the screen, and the bare one is 1280x800 on both."""

    def timed(program: str, env: dict[str, str]) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=env, check=True)
        return 1000 * (time.perf_counter() - began)

    for width, height in ((1920, 1080), (3840, 2160)):
        with x_server((width, height), folder / str(width)) as env:
            runs = [(timed(_GAME, env), timed(_BARE, env)) for _ in range(16)][1:]
        game, bare = (median(times) for times in zip(*runs, strict=True))
        yield (
            f"Start to a menu that takes keys, on a {width}x{height} screen: {game:.0f} ms,"
            f" {game / bare:.2f} times a bare window ({bare:.0f} ms)"
        )


def answer(folder: Path) -> Iterator[str]:
    """From starting xdotool to the frame being on screen, with the game at rest before each key."""
    env = dict(os.environ, PYTHONPATH=str(ROOT))
    with (
        running("openbox", env=env),
        running(sys.executable, "-c", _REPORTING_FRAMES, env=env) as game,
    ):
        assert game.stdout is not None
        frames, waits = game.stdout.fileno(), []
        time.sleep(5)
        for number in range(12):
            time.sleep(3 + number / 100)  # so that the keys fall all over a resting tick
            os.read(frames, 1 << 16)
            began = time.perf_counter()
            with subprocess.Popen(["xdotool", "key", "Right"], env=env):
                select([frames], [], [])
                waits.append(1000 * (time.perf_counter() - began))
        game.kill()  # or it would report its last frames to no one
    yield f"A key at rest to its frame: median {median(waits):.0f} ms, longest {max(waits):.0f}"


def _share_of_a_core(pid: int) -> float:
    def cpu_nanoseconds() -> int:
        return sum(
            int(t.read_text().split()[0]) for t in Path(f"/proc/{pid}/task").glob("*/schedstat")
        )

    time.sleep(14)  # for the deal, the loading, and the audio device to close
    before = cpu_nanoseconds()
    time.sleep(_REST_SECONDS)
    return (cpu_nanoseconds() - before) / 1e9 / _REST_SECONDS


def rest(folder: Path) -> Iterator[str]:
    from game.ui.app.app import AWAY_AFTER

    env = dict(os.environ)
    table = game_command("--game", "standard", "--seed", "0")
    with running("openbox", env=env), running(*table, env=env) as game:
        wait_for(lambda: window_title(env))
        yield f"CPU while waiting, with music: {_share_of_a_core(game.pid):.2%} of a core"
        time.sleep(AWAY_AFTER - _REST_SECONDS)
        yield f"CPU once the music has faded: {_share_of_a_core(game.pid):.2%} of a core"
        xdotool(env, "search", "--class", "crazy-eights", "windowminimize")
        yield f"CPU while minimized: {_share_of_a_core(game.pid):.2%} of a core"


def memory(folder: Path) -> Iterator[str]:
    """In a process of its own, so that the other parts' memory isn't counted."""
    program = f"from {__name__} import play_many_rounds; play_many_rounds({str(folder)!r})"
    env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
    yield subprocess.check_output(
        [sys.executable, "-c", program], cwd=ROOT, env=env, text=True
    ).strip()


def play_many_rounds(folder: str) -> None:
    from game.engine import GAMES
    from game.ui.app.launch import load_heavy_things
    from game.ui.drawing.painter import Painter

    from ..driver import Driver, PainterOnThisThread

    def megabytes(field: str) -> str:
        status = Path("/proc/self/status").read_text()
        return f"{int(status.partition(field + ':')[2].split()[0]) * 1024 / 1e6:.0f} MB"

    class PaintingAhead(Driver):
        def make_painter(self) -> Painter:
            return AheadOnThisThread()

    class AheadOnThisThread(PainterOnThisThread):
        def paint_ahead(self, images: Iterator[object]) -> None:
            deque(images, maxlen=0)

    game = PaintingAhead(Path(folder), window_size=(1920, 1080))
    load_heavy_things(game.app.sounds)

    readings = []
    for number in range(1, 201):
        name = [*GAMES][number % len(GAMES)]
        game.change_settings(speed="instant" if number % 5 else "normal")
        game.profile.settings = game.settings.with_level("expert")
        # Not by `scenarios`, whose network libraries would be counted.
        game.click("games")
        game.click(name)
        game.profile.settings = game.settings.with_options(match="1_round")
        game.app.context.seed = str(4000 + number)
        game.click("play")
        game.finish_round()
        if number in (10, 50, 100, 150, 200):
            readings.append(f"{megabytes('VmRSS')} after {number}")
        game.press("esc")
    game.close()
    print(f"Resident at 1920x1080: {', '.join(readings)} rounds; peak {megabytes('VmHWM')}")
