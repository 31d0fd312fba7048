"""How long frames take. The clock is simulated: time is waited out only while art is painted."""

import gc
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import pygame

from game.engine import GAMES
from game.ui.app.launch import THREAD_TURN_SECONDS, load_heavy_things
from game.ui.app.loop import STEP, Loop, TimeSource
from game.ui.drawing.painter import Painter
from game.ui.sound import Sounds

from ..driver import Driver
from ..scenarios.arcade import arrive, run_at
from ..scenarios.solo import hold, start

SIZES = [(1920, 1080), (2560, 1600), (3840, 2160)]
_BACKGROUND = ThreadPoolExecutor(max_workers=1)


class WatchedPainter(Painter):
    busy = False

    def paint_ahead(self, images: Iterator[object]) -> None:
        def watched() -> Iterator[object]:
            yield from images
            self.busy = False

        self.busy = True
        super().paint_ahead(watched())


class TimedDriver(Driver):
    """Takes every step singly, as a 60 Hz screen would, and times each that draws or moves."""

    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.times: list[float] = []
        self.presenting: list[float] = []
        self.waits: list[float] = []
        """How long each scene stood still for the painter."""
        self.painter = WatchedPainter()
        super().__init__(folder, window_size=size, tips=False)
        load_heavy_things(self.app.sounds)
        gc.freeze()
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        present = self.app.window.present

        def timed_present() -> None:
            began = time.perf_counter()
            present()
            self._copying = 1000 * (time.perf_counter() - began)

        self.app.window.present = timed_present  # type: ignore[method-assign]
        self.forget()

    def make_sounds(self) -> Sounds:
        return Sounds(_BACKGROUND.submit)

    def make_painter(self) -> Painter:
        return self.painter

    def forget(self) -> None:
        self.times.clear()
        self.presenting.clear()
        self.waits.clear()

    def tick(self, steps: int = 1) -> None:
        for _ in range(steps):
            self._timed_tick()
            if self.app.display.waiting:
                began = time.perf_counter()
                while self.app.display.waiting:
                    self._timed_tick()
                self.waits.append(1000 * (time.perf_counter() - began))

    def _timed_tick(self) -> None:
        self.time += STEP * 1.000001
        self._copying = 0.0
        widgets, began = self.app.scene.widgets, time.perf_counter()
        drew = self.loop.tick()
        self.loop.use_spare_time()
        self.frames += drew
        if drew or self.app.scene.widgets is not widgets:
            self.times.append(1000 * (time.perf_counter() - began))
            self.presenting.append(self._copying)
        else:
            self.app.work()
        if self.painter.busy or self.app.display.waiting:
            time.sleep(max(0, began + STEP - time.perf_counter()))

    def sweep_hand(self) -> None:
        """Run the pointer along the cards, as someone making up their mind does."""
        for x in range(330, 950, 24):
            self.mouse(pygame.MOUSEMOTION, (x, self.app.canvas.bounds.bottom - 90))

    def summary(self) -> str:
        work = [whole - shown for whole, shown in zip(self.times, self.presenting, strict=True)]
        return (
            f"{len(work):,} frames; work: median {median(work):.1f} ms,"
            f" 99th percentile {quantiles(work, n=100)[-1]:.1f}, longest {max(work):.0f};"
            f" with the copy to Xvfb: {median(self.times):.1f},"
            f" {quantiles(self.times, n=100)[-1]:.1f}, {max(self.times):.0f};"
            f" longest wait for art {max(self.waits, default=0):.0f}"
        )


@contextmanager
def _game(folder: Path, size: tuple[int, int]) -> Iterator[TimedDriver]:
    game = TimedDriver(folder / f"{size[0]}-{time.time_ns()}", size)
    yield game
    game.close()
    game.app.sounds.close()


def frames(folder: Path) -> Iterator[str]:
    for size in SIZES:
        with _game(folder, size) as game:
            for name, seed in (("colors", 29), ("race", 1001), ("classic", 1002), ("colors", 1003)):
                game.profile.settings = game.settings.with_level("expert")
                start(game, name, seed, players=4, match="1_round")
                game.play_until(game.sweep_hand)
                game.settle()
                game.press("esc")
            yield f"Four-player rounds at {size[0]}x{size[1]}: {game.summary()}"


def eight_seats(folder: Path) -> Iterator[str]:
    for size in SIZES[:2]:
        with _game(folder, size) as game:
            game.profile.settings = game.settings.with_level("expert")
            for seed, name in enumerate(("countdown", "mau_mau", "switch", "pesten"), 1100):
                start(
                    game, name, seed, players=8, **{"countdown": 5} if name == "countdown" else {}
                )
                game.play_until(game.sweep_hand)
                game.settle()
                game.press("esc")
            yield f"Eight seats in the last four games at {size[0]}x{size[1]}: {game.summary()}"


def arcade(folder: Path) -> Iterator[str]:
    for size in SIZES[:2]:
        with _game(folder, size) as game:
            for seed, table in ((1201, 2), (1202, 4), (1203, 7), (1204, 8)):
                arrive(game, run_at(seed, table, charms=min(5, table - 1)))
                game.wait(3)
                game.play_until(game.sweep_hand)
                game.settle()
                game.press("esc")
            yield f"Four arcade tables, with the finale, at {size[0]}x{size[1]}: {game.summary()}"


def big_hand(folder: Path) -> Iterator[str]:
    for size in SIZES:
        with _game(folder, size) as game:
            hold(game, 50)
            game.settle()
            game.forget()
            for _ in range(12):
                game.sweep_hand()
                game.press("d")
                game.wait(0.5)
                game.press("enter")
                game.wait_for_turn()
            yield f"A 50-card hand at {size[0]}x{size[1]}: {game.summary()}"


def review(folder: Path) -> Iterator[str]:
    """On the real clock, since the review works in what each frame leaves over."""
    firsts, wholes, ticks = [], [], []
    with _game(folder, SIZES[0]) as game:
        game.change_settings(speed="instant")
        for seed, name in enumerate([*GAMES] * 2, 2000):
            start(game, name, seed, match="1_round")
            game.finish_round()
            loop, began, first = Loop(game.app, TimeSource()), time.perf_counter(), 0.0
            game.post_key("r")
            while not first or game.app.scene.find("progress"):
                tick = time.perf_counter()
                loop.tick()
                loop.use_spare_time()
                ticks.append(1000 * (time.perf_counter() - tick))
                time.sleep(max(0, tick + STEP - time.perf_counter()))
                first = first or (time.perf_counter() - began) * bool(game.app.scene.find("chance"))
            firsts.append(first)
            wholes.append(time.perf_counter() - began)
            game.press("esc", "esc")
    yield (
        f"Review of {len(wholes)} rounds: first result in {max(firsts):.2f} s at worst;"
        f" done in {median(wholes):.1f} s (median), {max(wholes):.1f} at worst;"
        f" ticks take {quantiles(ticks, n=100)[-1]:.0f} ms at the 99th percentile"
    )
