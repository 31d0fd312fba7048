"""A second tap never does a second thing. Every press of a control asks here first."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from pygame import FRect

SECOND_TAP = 0.4
"""A tap this soon after another of the same key, or on the same spot, is its echo."""
FRESH = 0.25
"""For this long, a control that has appeared or changed can't be what a tap was aimed at."""
READING = 0.6
"""The least time for which a result or a lasting choice stays up."""

_SAME_SPOT = 12
_AIMED_KEYS = ("enter", "space", "pad a")
"""Like the pointer, these press whatever is under them. Any other key names what it does."""

Source = str | tuple[float, float]
"""A key's name, or where the pointer is."""


class Tappable(Protocol):
    id: str
    name: str
    rect: FRect
    quick_group: str
    """Controls of a group take quick taps one after another, as the cards of a hand do."""


class _Tap(NamedTuple):
    source: Source
    time: float
    target: Hashable = None

    def is_echoed_by(self, source: Source, now: float) -> bool:
        if isinstance(source, str) or isinstance(self.source, str):
            same = source == self.source
        else:
            same = math.dist(source, self.source) < _SAME_SPOT
        return same and now - self.time < SECOND_TAP


def _look(control: Tappable) -> Hashable:
    return control.id, control.name, *control.rect


class TapGuard:
    def __init__(self) -> None:
        self._now = self._screen_since = 0.0
        self._screen: Hashable = None
        self._unread = False
        self._since: dict[Hashable, float] = {}
        self._last_taken = self._last = _Tap("", -math.inf)

    def step(self, seconds: float) -> None:
        self._now += seconds

    def see(self, screen: Hashable, must_be_read: bool, controls: Iterable[Tappable]) -> None:
        """Call this whenever the controls have been listed anew."""
        if screen != self._screen:
            self._screen, self._unread, self._since = screen, must_be_read, {}
            self._screen_since = self._now
        self._since = {look: self._since.get(look, self._now) for look in map(_look, controls)}

    def takes(self, source: Source, control: Tappable | None) -> bool:
        """Whether a tap on `control`, or on the scene itself, should do anything."""
        taken = not self.would_ignore(source, control)
        self._last = _Tap(source, self._now, _target(control))
        if taken:
            self._last_taken, self._unread = self._last, False
        return taken

    def skipped_with(self, source: Source) -> None:
        """A tap has cut an animation short, and its echo must do no more than that."""
        self._last = self._last_taken = _Tap(source, self._now)

    def would_ignore(self, source: Source, control: Tappable | None) -> bool:
        now, aimed = self._now, not isinstance(source, str) or source in _AIMED_KEYS
        on_screen_for = now - self._screen_since
        # Someone who keeps tapping hasn't read it, however long they go on.
        if self._unread and (
            self._last.is_echoed_by(source, now) or (aimed and on_screen_for < READING)
        ):
            return True
        if self._last_taken.is_echoed_by(source, now):
            return control is None or _target(control) != self._last_taken.target
        if not aimed or control is None or control.quick_group:
            return False
        return now - self._since.get(_look(control), now) < FRESH


def _target(control: Tappable | None) -> Hashable:
    return (control.quick_group or _look(control)) if control else None
