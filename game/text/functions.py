"""The functions that a message can call, besides Fluent's own NUMBER.

Each noun is a message of the same language, and `form` picks one of its attributes. That is how
a sentence chooses its own case, number and article.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Protocol

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_compact_decimal
from fluent.runtime.types import FluentType

from ..engine.cards import COLOR_SUITS

_NOUNS = {
    "rank": "cards-rank",
    "suit": "cards-suit",
    "effect": "effects",
    "option": "options",
    "game": "games",
    "place": "places",
    "charm": "charms",
    "trick": "tricks",
    "stamp": "stamps",
    "kit": "arcade-kits",
    **{kind: f"names-{kind}" for kind in ("portrait", "level", "tier", "back")},
}
_COLORS = {suit.name.lower() for suit in COLOR_SUITS}


class Several(FluentType):
    """A list of facts, which only LIST can put into words."""

    def __init__(self, items: tuple[str, ...]) -> None:
        self.items = items


class Words(Protocol):
    def __call__(self, id: str, form: str = "", **facts: Any) -> str: ...


def functions(words: Words, locale: Locale) -> dict[str, Callable[..., Any]]:
    def noun(kind: str, id: str, form: str = "") -> str:
        first, _, second = id.partition(" ")
        if kind == "group" and first in ("all", "black", "red"):
            return words("cards-group", form, kind=first, rank=second)
        if kind not in ("card", "group"):
            return words(f"{_NOUNS[kind]}-{id}", form)
        if second == "none":
            return noun("rank", first, form)
        deck = "colors" if second in _COLORS else "french"
        return words("cards-name", form, deck=deck, rank=first, suit=second)

    def listed(
        several: Several, of: str = "", form: str = "", type: str = "and", most: int = 99
    ) -> str:
        names = [noun(of, item, form) if of else item for item in several.items]
        if len(names) > most:
            names[most - 1 :] = [words("common-more_in_a_list", count=len(names) - most + 1)]
        if len(names) < 2:
            return "".join(names)
        return format_list(names, "or" if type == "or" else "standard", words("common-list_locale"))

    def dated(day: date, pattern: str) -> str:

        return format_date(day, pattern, locale)

    return {
        **{kind.upper(): partial(noun, kind) for kind in (*_NOUNS, "card")},
        "LIST": listed,
        "DATE": dated,
        "COMPACT": lambda n: format_compact_decimal(int(n), locale=locale, fraction_digits=1),
        "SPELLED": lambda count: words("common-spelled", count=count),
        "CAPITAL": lambda text: text[:1].upper() + text[1:],
    }
