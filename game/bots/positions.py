"""Many positions at once, as arrays: the seat's own cards, and what it expects the others hold."""

from collections.abc import Sequence

import numpy as np

from ..engine import Phase, View
from .card_arrays import EFFECTS, OF_SUIT, SUIT_NUMBERS, rule_bytes, seat_bytes, stacked
from .clues import Position
from .kinds import KINDS, tally
from .network import Floats, Ints
from .reading import Reading
from .tactics import cards_to_go

POSSIBLE, LIKELY = 0, 1

_NAMED_SUIT_WEIGHT = 2.5
"""How much likelier a player is to hold a card because they named its suit."""
_DOUBT = 0.001
"""The weight left to a card that the clues rule out, in case they mislead."""


class Positions:
    """Every array has one row for each position."""

    def __init__(self, positions: Sequence[Position]) -> None:
        views = [position.view for position in positions]
        by_rules = zip(*(rule_bytes(view.rules) for view in views), strict=True)
        copies, effects, answers, self.switches, self.loud_switches = map(stacked, by_rules)
        self.effects = effects.astype(np.intp)
        self.has_effect = np.eye(len(EFFECTS), dtype=np.float32)[self.effects]
        """[position, card, effect]"""
        self.answers = answers.reshape(-1, len(EFFECTS), len(EFFECTS))
        self.hand = stacked([tally(view.hand) for view in views])
        self.unseen = copies - self.hand - stacked([tally(view.pile) for view in views])
        self.wild, self.penalty, _ = _by_seat(
            [seat_bytes(v.rules.deck, v.own_rules) for v in views]
        )
        (self.players, self.seat, self.level, self.several, self.plain_finish, self.debt,
         self.drawn, self.in_run, self.passes, self.stock, self.recycles_left, self.own_need,
         self.rival_need,
         ) = np.array([_facts(view) for view in views]).T  # fmt: skip
        self.rivals = Rivals(positions, self.unseen, self.has_effect)


class Rivals:
    """Every array has one row for each rival of each position, clockwise from the viewer."""

    def __init__(self, positions: Sequence[Position], unseen: Floats, has_effect: Floats) -> None:
        readings, by_seat, facts = [], [], []
        for at, (view, clues) in enumerate(positions):
            for seat in (*range(view.seat + 1, view.rules.players), *range(view.seat)):
                reading, own = clues.readings[seat], view.seat_rules[seat]
                readings.append(reading)
                by_seat.append(seat_bytes(view.rules.deck, own))
                facts.append((at, view.counts[seat], cards_to_go(view, seat), own.level,
                              reading.bluffs, reading.surprises, SUIT_NUMBERS[reading.named]),
                )  # fmt: skip
        owner, self.count, self.to_go, self.level, self.bluffs, self.surprises, named = np.array(
            facts
        ).T
        self.starts = np.searchsorted(owner, np.arange(len(positions)))
        """For each position, the row of its first rival."""
        wild, penalty, habit = _by_seat(by_seat)
        self.habit = habit.astype(np.intp)
        prior = unseen[owner] * (1 + (_NAMED_SUIT_WEIGHT - 1) * OF_SUIT[named])
        self.held = _expected_cards(readings, self.count, prior)
        """[rival, POSSIBLE or LIKELY, card]: how many copies the rival should hold."""
        self.plain = self.held * (1 - wild)[:, None]
        self.wilds = np.einsum("rtk,rk->rt", self.held, wild)
        self.by_effect = (self.held[:, LIKELY, None] @ has_effect[owner])[:, 0]
        self.penalty = np.einsum("rk,rk->r", self.held[:, POSSIBLE], penalty)


def _by_seat(rows: list[bytes]) -> Floats:
    return stacked(rows).reshape(len(rows), -1, KINDS).transpose(1, 0, 2)


def _expected_cards(readings: list[Reading], counts: Ints, prior: Floats) -> Floats:
    """Spread each hidden card over the unseen cards that it could be, and add up each hand."""
    sets = np.array([card for one in readings for card in one.possible + one.likely], "<u8")
    could_be = np.unpackbits(sets.view(np.uint8), bitorder="little").reshape(-1, 64)[:, :KINDS]
    weights = (could_be + np.float32(_DOUBT)) * np.repeat(prior, 2 * counts, axis=0)
    weights /= (weights @ np.ones(KINDS, np.float32) + np.float32(1e-9))[:, None]

    sizes = np.repeat(counts, 2)
    held = np.zeros((len(sizes), KINDS), np.float32)
    held[sizes > 0] = np.add.reduceat(weights, (np.cumsum(sizes) - sizes)[sizes > 0])
    return held.reshape(-1, 2, KINDS)


def _facts(view: View) -> tuple[int, ...]:
    rules, seat, scores = view.rules, view.seat, view.scores
    own_need = rival_need = 0
    if rules.counts_points:
        own_need = rules.target - scores[seat]
        rival_need = rules.target - max(scores[:seat] + scores[seat + 1 :])
    return (rules.players, seat, view.own_rules.level, rules.has_runs, rules.plain_finish,
            view.debt, view.phase is Phase.DRAWN, bool(view.run), view.passes, view.stock_count,
            view.recycles_left, own_need, rival_need)  # fmt: skip
