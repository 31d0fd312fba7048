"""Whole sentences by id, from the Fluent files in assets/text/LANGUAGE/.

An id's first part names its file, which is parsed when it is first needed. After a dot comes an
attribute.

>>> say("table-waiting", name="Fox")
'Fox is playing.'
"""

import threading
import warnings
from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource

from .facts import as_fact
from .functions import Several, functions
from .languages import ENGLISH, current_language, language_folders


class BadMessage(UserWarning):
    """A message refers to something that it wasn't given. The rest of it is still shown."""


class Catalog:
    """One language's messages. English stands in for any that it lacks."""

    def __init__(self, language: str) -> None:
        self._language, self._folder = language, language_folders()[language]
        own_functions = functions(self._words, Locale.parse(language, sep="-"))
        # SDL would draw the marks that isolate a name.
        self._bundle = FluentBundle([language], own_functions, use_isolating=False)
        self._parsed: set[str] = set()
        self._parsing = threading.Lock()
        self._parse("common")
        self.format = lru_cache(4096)(self._format)

    def _parse(self, name: str) -> None:
        with self._parsing:
            if name not in self._parsed and (file := self._folder / f"{name}.ftl").exists():
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
            self._parsed.add(name)

    def parse_all(self) -> None:
        for file in self._folder.glob("*.ftl"):
            self.has(file.stem)

    def has(self, id: str) -> bool:
        if (name := id.partition("-")[0]) not in self._parsed:
            self._parse(name)
        return self._bundle.has_message(id)

    def _format(self, key: str, facts: tuple[tuple[str, Hashable], ...]) -> str:
        id, _, attribute = key.partition(".")
        return self._words(id, attribute, **dict(facts))

    def _words(self, id: str, form: str = "", **facts: Any) -> str:
        if not self.has(id) and self._language != ENGLISH:
            return catalog(ENGLISH)._words(id, form, **facts)
        message = self._bundle.get_message(id)
        pattern = message.attributes.get(form) or message.value
        assert pattern is not None, f"{id} has only attributes"
        given = {name: Several(v) if type(v) is tuple else v for name, v in facts.items()}
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            warnings.warn(f"{self._language}: {id}: {errors[0]!r}", BadMessage, stacklevel=1)
        return str(text)


@cache
def catalog(language: str) -> Catalog:
    return Catalog(language)


def say(id: str, /, **facts: object) -> str:
    given = tuple([(name, as_fact(value)) for name, value in facts.items()])
    return catalog(current_language()).format(id, given)


def titled(id: str, /, **facts: object) -> tuple[str, str]:
    """A message that is a name or a heading, and the `.text` that goes with it."""
    return say(id, **facts), say(f"{id}.text", **facts)


def has_message(id: str) -> bool:
    return catalog(ENGLISH).has(id)


def numbered_messages(id: str) -> list[str]:
    """The ids `id-1`, `id-2` and so on, as far as they go."""
    ids: list[str] = []
    while has_message(following := f"{id}-{len(ids) + 1}"):
        ids.append(following)
    return ids
