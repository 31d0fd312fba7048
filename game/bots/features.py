"""What the networks see: for each action, a row of numbers on the position that it leaves.

No feature names a particular suit or rank, so a lesson learned on hearts holds for clubs.
All are scaled to lie near 0..1. Changing any of them means training the networks again.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine import DECKS, DRAW, PASS, Action, play
from .clues import Position
from .network import Floats
from .positions import EFFECTS, LIKELY, MAX_RIVALS, POSSIBLE, SUIT_NUMBERS, Positions
from .tactics import answer_order

Array = NDArray[Any]

WAIT: tuple[Action | None, ...] = (None,)
"""In place of a position's actions, asks for one row on the position as it stands."""

_NONE = -1
_PLAY, _DRAW, _PASS, _WAIT = range(4)
_ACTIONS: dict[Action | None, tuple[int, int, int]] = {
    DRAW: (_DRAW, _NONE, _NONE),
    PASS: (_PASS, _NONE, _NONE),
    None: (_WAIT, _NONE, _NONE),
} | {
    play(card, suit): (
        _PLAY,
        card.order,
        SUIT_NUMBERS[play(card, suit).suit_after or deck.suits[0]],
    )
    for deck in DECKS.values()
    for card in deck.pack
    for suit in (None, *deck.suits)
}
_ACTION_NUMBERS = {action: number for number, action in enumerate(_ACTIONS)}
_ACTION_TABLE = np.array(list(_ACTIONS.values()))


def _turn_orders() -> Array:
    """[players, case]: how many rivals play before this seat, then all rivals, those ones first.

    A case is a played card's effect or, after those, how far away the seat to move is.
    """
    orders = np.zeros((MAX_RIVALS + 2, len(EFFECTS) + MAX_RIVALS + 1, MAX_RIVALS + 1), np.intp)
    for players in range(2, MAX_RIVALS + 2):
        cases = [answer_order(players, effect) for effect in EFFECTS]
        cases += [range(mover or players, players) for mover in range(players)]
        for case, sooner in enumerate(cases):
            later = [places for places in range(1, MAX_RIVALS + 1) if places not in sooner]
            orders[players, case] = [len(sooner), *(places - 1 for places in (*sooner, *later))]
    return orders


_TURN_ORDERS = _turn_orders()


def features(positions: Sequence[Position], actions: Sequence[Sequence[Action | None]]) -> Floats:
    """One row for each of each position's actions, in order. All must be from one deck."""
    rows = _Rows(Positions(positions), actions)
    groups = (rows.table(), rows.action(), rows.own_hand(), rows.rivals(), rows.next_lap())
    columns = [column for group in groups for column in group]
    singles = np.array([column for column in columns if column.ndim == 1], np.float32).T
    blocks = [column for column in columns if column.ndim == 2]
    return np.concatenate([singles, *blocks, *rows.suits()], axis=1, dtype=np.float32)


def _few(count: Array) -> Array:
    """A count, squeezed so that one or two more matters most when there are few."""
    squeezed: Array = np.log1p(count, dtype=np.float32) / 2
    return squeezed


def _chance_of_none(expected: Array, cards: Array) -> Array:
    """The chance that a hand of `cards` has none of a sort, when it should have `expected`."""
    chance: Array = np.maximum(1 - expected / np.maximum(cards, 1), 1e-6) ** cards
    return chance


def _dot(a: Array, b: Array) -> Array:
    """Row by row."""
    products: Array = np.einsum("rk,rk->r", a, b)
    return products


class _Rows:
    """Every array here has one row for each action. `at` says which position a row is from."""

    def __init__(self, now: Positions, actions: Sequence[Sequence[Action | None]]) -> None:
        self.now, self.deck = now, now.deck
        self.at = at = np.repeat(np.arange(len(actions)), [len(some) for some in actions])
        self.each = each = np.arange(len(at))
        numbers = [_ACTION_NUMBERS[action] for some in actions for action in some]
        self.kind, card, suit = _ACTION_TABLE[numbers].T
        self.plays = plays = self.kind == _PLAY

        self.top = np.where(plays, card, now.top[at])
        self.suit = np.where(plays, suit, now.suit[at])
        self.fitting = self.deck.fitting[self.top, self.suit]
        self.unseen = now.unseen[at]
        self.hand = now.hand[at]
        self.hand[each, self.top] -= plays
        self.plain = self.hand * self.deck.plain
        self.answers = self.plain @ self.deck.follows
        """[row, card]: how many plain cards in the hand would fit on that card."""
        self.effects = now.effects[at]
        self.effect = self.effects[each, self.top] * plays
        self.action_cards = self.plain * (self.effects > 0)

        turn_stays = (self.kind == _WAIT) | ((self.kind == _DRAW) & (now.debt[at] == 0))
        case = np.where(turn_stays, len(EFFECTS) + now.mover[at], self.effect)
        order = _TURN_ORDERS[now.players[at], case]
        self.turns_to_wait = order[:, 0]
        self.in_order = at[:, None], order[:, 1:]
        self.counts = now.counts[self.in_order].astype(np.float32)
        self.held = now.held[self.in_order]
        self.lacks_plain = _chance_of_none(
            np.einsum("rstk,rk->rst", self.held, self.fitting), self.counts[:, :, None]
        )
        self.reply = self._reply_by_habit()

    def _reply_by_habit(self) -> Array:
        """[row, card]: the chance that the first rival answers with that plain card."""
        holds = np.minimum(self.held[:, 0, LIKELY] * self.fitting, 0.99)
        first = holds * np.exp(np.log1p(-holds) @ self.deck.sooner)
        scale = (1 - self.lacks_plain[:, 0, LIKELY]) / (first.sum(axis=1) + 1e-6)
        reply: Array = first * scale[:, None]
        return reply

    def table(self) -> list[Array]:
        """The rules, the stock and the match."""
        now, at = self.now, self.at
        stock = np.maximum(now.unseen - now.held[:, :, POSSIBLE].sum(axis=1), 0)
        stock /= stock.sum(axis=1, keepdims=True) + 1e-6
        last_stock = now.recycles_left == 0
        shared = [
            _few(now.stock) / 2,
            now.stock == 0,
            last_stock,
            last_stock / (1 + now.stock / 4),
            now.recycles_left / 20,
            now.passes / 2,
            now.drawn,
            _few(now.debt),
            np.exp(now.own_need / -50) * (now.own_need > 0),
            np.exp(now.rival_need / -50) * (now.rival_need > 0),
            1 / np.maximum(now.counts[:, 0], 1),
            4 * stock @ self.deck.wild,
        ]
        return [np.array(shared).T[at], now.options[at], 2 * _dot(stock[at], self.fitting)]

    def action(self) -> list[Array]:
        return [
            self.kind[:, None] == np.array([_DRAW, _PASS, _WAIT]),
            self.effect[:, None] == np.arange(1, len(EFFECTS)),
            self.plays * self.deck.wild[self.top],
            self.plays * self.deck.penalty[self.top] / 20,
            self.suit != self.now.suit[self.at],
            self.turns_to_wait == 0,
            self.turns_to_wait / 2,
        ]

    def own_hand(self) -> list[Array]:
        deck, hand, plain = self.deck, self.hand, self.plain
        size, wilds = hand.sum(axis=1), hand @ deck.wild
        follow_ups = _dot(plain, self.fitting)
        of_rank = plain @ deck.same_rank
        fewest = np.where(self.counts > 0, self.counts, 99).min(axis=1)
        by_effect = [_dot(hand, self.effects == effect) for effect in range(1, len(EFFECTS))]
        return [
            size[:, None] == np.arange(1, 4),
            _few(size),
            np.tanh((size - fewest) / 4),
            wilds > 0,
            _few(wilds),
            1 / (1 + size - wilds),
            1 / (1 + size - wilds - self.action_cards.sum(axis=1)),
            _few(np.array(by_effect).T),
            _few(plain @ deck.penalty / 10),
            follow_ups > 0,
            _few(follow_ups),
            _few(_dot(self.action_cards, self.fitting)),
            _few(_dot(self.action_cards, self.answers - 1)),
            _few(of_rank[self.each, self.top]),
            _few(_dot(plain, of_rank > 1)),
            _few(_dot(plain, self.answers == 1)),  # cards that nothing else in the hand leads to
            (plain @ deck.suit > 0).sum(axis=1) / 4,
        ]

    def rivals(self) -> list[Array]:
        """Three columns each, for the rivals in the order that they will play."""
        now, deck, counts = self.now, self.deck, self.counts
        seated = counts > 0
        wilds = (now.held @ deck.wild)[self.in_order]
        lacks_wild = _chance_of_none(wilds, counts[:, :, None])
        stuck = lacks_wild * self.lacks_plain
        penalty = (now.held[:, :, POSSIBLE] @ deck.penalty)[self.in_order]
        of_rank = np.einsum("rsk,rk->rs", self.held[:, :, LIKELY], deck.same_rank[self.top])
        per_card = 1 / np.maximum(counts, 1)
        columns = [
            _few(counts),
            per_card,
            counts == 2,
            self.lacks_plain[:, :, POSSIBLE],
            self.lacks_plain[:, :, LIKELY],
            lacks_wild[:, :, LIKELY],
            (1 - stuck[:, :, POSSIBLE]) * per_card,
            (1 - stuck[:, :, LIKELY]) * per_card,
            _chance_of_none(of_rank, counts),
            np.tanh((penalty - (self.hand @ deck.penalty)[:, None]) / 40),
            _few(now.surprises[self.in_order]),
        ]
        return [
            *(column * seated for column in columns),
            _few(penalty.sum(axis=1) / 20),
            _few(now.bluffs[self.in_order][:, 0]),
        ]

    def next_lap(self) -> list[Array]:
        """Whether the hand can answer what comes back, and leave the first rival stuck."""
        deck, plain, unseen = self.deck, self.plain, self.unseen
        covered = np.minimum(self.answers, 1)
        possible = self.held[:, 0, POSSIBLE] * self.fitting
        likely = self.held[:, 0, LIKELY]
        stuck_on = _chance_of_none(likely @ deck.follows, self.counts[:, :1]) * (plain > 0)
        openings = unseen @ deck.follows / (unseen.sum(axis=1, keepdims=True) + 1)
        cards = plain.sum(axis=1) + 1e-6
        chances_to_play = self.reply @ deck.follows.T
        return [
            _dot(self.reply, covered),
            _dot(self.reply, self.answers > 1),
            _dot(self.reply, self.effects > 0),
            _dot(possible, covered) / (possible.sum(axis=1) + 1e-3),
            _dot(unseen, covered) / (unseen @ deck.plain + 1e-3),
            _dot(likely, covered) / (likely @ deck.plain + 1e-3),
            4 * _dot(plain, openings) / cards,
            _dot(plain, stuck_on) / cards,
            stuck_on.max(axis=1),
            (stuck_on * self.fitting).max(axis=1),
            (stuck_on * chances_to_play).max(axis=1),
            _few(_dot(plain, stuck_on)),
            _few(_dot(unseen, deck.same_rank[self.top])),
        ]

    def suits(self) -> list[Array]:
        """Four columns each: the suit in play, then the others from this hand's longest down."""
        deck, plain = self.deck, self.plain
        own = plain @ deck.suit
        of_rank = plain @ deck.same_rank
        rival = self.held[:, 0, LIKELY] @ deck.suit
        measures = np.array(
            [
                _few(own),
                own > 0,
                _few(self.action_cards @ deck.suit),
                _few(plain * (of_rank > 1) @ deck.suit),
                _few(self.unseen @ deck.suit),
                _few(self.unseen * (of_rank > 0) @ deck.suit),
                _few(rival),
                _chance_of_none(self.held[:, 0, POSSIBLE] @ deck.suit, self.counts[:, :1]),
                self.reply @ deck.suit,
            ]
        )
        priority = own + rival / 100
        priority[self.each, self.suit] = np.inf
        order = np.argsort(-priority, axis=1, kind="stable")
        return list(measures[:, self.each[:, None], order])
