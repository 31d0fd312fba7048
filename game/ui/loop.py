"""The fixed-timestep loop: the game moves in equal steps, and frames are drawn between them."""

import time
from typing import Protocol

import pygame

from .app import App
from .event_wait import wait_for_event

STEP = 1 / 60
_MOST_LOST_TIME = 0.2
"""After a stall or a sleeping laptop the game goes on from where it was, with no catching up."""
_WORK_UNTIL = 0.011
"""How far into a tick a slice of a long job may still begin."""
_MOST_SLICES = 24
_RESTING_TICK = 1 / 8
_ALERT_SECONDS = 2
"""How long after the last frame, event or job the loop keeps to its full rate."""


class Clock(Protocol):
    def now(self) -> float: ...
    def sleep(self, seconds: float) -> None: ...
    def doze(self, seconds: float) -> None:
        """Sleep, but wake at any event."""


class RealClock:
    def now(self) -> float:
        return time.perf_counter()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def doze(self, seconds: float) -> None:
        wait_for_event(seconds)


class Loop:
    def __init__(self, app: App, clock: Clock) -> None:
        self._app, self._clock = app, clock
        self._last_tick = self._last_stir = clock.now()
        self._drew = False
        self._unspent = 0.0

    @property
    def _alert(self) -> bool:
        return self._last_tick - self._last_stir < _ALERT_SECONDS

    def run(self) -> None:
        while self._app.running:
            self.tick()
            self.use_spare_time()
            self.rest()

    def tick(self) -> bool:
        """Take input, catch the game up with the clock, and draw if anything changed."""
        app, now = self._app, self._clock.now()
        self._unspent += min(now - self._last_tick, _MOST_LOST_TIME)
        self._last_tick = now
        # Time that passed before the input must not eat the start of the motion that answers it.
        self._take_steps(leaving=STEP)
        for event in pygame.event.get():
            app.handle(event)
            self._last_stir = now
        self._take_steps()
        self._drew = app.needs_frame
        if self._drew:
            app.draw(blend=self._unspent / STEP)
            self._last_stir = now
        return self._drew

    def _take_steps(self, leaving: float = 0) -> None:
        while self._unspent >= STEP + leaving:
            self._unspent -= STEP
            self._app.update(STEP)

    def use_spare_time(self) -> None:
        """Long jobs run in slices after the frame is out, so they need no thread."""
        for _ in range(_MOST_SLICES if self._alert else 0):
            late = self._clock.now() - self._last_tick > _WORK_UNTIL
            if late or not self._app.work(idle=not self._drew):
                break
            self._last_stir = self._last_tick

    def rest(self) -> None:
        """Sleep until the next tick is due. At rest ticks are rare, but an event brings one on."""
        clock = self._clock
        wait, interval = (clock.sleep, STEP) if self._alert else (clock.doze, _RESTING_TICK)
        wait(max(0, self._last_tick + interval - clock.now()))
