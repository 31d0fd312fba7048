"""The fixed-timestep loop: the game moves in equal steps, and frames are drawn between them."""

import time
from typing import Protocol

import pygame

from .app import App

STEP = 1 / 60
_MOST_LOST_TIME = 0.1
"""After a stall or a sleeping laptop the game goes on from where it was, with no catching up."""
_WORK_UNTIL = 0.011
"""How far into a tick a slice of a long job may still begin."""
_MOST_SLICES = 24
_RESTING_TICK = 1 / 16
_BACKGROUND_TICK = 1 / 12
_ALERT_SECONDS = 2
"""How long after the last frame the loop keeps looking for input at full rate."""


class Clock(Protocol):
    def now(self) -> float: ...
    def sleep(self, seconds: float) -> None: ...


class RealClock:
    def now(self) -> float:
        return time.perf_counter()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class Loop:
    def __init__(self, app: App, clock: Clock) -> None:
        self._app, self._clock = app, clock
        self._last_tick = self._last_frame = clock.now()
        self._unspent = 0.0

    @property
    def _alert(self) -> bool:
        return self._last_tick - self._last_frame < _ALERT_SECONDS

    def run(self) -> None:
        while self._app.running:
            self.tick()
            if self._alert:
                self.use_spare_time()
            self.rest()

    def tick(self) -> bool:
        """Take input, catch the game up with the clock, and draw if anything changed."""
        app, now = self._app, self._clock.now()
        self._unspent += min(now - self._last_tick, _MOST_LOST_TIME)
        self._last_tick = now
        for event in pygame.event.get():
            app.handle(event)
        while self._unspent >= STEP:
            self._unspent -= STEP
            app.update(STEP)
        if drawing := app.needs_frame:
            app.draw(blend=self._unspent / STEP)
            self._last_frame = now
        return drawing

    def use_spare_time(self) -> None:
        """Long jobs run in slices after the frame is out, so they need no thread."""
        for _ in range(_MOST_SLICES):
            if self._clock.now() - self._last_tick > _WORK_UNTIL or not self._app.work():
                break
            self._last_frame = self._last_tick

    def rest(self) -> None:
        """Sleep until the next tick is due. Waiting on SDL's event queue would cost more."""
        resting = _RESTING_TICK if self._app.watched else _BACKGROUND_TICK
        interval = STEP if self._alert else resting
        self._clock.sleep(max(0, self._last_tick + interval - self._clock.now()))
