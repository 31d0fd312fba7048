"""Images by what made them, shared between the window's thread and the painter's."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

Key = tuple[Callable[..., Surface], tuple[Hashable, ...]]
"""A function, and its arguments."""


def bytes_in(image: Surface) -> int:
    return 4 * image.width * image.height + 200


class ImageCache:
    """When it is full, the images that were used longest ago go."""

    def __init__(self, room: float, size_of: Callable[[Surface], int] = bytes_in) -> None:
        self._images = OrderedDict[Key, Surface]()
        self._room, self._size_of = room, size_of
        self._lock = threading.Lock()

    def find(self, key: Key) -> Surface | None:
        with self._lock:
            if image := self._images.get(key):
                self._images.move_to_end(key)
        return image

    def make(self, key: Key) -> Surface:
        """The other thread can use the cache meanwhile."""
        image = key[0](*key[1])
        with self._lock:
            if self._images.setdefault(key, image) is image:
                self._room -= self._size_of(image)
            while self._room < 0:
                self._room += self._size_of(self._images.popitem(last=False)[1])
        return image
