"""Finding a `crazyeights://` link in what someone pasted, and reading its fields."""

import re
from collections.abc import Callable, Hashable
from urllib.parse import parse_qsl

from ...text import say

MAX_TEXT_BYTES = 100_000
VERSION = 1


# The query runs over what a URL may hold, less the quotes and brackets that chat puts round one.
_LINK = re.compile(r"crazyeights://(challenge|rules)\b/?\??([\w%&=+.,;:~/#-]*)", re.I | re.ASCII)


def is_link(text: str) -> bool:
    """Whether `text` is meant as a link, sound or not."""
    return "crazyeights:" in text.lower()


def kind_of_link(text: str) -> str | None:
    found = _LINK.search(text[:MAX_TEXT_BYTES])
    return found[1].lower() if found else None


def fault(key: str, **blanks: object) -> ValueError:
    return ValueError(say(f"link-{key}", **blanks))


class Fields:
    def __init__(self, query: str) -> None:
        pairs = parse_qsl(re.sub("(?i)&amp;", "&", query), keep_blank_values=True)
        self._pairs = [(name.lower(), value.strip()) for name, value in pairs]
        self.names = [name for name, _ in self._pairs]
        if not self.get("v"):
            raise fault("no_version")
        if self.get("v") != str(VERSION):
            raise fault("newer")

    def get(self, name: str) -> str:
        values = [value for field, value in self._pairs if field == name]
        if values[1:]:
            raise fault("repeated", field=name)
        return "".join(values)

    def needed(self, name: str) -> str:
        if not self.get(name):
            raise fault("missing", field=name)
        return self.get(name)


def read_link[Found: Hashable](text: str, kind: str, read: Callable[[Fields], Found]) -> Found:
    """What the one link of that kind in `text` holds. Raises ValueError with the reason."""
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise fault("too_long")
    queries = [query for found, query in _LINK.findall(text) if found.lower() == kind]
    found = {read(Fields(query.rstrip(".,;:~/#-_"))) for query in queries}
    if len(found) != 1:
        raise fault("several" if found else "none")
    return found.pop()
