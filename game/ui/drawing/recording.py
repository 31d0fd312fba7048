"""Drawing something again without working it out again."""

from collections.abc import Callable

from .canvas import Canvas
from .compositor import Layer


class Recording:
    """The layers that one thing was last drawn as."""

    def __init__(self) -> None:
        self._of: tuple[int, object] | None = None
        self._layers: list[Layer] = []

    def draw(
        self, canvas: Canvas, appearance: object, draw: Callable[[], object], may_lag: bool = False
    ) -> None:
        """Call `draw`, unless `appearance`, which is all that it depends on, is as before.

        What `may_lag` stays as it was through one frame that is full.
        """
        layers, of = canvas.compositor.layers, (canvas.serial, appearance)
        if of == self._of:
            layers += self._layers
            return
        if may_lag and canvas.allowance.full and self._of and self._of[0] == canvas.serial:
            canvas.allowance.makeshifts += 1
            layers += self._layers
            self._of = None
            return
        start, makeshifts = len(layers), canvas.allowance.makeshifts
        draw()
        self._of = of if canvas.allowance.makeshifts == makeshifts else None
        self._layers = layers[start:]
