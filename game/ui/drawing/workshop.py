"""Images that are slow to make: kept once made, and begun on another core if ordered ahead."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from os import cpu_count
from typing import Generic, TypeVar

from pygame import Surface

from .image_cache import ImageCache, image_cache

Key = TypeVar("Key", bound=Hashable)
Recipe = Callable[[], Surface]

# Rasterizing and turning let go of the interpreter, so they can run while a frame is drawn.
# Orders are begun in turn, so one may wait for an earlier one.
_other_cores = ThreadPoolExecutor(min(cpu_count() or 1, 8))


class Workshop(Generic[Key]):
    def __init__(self, megabytes: float, scale: float) -> None:
        self.made: ImageCache[Key] = image_cache(megabytes, scale)
        self.ordered: dict[Key, Future[Surface]] = {}

    def get(self, key: Key, make: Recipe) -> Surface:
        """The image, waiting for it if it is on order. So timing never decides what is drawn."""
        if key not in self.made:
            self.made[key] = self.ordered.pop(key).result() if key in self.ordered else make()
        return self.made[key]

    def order(self, key: Key, make: Recipe) -> Recipe:
        """Have the image begun. Returns a way to it that is safe on any thread.

        `make` must copy any image that it shares with others before it transforms it: a transform
        locks its source, and blitting a locked image is an error.
        """
        if key in self.made:
            image = self.made[key]
            return lambda: image
        if key not in self.ordered:
            self.ordered[key] = _other_cores.submit(make)
        return self.ordered[key].result

    def cancel_orders(self) -> None:
        while self.ordered:
            self.ordered.popitem()[1].cancel()
