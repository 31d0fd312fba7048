"""The options and the rules in force, in words."""

from itertools import groupby
from typing import NamedTuple

from ..engine import OPTIONS, BadOption, Card, Rules, Suit
from ..engine.rules import OptionValue
from .cards import card_name, rank_name, suit_noun
from .catalog import lookup, say
from .grammar import listed, plural

_PAIRS: dict[object, str] = {
    (Suit.CLUBS, Suit.SPADES): "black",
    (Suit.DIAMONDS, Suit.HEARTS): "red",
}


class OptionText(NamedTuple):
    name: str
    labels: dict[OptionValue, str]
    notes: dict[OptionValue, str]
    """What each value means, in one line."""


class Special(NamedTuple):
    """Cards that are wild, or share an effect."""

    kind: str
    cards: list[Card]
    """One of each whole rank, and each single card."""
    title: str
    text: str


def option_text(option: str) -> OptionText:
    entry = lookup(f"help.options.{option}")
    rows = dict(zip(OPTIONS[option], entry["values"], strict=True))
    labels: dict[OptionValue, str] = {value: label for value, (label, _) in rows.items()}
    return OptionText(entry["name"], labels, {value: note for value, (_, note) in rows.items()})


def bad_option_text(error: BadOption) -> str:
    return say(f"help.bad_option.{error.fault}", option=error.option)


def changes_text(options: list[str]) -> str:
    names = [say(f"help.options.{option}.name").lower() for option in options]
    return say("help.changes", options=_the_first_few(names, most=5))


def _the_first_few(names: list[str], most: int) -> str:
    return listed(
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
    )


def effect_name(kind: str) -> str:
    return say(f"help.effects.{kind}.name")


def special_cards(rules: Rules) -> list[Special]:
    groups = {"wild": [*filter(rules.seat_rules().is_wild, rules.pack)]}
    for kind in lookup("help.effects"):
        groups.setdefault(kind, [card for card, does in rules.card_effects.items() if does == kind])
    return [_special(rules, kind, cards) for kind, cards in groups.items() if cards]


def _special(rules: Rules, kind: str, cards: list[Card]) -> Special:
    named: dict[Card, str] = {}
    in_order = sorted(cards, key=lambda card: (not card.suit, card.order % 13))
    for number, (rank, group) in enumerate(groupby(in_order, key=lambda card: card.rank)):
        alike = [*group]
        if len(alike) == sum(card.rank == rank for card in rules.pack):
            named[alike[(number + len(kind)) % len(alike)]] = plural(rank_name(rank))
        elif color := _PAIRS.get(tuple(card.suit for card in alike)):
            named |= dict.fromkeys(alike, f"{color} {plural(rank_name(rank))}")
        else:
            named |= {card: card_name(card) for card in alike}
    which = _the_first_few([*dict.fromkeys(named.values())], most=3).capitalize()
    key = "countdown" if kind == "wild" and rules.top_level > 1 else "text"
    key = "for_two" if rules.players == 2 and kind in ("skip", "reverse") else key
    text = say(f"help.effects.{kind}.{key}", suit=suit_noun(rules.suits[0]))
    return Special(kind, [*named], effect_name(kind) if rules.deck == "colors" else which, text)


def twists(rules: Rules) -> list[str]:
    """The rules, besides what cards do, that someone who knows only plain eights must be told."""
    debts = any(effect.startswith("draw") for effect in rules.card_effects.values())
    options = "countdown", *["stacking"] * debts, "several", "last_card_call", "plain_finish"
    values = rules.options
    on = [name for name in (*options, "strict_draw_four") if values[name] and rules.applies(name)]
    return [option_text(name).notes[values[name]] for name in on]


def at_a_glance(rules: Rules) -> list[str]:
    return [*twists(rules), *[option_text("draw").notes[rules.draw]] * (rules.draw != "one")]


def rule_lines(rules: Rules) -> list[str]:
    """The sentences that hold under `rules`. An option that is off goes unmentioned."""

    def notes(*options: str) -> list[str]:
        return [option_text(name).notes[rules.options[name]] for name in options]

    drawing = notes("draw", *["force_play"] * (rules.draw != "any"), "recycle")
    deal = say("help.deal", hand=rules.hand_size, cards=len(rules.cards))
    wild = special_cards(rules)[0]
    wilds = [] if rules.card_effects else [say("help.only_wilds", cards=wild.title)]
    return [*wilds, deal, *drawing, *twists(rules), *notes("tie", "match")]
