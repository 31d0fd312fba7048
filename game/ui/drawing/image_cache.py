"""A cache of images whose size is bounded in bytes."""

from collections.abc import MutableMapping
from typing import Any, TypeVar

from cachetools import LRUCache
from pygame import Surface

Key = TypeVar("Key")
ImageCache = MutableMapping[Key, Surface]


def image_cache(megabytes: float, scale: float) -> ImageCache[Any]:
    """`megabytes` is for a scale of 1, and grows with the window's area as its images do."""
    return LRUCache(
        megabytes * 1e6 * max(1, scale**2), lambda image: 4 * image.width * image.height + 200
    )
