"""Cards and rules as arrays, indexed by each kind's `order`, so a question is a matrix product.

Every deck fits one layout: four suits of thirteen ranks, and then the cards with no suit.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, get_args

import numpy as np

from ..engine import DECKS, Effect, Rules, SeatRules
from ..engine.cards import FRENCH_CARDS, are_neighbors
from .kinds import KINDS, tally
from .network import Floats
from .normal import costliest_first

SUITS, RANKS = 4, 13
SUIT_NUMBERS = {None: SUITS} | {s: n for deck in DECKS.values() for n, s in enumerate(deck.suits)}
EFFECTS: tuple[Effect | None, ...] = (None, *get_args(Effect))

_SORTS_OF_EFFECT = (
    ("skip",),
    ("reverse",),
    ("again",),
    ("draw1", "draw2"),
    ("draw3", "draw4"),
    ("draw5",),
    ("cancel",),
)
BY_SORT = np.array([[effect in sort for sort in _SORTS_OF_EFFECT] for effect in EFFECTS], "f")
"""[effect, sort]. The networks see these sorts, so a new effect leaves their inputs as they are."""

_SUITED = np.arange(KINDS) < SUITS * RANKS
OF_SUIT = ((np.arange(KINDS) // RANKS == np.arange(SUITS + 1)[:, None]) & _SUITED).astype("f")
"""[suit, card]. The last row, for no suit, is empty."""
OF_RANK = ((np.arange(KINDS) % RANKS == np.arange(RANKS + 1)[:, None]) & _SUITED).astype("f")
"""[rank, card]. The last row, for no rank, is empty."""
BY_SUIT, BY_RANK = OF_SUIT[:SUITS].T.copy(), OF_RANK[:RANKS].T.copy()
SAME_RANK = BY_RANK @ BY_RANK.T
NEIGHBORS = np.array([[are_neighbors(a, b) for b in FRENCH_CARDS] for a in FRENCH_CARDS], "f")
NEIGHBORS = np.pad(NEIGHBORS, (0, KINDS - len(FRENCH_CARDS)))
"""[card, card]. Colors' numbers lie in the same order, so it does for them too, roughly."""
FOLLOWS = np.maximum(BY_SUIT @ BY_SUIT.T, SAME_RANK)
"""[card, card]: whether they share a suit or a rank."""


class RuleBytes(NamedTuple):
    """What the features need of the rules. Bytes are the quickest to stack into an array."""

    copies: bytes
    effects: bytes
    """For each card, its effect's place in EFFECTS."""
    answers: bytes
    """For each last draw card's effect, and each effect: whether it may be played on the debt."""
    switches: bytes
    """The options that bear on play."""
    loud_switches: bytes


@lru_cache(maxsize=2048)
def rule_bytes(rules: Rules) -> RuleBytes:
    effects = bytearray(KINDS)
    for card, effect in rules.card_effects.items():
        effects[card.order] = EFFECTS.index(effect)
    answers = [rules.answers_a_debt(effect, last) for last in EFFECTS for effect in EFFECTS]
    switches = [
        rules.players == 2,
        rules.players == 3,
        rules.draw == "until_playable",
        rules.draw == "any",
        rules.force_play,
        bool(rules.stacking),
        rules.stacking == "mixed",
        rules.has_runs,
        rules.plain_finish,
        rules.strict_draw_four is True and rules.applies("strict_draw_four"),
        rules.top_level > 1,
        rules.counts_points,
        rules.deck == "colors",
        rules.deck == "short",
        rules.packs > 1,
        bool(rules.card_effects),
    ]
    loud_switches = [
        rules.draw == "by_choice",
        rules.draw_ends_turn,
        rules.play_after_debt,
        rules.answer_skips,
        not rules.wild_on_wild,
        rules.jump_in,
        rules.several == "sequences",
        rules.strict_draw_four == "challenge" and rules.applies("strict_draw_four"),
    ]
    return RuleBytes(
        tally(rules.cards), bytes(effects), *map(bytes, (answers, switches, loud_switches))
    )


@cache
def seat_bytes(deck: str, own: SeatRules) -> bytes:
    """Three rows of a byte for each card: whether it is wild, its penalty, and Normal's order."""
    wild, penalty = bytearray(KINDS), bytearray(KINDS)
    for card in DECKS[deck].pack:
        wild[card.order], penalty[card.order] = own.is_wild(card), own.penalty(card)
    habit = [card.order for card in sorted(DECKS[deck].pack, key=lambda c: costliest_first(own, c))]
    absent = [order for order in range(KINDS) if order not in habit]
    return bytes(wild + penalty) + bytes(habit + absent)


def stacked(rows: Sequence[bytes]) -> Floats:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1).astype(np.float32)
