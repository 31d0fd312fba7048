"""Puts a frame's images on screen, repainting only where they differ from the last frame's.

Scenes simply draw everything, every frame. Most of it hasn't changed, and at high resolutions
not copying those pixels again is what keeps a laptop cool.
"""

from typing import NamedTuple

from pygame import Rect, Surface, transform

from .damage import differing, merged


class Layer(NamedTuple):
    image: Surface | tuple[int, ...]
    """A color stands for a plain fill."""
    place: tuple[int, int, int, int]
    alpha: int = 255
    blend: int = 0
    clip: tuple[int, int, int, int] | None = None


class Compositor:
    def __init__(self, size: tuple[int, int], background: Surface | None = None) -> None:
        # With no alpha, whatever the window has, so that it can fade in as one picture.
        self.frame = Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        self.background = background or Surface((0, 0))
        self.layers: list[Layer] = []
        self._painted: list[Layer] | None = None
        self._patches: list[Rect] = []
        """Where `frame` last changed."""
        self._screen_matches = False

    def set_background(self, background: Surface) -> None:
        if background is not self.background:
            self.background, self._painted = background, None

    def paint(self) -> None:
        """Bring `frame` up to date with the layers."""
        frame, layers, self.layers = self.frame, self.layers, []
        patches = [whole := frame.get_rect()]
        if self._painted is not None:
            changed = differing(self._painted, layers)
            patches = merged([whole.clip(layer.place) for layer in changed])
        self._painted, places = layers, [Rect(layer.clip or layer.place) for layer in layers]
        for patch in patches:
            frame.set_clip(patch)
            frame.blit(self.background, patch, patch)
            for index in patch.collidelistall(places):
                image, place, alpha, blend, clip = layers[index]
                frame.set_clip(patch.clip(clip or patch))
                if isinstance(image, Surface):
                    image.set_alpha(alpha)
                    frame.blit(image, place, special_flags=blend)
                else:
                    frame.fill(image, frame.get_clip().clip(place), blend)
        frame.set_clip(None)
        self._patches = patches

    def show(self, screen: Surface, opacity: float = 1) -> bool:
        """After each `paint`. Says whether `screen` changed, which shows below full `opacity`."""
        patches, frame = self._patches, self.frame
        if screen.size != frame.size:  # in the middle of a resize
            frame = transform.scale(frame, screen.size)
        exact = frame is self.frame and opacity >= 1
        if not (exact and self._screen_matches):
            patches = [screen.get_rect()]
        frame.set_alpha(round(255 * opacity) if opacity < 1 else None)
        for patch in patches:
            screen.blit(frame, patch, patch)
        self._screen_matches = exact
        return bool(patches)

    def forget_screen(self) -> None:
        """The window's pixels may have been lost."""
        self._screen_matches = False
