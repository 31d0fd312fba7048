"""How a set of rules differs from the game that it started as."""

import unicodedata
from collections.abc import Iterable
from typing import Literal

from ...engine import GAMES, Card, Effect, Rules
from ...engine.cards import FRENCH_CARDS
from ...engine.rules import EFFECT_TABLES, OptionValue

GameName = Literal[
    "standard",
    "classic",
    "race",
    "colors",
    "countdown",
    "mau_mau",
    "switch",
    "pesten",
    "prsi",
    "party",
]

SIGNATURE_CARDS = {
    "standard": "7D 8C QH",
    "classic": "QS JH 8D",
    "race": "KD AS 8H",
    "colors": "+2B 5R wild",
    "countdown": "8H QS 2D",
    "mau_mau": "7C JD 8S",
    "switch": "JS JH AC",
    "pesten": "7H joker KS",
    "prsi": "AS QH 7C",
    "party": "7G 0R wild+4",
}
"""The three that stand for each game."""

TABLE_OPTIONS = ("players", "match")
"""These say who plays and for how long, and leave the game itself as it is."""


def parse_game(text: str) -> str:
    """
    >>> parse_game(" Mau-Mau"), parse_game("MAUMAU")
    ('mau_mau', 'mau_mau')
    >>> parse_game("Prší")
    'prsi'
    """
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.lower())))
    return next((game for game in GAMES if game.replace("_", "") == letters), text)


def differences(game: str, rules: Rules) -> dict[str, OptionValue]:
    """The options that turn the game into `rules`."""
    usual = GAMES[game].options
    return {name: value for name, value in rules.options.items() if value != usual[name]}


def house_rules(game: str, rules: Rules) -> list[str]:
    """The options in which play under `rules` really differs from the game's."""
    changed = [name for name in differences(game, rules) if rules.applies(name)]
    tables = {name: getattr(GAMES[game], name) for name in EFFECT_TABLES}
    has_usual_effects = rules.card_effects == rules.with_options(**tables).card_effects
    same = (*TABLE_OPTIONS, *EFFECT_TABLES) if has_usual_effects else TABLE_OPTIONS
    return [name for name in changed if name not in same]


def with_effect(rules: Rules, cards: Iterable[Card], effect: Effect | None) -> dict[str, Effect]:
    """The deck's table of effects, with these cards' changed. A rank that agrees has one entry."""
    if rules.effects_option == "color_effects":
        by_rank = {**rules.color_effects, **{card.rank: effect for card in cards}}
        return {rank: does for rank, does in by_rank.items() if does}
    effects = rules.effects
    by_card = {card: effects.get(str(card)) or effects.get(card.rank) for card in FRENCH_CARDS}
    by_card |= dict.fromkeys(cards, effect)
    mixed = {
        a.rank for a in by_card for b in by_card if a.rank == b.rank and by_card[a] != by_card[b]
    }
    return {str(c) if c.rank in mixed else c.rank: does for c, does in by_card.items() if does}
