"""Things that are drawn for a while and then go. Each is a function of how far along it is."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from .canvas import Canvas

Draw = Callable[[Canvas, float], object]


@dataclass
class _Animation:
    draw: Draw
    seconds: float
    age: float
    """Below zero until it begins."""
    under: bool
    moving: bool
    place: Hashable = None


class Animations:
    def __init__(self) -> None:
        self._running: list[_Animation] = []
        self._calls: list[tuple[float, Callable[[], object]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._running or self._calls)

    def add(
        self, draw: Draw, seconds: float, delay: float = 0, under: bool = False, moving: bool = True
    ) -> None:
        """`under` puts it beneath the cards. One that isn't `moving` costs no frames."""
        if seconds:
            self._running.append(_Animation(draw, seconds, -delay, under, moving))

    def put(self, place: Hashable, draw: Draw, seconds: float, moving: bool) -> None:
        """A place holds one at a time, so this cuts short whatever is there."""
        self.vacate(place)
        if seconds:
            self._running.append(_Animation(draw, seconds, 0, False, moving, place))

    def vacate(self, place: Hashable) -> None:
        self._running = [one for one in self._running if one.place != place]

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        if seconds:
            self._calls.append((seconds, call))
        else:
            call()

    def finish(self) -> None:
        calls, self._calls, self._running = self._calls, [], []
        for _, call in calls:
            call()

    def step(self, seconds: float) -> bool:
        """Whether anything looks different."""
        changed = False
        for one in self._running:
            begins = one.age <= 0 < one.age + seconds
            one.age += seconds
            changed |= begins or one.age >= one.seconds or (one.moving and one.age > 0)
        self._running = [one for one in self._running if one.age < one.seconds]
        calls, self._calls = self._calls, [(t - seconds, c) for t, c in self._calls if t > seconds]
        for wait, call in calls:
            if wait <= seconds:
                changed = True
                call()
        return changed

    def draw(self, canvas: Canvas, under: bool = False) -> None:
        for one in self._running:
            if one.under == under and one.age >= 0:
                one.draw(canvas, one.age / one.seconds)
