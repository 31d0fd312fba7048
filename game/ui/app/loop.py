"""The fixed-timestep loop: the game moves in equal steps, and frames are drawn between them."""

import time
from collections.abc import Callable
from itertools import count, takewhile
from typing import NamedTuple

import pygame

from .app import App

STEP = 1 / 60
_MOST_LOST_TIME = 0.2
"""After a stall or a sleeping laptop the game goes on from where it was, with no catching up."""
_WORK_UNTIL = 0.011
"""How far into a tick a slice of a long job may still begin."""
_MOST_SLICES = 24
_TICKS_IN_A_WHILE = 15
_TICKS_UNTIL_REST = 120
_LOOKS_IN_A_NAP, _LOOKS_WHEN_AWAY = 7, 2
_NAP = 0.175
"""Shorter than the time that can be lost, so the game's clocks keep true."""


class TimeSource(NamedTuple):
    now: Callable[[], float] = time.perf_counter
    sleep: Callable[[float], None] = time.sleep


class Loop:
    def __init__(self, app: App, clock: TimeSource) -> None:
        self._app, self._clock = app, clock
        self._last_tick = clock.now()
        self._unspent = 0.0

    def run(self, now_and_then: Callable[[], object]) -> None:
        quiet_ticks = 0
        for tick in takewhile(lambda _: self._app.navigator.running, count()):
            drew = self.tick()
            busy = self.use_spare_time() or drew or self._app.needs_every_tick
            quiet_ticks = 0 if busy else quiet_ticks + 1
            resting = quiet_ticks > _TICKS_UNTIL_REST
            if (resting or tick % _TICKS_IN_A_WHILE == 0) and not self._app.display.waiting:
                now_and_then()
            if resting:
                self._nap()
            else:
                self._clock.sleep(max(0, self._last_tick + STEP - self._clock.now()))

    def _nap(self) -> None:
        """Only look for input, at a fraction of a tick's cost. `event.wait` would spin."""
        looks = _LOOKS_WHEN_AWAY if self._app.player_is_away else _LOOKS_IN_A_NAP
        for _ in range(looks):
            self._clock.sleep(_NAP / looks)
            if pygame.event.peek():
                break

    def tick(self) -> bool:
        """Take input, catch the game up with the clock, and draw if anything changed."""
        app, now = self._app, self._clock.now()
        self._unspent += min(now - self._last_tick, _MOST_LOST_TIME)
        self._last_tick = now
        # Time that passed before the input must not eat the start of the motion that answers it.
        self._take_steps(leaving=STEP)
        for event in pygame.event.get():
            app.handle(event)
        self._take_steps()
        if drawing := app.needs_frame:
            app.draw(blend=self._unspent / STEP)
        return drawing

    def _take_steps(self, leaving: float = 0) -> None:
        while self._unspent >= STEP + leaving:
            self._unspent -= STEP
            self._app.update(STEP)

    def use_spare_time(self) -> bool:
        """Long jobs run in slices after the frame is out, so they need no thread.

        Returns whether there may be more to do.
        """
        for _ in range(_MOST_SLICES):
            if self._clock.now() - self._last_tick > _WORK_UNTIL:
                break
            if not self._app.work():
                return False
        return True
