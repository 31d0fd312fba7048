"""Which languages there are, and which one is being spoken."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any

from ..resources import ASSETS

ENGLISH = "en"
FOLDER_VARIABLE = "CRAZY_EIGHTS_TEXT"
"""Names a folder of further languages, for trying a translation out."""

_of_the_window = ENGLISH
_of_the_listener: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def language_folders() -> dict[str, Path]:
    """By code, such as `de` or `pt-BR`."""
    roots = [ASSETS / "text"]
    if further := os.environ.get(FOLDER_VARIABLE):
        roots.append(Path(further))
    return {file.parent.name: file.parent for root in roots for file in root.glob("*/common.ftl")}


def closest_language(wanted: str | None) -> str:
    """The same one, or else one of the same tongue, or else English."""
    wanted = (wanted or "").strip().lower().replace("_", "-")
    tongue = wanted.partition("-")[0]
    alike = [code for code in language_folders() if code.partition("-")[0] == tongue]
    return min(alike, key=lambda code: code.lower() != wanted, default=ENGLISH)


def current_language() -> str:
    return _of_the_listener.get() or _of_the_window


def use_language(code: str) -> None:
    """For the player at this screen."""
    global _of_the_window
    _of_the_window = closest_language(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For one guest, whatever other threads and tasks are speaking meanwhile."""
    before = _of_the_listener.set(code)
    try:
        yield
    finally:
        _of_the_listener.reset(before)


def per_language[**Given, Words](
    size: int,
) -> Callable[[Callable[Given, Words]], Callable[Given, Words]]:
    """`lru_cache` for a function that makes words."""

    def decorate(function: Callable[Given, Words]) -> Callable[Given, Words]:
        @lru_cache(size)
        def remembered(language: str, /, *given: Any, **named: Any) -> Words:
            return function(*given, **named)

        @wraps(function)
        def in_this_language(*given: Any, **named: Any) -> Words:
            return remembered(current_language(), *given, **named)

        return in_this_language

    return decorate
