"""Many positions at once, as arrays: the seat's own cards, and what it expects the others hold."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

import numpy as np

from ..engine import DECKS, Phase, Rules, View
from ..engine.rules import Effect
from .clues import Position, Reading, tally
from .deck_arrays import deck_arrays
from .network import Floats
from .tactics import seat_at

MAX_RIVALS = 3
EFFECTS: tuple[Effect | None, ...] = (None, *get_args(Effect))
SUIT_NUMBERS = {suit: n for deck in DECKS.values() for n, suit in enumerate(deck.suits)}
POSSIBLE, LIKELY = 0, 1

_NAMED_SUIT_WEIGHT = 2.5
"""How much likelier a player is to hold a card because they named its suit."""
_DOUBT = 0.001
"""The weight left to a card that the clues rule out, in case they mislead."""
_NOBODY = Reading((), ())
_NO_SUIT = 4
_NAMED = SUIT_NUMBERS | {None: _NO_SUIT}


class Positions:
    """Positions from one deck. Rivals are in playing order, padded with empty hands to three."""

    def __init__(self, positions: Sequence[Position]) -> None:
        views = [position.view for position in positions]
        name, size = views[0].rules.deck, len(views)
        self.deck = deck_arrays(name)

        def stacked(rows: list[bytes]) -> Floats:
            return np.frombuffer(b"".join(rows), np.uint8).reshape(size, -1).astype(np.float32)

        self.hand = stacked([tally(name, view.hand) for view in views])
        pile = stacked([tally(name, view.pile) for view in views])
        self.unseen = self.deck.copies - self.hand - pile
        rules = stacked([_rule_bytes(view.rules) for view in views])
        self.effects = rules[:, : len(self.deck.copies)].astype(np.intp)
        """[position, card]: its place in EFFECTS."""
        self.options = rules[:, len(self.deck.copies) :]

        facts = np.array([_facts(view) for view in views]).T
        (self.players, self.top, self.suit, self.mover, self.debt, self.drawn,
         self.passes, self.stock, self.recycles_left, self.own_need, self.rival_need,
         ) = facts  # fmt: skip

        rivals = [reading for position in positions for reading in _rivals(position)]
        self.counts, self.bluffs, self.surprises, named = np.array(
            [(len(r.possible), r.bluffs, r.surprises, _NAMED[r.named]) for r in rivals]
        ).T.reshape(4, size, MAX_RIVALS)
        self.held = self._expected_cards(rivals, named.ravel().tolist())
        """[position, rival, POSSIBLE or LIKELY, card]: how many copies the rival should hold."""

    def _expected_cards(self, rivals: list[Reading], named: list[int]) -> Floats:
        """Spread each hidden card over the unseen cards that it could be, and add up each hand."""
        kinds = len(self.deck.copies)
        counts = self.counts.ravel()
        owner = np.repeat(np.arange(len(rivals)), 2 * counts)
        sets = np.array([card for r in rivals for card in r.possible + r.likely], "<u8")
        could_be = np.unpackbits(sets.view(np.uint8), bitorder="little").reshape(-1, 64)[:, :kinds]

        favor = np.ones((_NO_SUIT + 1, kinds), np.float32)
        favor[:_NO_SUIT] += (_NAMED_SUIT_WEIGHT - 1) * self.deck.suit.T
        prior = np.repeat(self.unseen, MAX_RIVALS, axis=0) * favor[named]
        weights = (could_be + np.float32(_DOUBT)) * prior[owner]
        weights /= weights.sum(axis=1, keepdims=True) + np.float32(1e-9)

        sizes = np.repeat(counts, 2)
        held = np.zeros((len(sizes), kinds), np.float32)
        held[sizes > 0] = np.add.reduceat(weights, (np.cumsum(sizes) - sizes)[sizes > 0])
        return held.reshape(-1, MAX_RIVALS, 2, kinds)


def _rivals(position: Position) -> list[Reading]:
    view, clues = position
    players = view.rules.players
    seated = [clues.readings[seat_at(view, places)] for places in range(1, players)]
    return seated + [_NOBODY] * (MAX_RIVALS + 1 - players)


def _facts(view: View) -> tuple[int, ...]:
    rules, seat, scores = view.rules, view.seat, view.scores
    own_need = rival_need = 0
    if rules.counts_points:
        own_need = rules.target - scores[seat]
        rival_need = rules.target - max(scores[:seat] + scores[seat + 1 :])
    mover = (view.turn - seat) * view.direction % rules.players
    drawn = view.phase is Phase.DRAWN
    return (rules.players, view.top.order, SUIT_NUMBERS[view.suit], mover, view.debt, drawn,
            view.passes, view.stock_count, view.recycles_left, own_need, rival_need)  # fmt: skip


@lru_cache(maxsize=1024)
def _rule_bytes(rules: Rules) -> bytes:
    """Each card's effect, then the options that bear on play, as switches."""
    effects = [EFFECTS.index(rules.card_effects.get(card)) for card in DECKS[rules.deck].pack]
    switches = [
        rules.players == 2,
        rules.players == 4,
        rules.draw == "until_playable",
        rules.draw == "any",
        rules.force_play,
        rules.stacking,
        rules.strict_draw_four,
        rules.twos_draw,
        rules.counts_points,
    ]
    return bytes(effects + switches)
