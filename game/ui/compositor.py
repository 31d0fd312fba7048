"""Puts a frame's images on screen, repainting only where they differ from the last frame's.

Scenes simply draw everything, every frame. Most of it hasn't changed, and at high resolutions
not copying those pixels again is what keeps a laptop cool.
"""

from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface


class Layer(NamedTuple):
    image: Surface | tuple[int, ...]
    """A color stands for a plain fill."""
    place: tuple[int, int, int, int]
    alpha: int = 255
    blend: int = 0
    clip: tuple[int, int, int, int] | None = None


class Compositor:
    def __init__(self, screen: Surface, background: Surface) -> None:
        self._screen, self._background = screen, background
        self._target = screen
        self._shown: list[Layer] | None = None
        self.layers: list[Layer] = []

    @cached_property
    def backstage(self) -> Surface:
        """Where frames are put together while one scene fades into another."""
        return self._background.copy()

    def finish_frame(self, opacity: float = 1) -> None:
        """Show the layers. Below full `opacity` they are blended into what is already showing."""
        layers, self.layers = self.layers, []
        if opacity < 1 and self._target is self._screen:
            self._target = self.backstage
            self._shown = None
        self._repaint(layers)
        self._shown = layers
        if self._target is not self._screen:
            self._target.set_alpha(round(255 * opacity) if opacity < 1 else None)
            self._screen.blit(self._target)
            if opacity >= 1:
                self._target = self._screen

    def forget(self) -> None:
        """Repaint everything next time: the window's pixels may have been lost."""
        self._shown = None

    def _repaint(self, layers: list[Layer]) -> None:
        target, places = self._target, [Rect(layer.place) for layer in layers]
        for patch in self._patches(layers):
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

    def _patches(self, layers: list[Layer]) -> list[Rect]:
        """Rectangles, none overlapping another, that cover every difference."""
        whole = self._target.get_rect()
        if self._shown is None:
            return [whole]
        changed = set(layers).symmetric_difference(self._shown)
        before = [layer for layer in self._shown if layer not in changed]
        after = [layer for layer in layers if layer not in changed]
        if before != after:  # some have only moved up or down the stack, which shows too
            for pair in zip_longest(before, after):
                changed.update(layer for layer in pair if layer and pair[0] != pair[1])
        patches: list[Rect] = []
        for layer in changed:
            patch = whole.clip(layer.place)
            while (touching := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(touching))
            if patch:
                patches.append(patch)
        return patches
