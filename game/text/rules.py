"""The options and the rules in force, in words."""

from typing import NamedTuple

from ..engine import OPTIONS, Rules
from ..engine.rules import OptionValue
from .catalog import lookup

_WHEN_ON = ("twos_draw", "reverse_rank", "skip_rank", "stacking", "last_card_call")


class OptionText(NamedTuple):
    name: str
    labels: dict[OptionValue, str]
    notes: dict[OptionValue, str]
    """What each value means, in one line."""


def option_text(option: str) -> OptionText:
    entry = lookup(f"help.options.{option}")
    rows = dict(zip(OPTIONS[option], entry["values"], strict=True))
    labels = {value: label for value, (label, _) in rows.items()}
    return OptionText(entry["name"], labels, {value: note for value, (_, note) in rows.items()})


def rule_lines(rules: Rules) -> list[str]:
    """The sentences that hold under `rules`. An option that is off goes unmentioned."""
    values = rules.options
    on = [name for name in (*_WHEN_ON, "strict_draw_four") if values[name]]
    drawn = [] if rules.draw == "any" else ["force_play"]
    options = ("draw", *drawn, "recycle", *on, "tie", "match")
    notes = [option_text(name).notes[values[name]] for name in options]
    return [*lookup(f"help.decks.{rules.deck}.cards"), *notes]
