"""Puts a frame's images on screen, repainting only where they differ from the last frame's.

Scenes simply draw everything, every frame. Most of it hasn't changed, and at high resolutions
not copying those pixels again is what keeps a laptop cool.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface, transform

from .damage import differing, merged


class Layer(NamedTuple):
    image: Surface | tuple[int, ...]
    """A color stands for a plain fill."""
    place: tuple[int, int, int, int]
    alpha: int = 255
    blend: int = 0
    clip: tuple[int, int, int, int] | None = None


def flatten(layers: Sequence[Layer]) -> Layer:
    """Layers of premultiplied images, as one."""
    x, y, width, height = Rect(layers[0].place).unionall([layer.place for layer in layers])
    flat = Surface((width, height), SRCALPHA)
    for layer in layers:
        assert isinstance(layer.image, Surface)
        flat.blit(layer.image, Rect(layer.place).move(-x, -y), special_flags=layer.blend)
    return layers[0]._replace(image=flat, place=(x, y, width, height))


class Compositor:
    def __init__(self, screen: Surface, background: Surface) -> None:
        self._screen, self._background = screen, background
        self._target = screen
        self._untouched = True
        self._shown: list[Layer] | None = None
        self.layers: list[Layer] = []
        self.repainted = 0.0
        """The share of the screen that the last frame changed."""

    @cached_property
    def backstage(self) -> Surface:
        """Where frames are put together while one scene fades into another."""
        return self._screen.copy()

    def finish_frame(self, opacity: float = 1) -> None:
        """Show the layers. Below full `opacity` they are blended into what is already showing."""
        layers, self.layers = self.layers, []
        if opacity < 1 and self._target is self._screen:
            self._target = self.backstage
            self._shown = None
        if self._untouched:
            # A new window's memory is slow to touch the first time. Unlike a blit, this does that
            # without holding up the threads that are drawing its cards.
            transform.scale(Surface((1, 1), 0, self._screen), self._screen.size, self._screen)
            self._untouched = False
        self._repaint(layers)
        self._shown = layers
        if self._target is not self._screen:
            self._target.set_alpha(round(255 * opacity) if opacity < 1 else None)
            self._screen.blit(self._target)
            self.repainted = 1
            if opacity >= 1:
                self._target = self._screen

    def forget(self) -> None:
        """Repaint everything next time: the window's pixels may have been lost."""
        self._shown = None

    def _repaint(self, layers: list[Layer]) -> None:
        target, places = self._target, [Rect(layer.clip or layer.place) for layer in layers]
        whole = target.get_rect()
        patches = [whole]
        if self._shown is not None:
            changed = differing(self._shown, layers)
            patches = merged([whole.clip(layer.place) for layer in changed])
        self.repainted = sum(patch.w * patch.h for patch in patches) / (whole.w * whole.h)
        for patch in patches:
            target.set_clip(patch)
            target.blit(self._background, patch, patch)
            for index in patch.collidelistall(places):
                image, place, alpha, blend, clip = layers[index]
                if clip:
                    target.set_clip(patch.clip(clip))
                if isinstance(image, Surface):
                    image.set_alpha(alpha)
                    target.blit(image, place, special_flags=blend)
                else:
                    target.fill(image, target.get_clip().clip(place), blend)
                if clip:
                    target.set_clip(patch)
        target.set_clip(None)
