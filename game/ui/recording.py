"""Drawing something again without working it out again."""

from collections.abc import Callable

from .canvas import Canvas
from .compositor import Layer


class Recording:
    """The layers that one thing was last drawn as."""

    def __init__(self) -> None:
        self._of: tuple[int, object] | None = None
        self._layers: list[Layer] = []

    def draw(self, canvas: Canvas, appearance: object, draw: Callable[[], object]) -> None:
        """Call `draw`, unless `appearance`, which is all that it depends on, is as before."""
        layers, of = canvas.compositor.layers, (canvas.serial, appearance)
        if of == self._of:
            layers += self._layers
            return
        start, makeshifts = len(layers), canvas.cards.makeshifts
        draw()
        self._of = of if canvas.cards.makeshifts == makeshifts else None
        self._layers = layers[start:]
