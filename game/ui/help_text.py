"""The words that explain the options and the game, from assets/help.toml."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from ..engine import OPTIONS
from ..engine.rules import OptionValue
from ..resources import ASSETS


class OptionText(NamedTuple):
    name: str
    labels: dict[OptionValue, str]
    notes: dict[OptionValue, str]
    """What each value means, in one line."""


@cache
def help_text() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "help.toml").read_text(encoding="utf-8"))


def option_text(option: str) -> OptionText:
    entry = help_text()["options"][option]
    rows = dict(zip(OPTIONS[option], entry["values"], strict=True))
    labels = {value: label for value, (label, _) in rows.items()}
    return OptionText(entry["name"], labels, {value: note for value, (_, note) in rows.items()})
