"""Whole sentences with named blanks, by key.

>>> say("table.waiting", name="Fox")
'Fox is playing.'
"""

import tomllib
from functools import cache, reduce
from operator import getitem
from typing import Any

from ..resources import ASSETS


@cache
def lookup(key: str) -> Any:
    """Any entry or table. A key's first part names the file in assets/text/."""
    file, *path = key.split(".")
    if path:
        return reduce(getitem, path, lookup(file))
    return tomllib.loads((ASSETS / "text" / f"{file}.toml").read_text(encoding="utf-8"))


def say(key: str, /, **blanks: object) -> str:
    return str(lookup(key).format(**blanks))
