"""From the scenes to the window: each frame, the fade between scenes, and waiting for slow art.

The first frame of a scene is put together on the painter's thread. Meanwhile the scene stands
still, the last picture stays up, and the window goes on answering its desktop.
"""

from collections.abc import Callable
from concurrent.futures import Future

from ..drawing import motion
from ..drawing.canvas import Canvas, NotPainted
from ..drawing.painter import Painter
from .window import GameWindow

Draw = Callable[[], None]
"""Lists a frame's layers on the canvas."""


class Display:
    def __init__(self, window: GameWindow, painter: Painter) -> None:
        self._window, self._painter = window, painter
        self._painting: Future[None] | None = None
        self._all_new = self._has_shown = False
        self._fade_steps = 0

    @property
    def waiting(self) -> bool:
        """Whether the painter has the scene, so that nothing else may touch it."""
        return self._painting is not None

    @property
    def fading(self) -> bool:
        return self._fade_steps > 0

    def start_afresh(self, fades: bool) -> None:
        """The next frame has nothing in common with the last."""
        self._all_new = self._has_shown  # before the first there is no picture to keep up
        self._fade_steps = motion.SCENE_FADE_STEPS if fades and self._has_shown else 0

    def step(self) -> bool:
        """Whether a fade is under way."""
        fading, self._fade_steps = self._fade_steps > 0, max(0, self._fade_steps - 1)
        return fading

    def show(self, canvas: Canvas, draw: Draw, moving: bool) -> bool:
        """Says whether the frame is out. What is `moving` never stops to wait."""
        if not self._painting and not self._drew_at_once(canvas, draw, moving):
            self._all_new = False
            self._painting = self._painter.paint_now(lambda: _paint(canvas, draw))
        if self._painting:
            if not self._painting.done():
                return False
            painting, self._painting = self._painting, None
            painting.result()
        else:
            canvas.compositor.paint()
        # Each frame of a fade closes its share of the gap that is left between the two scenes.
        if canvas.compositor.show(self._window.surface, opacity=1 / (1 + 0.6 * self._fade_steps)):
            self._window.present()
        self._has_shown = True
        return True

    def _drew_at_once(self, canvas: Canvas, draw: Draw, moving: bool) -> bool:
        if self._all_new:
            return False
        if moving or not self._has_shown:
            draw()
            return True
        try:
            with canvas.without_waiting():
                draw()
        except NotPainted:
            canvas.compositor.layers.clear()
            return False
        return True


def _paint(canvas: Canvas, draw: Draw) -> None:
    draw()
    canvas.compositor.paint()
