"""Reading a file's names and fixed words however someone has typed them."""

import unicodedata
from collections.abc import Iterable, Iterator

from msgspec import inspect

_FREE_TEXT = "name"
"""A field of this name keeps its spelling, even if it happens to be a known word."""


class Spelling:
    """A hook for `json.loads` that mends the letter case of known words, and spaces round them.

    >>> Spelling(["speed", "fast"])([("Speed", " FAST"), ("note", "As It Was")])
    {'speed': 'fast', 'note': 'As It Was'}
    """

    def __init__(self, words: Iterable[object]) -> None:
        self._words = {word.casefold(): word for word in words if isinstance(word, str)}

    def __call__(self, pairs: list[tuple[str, object]]) -> dict[object, object]:
        fields = {self._mended(key): value for key, value in pairs}
        return {k: _composed(v) if k == _FREE_TEXT else self._mended(v) for k, v in fields.items()}

    def _mended(self, value: object) -> object:
        if isinstance(value, list):
            return [*map(self._mended, value)]
        return self._words.get(value.strip().casefold(), value) if isinstance(value, str) else value


def _composed(value: object) -> object:
    """An editor may save accents as separate characters, which would make a name too long."""
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def words_of(shape: type) -> Iterator[object]:
    """The names of its fields and the values of its literals, at any depth."""
    waiting = [inspect.type_info(shape)]
    while waiting:
        match waiting.pop():
            case inspect.LiteralType(values=values):
                yield from values
            case inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields):
                yield from (field.encode_name for field in fields)
                waiting += (field.type for field in fields)
            case inspect.UnionType(types=types) | inspect.TupleType(item_types=types):
                waiting += types
            case inspect.CollectionType(item_type=item):
                waiting.append(item)
            case inspect.DictType(key_type=key, value_type=value):
                waiting += key, value
