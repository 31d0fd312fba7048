"""Images by what made them, shared between the window's thread and the painter's."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress

from cachetools import LRUCache
from pygame import Surface

Key = tuple[Callable[..., Surface], tuple[Hashable, ...]]
"""A function, and its arguments."""


def bytes_in(image: Surface) -> int:
    return 4 * image.width * image.height + 200


class ImageCache:
    def __init__(self, room: float, size_of: Callable[[Surface], int] = bytes_in) -> None:
        self._images = LRUCache[Key, Surface](room, size_of)
        self._lock = threading.Lock()

    def find(self, key: Key) -> Surface | None:
        with self._lock:
            try:
                return self._images[key]
            except KeyError:
                return None

    def make(self, key: Key) -> Surface:
        """The other thread can use the cache meanwhile."""
        image = key[0](*key[1])
        with self._lock, suppress(ValueError):  # one larger than the whole cache is still drawn
            self._images[key] = image
        return image
