"""The table as each of many moves would leave it, as arrays with one row for each move."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine import CHALLENGE, DECKS, DRAW, OPTIONS, Move, Phase, View
from ..engine.legal import DRAW_FOUR
from ..engine.rules import DEBTS
from .card_arrays import EFFECTS, FOLLOWS, OF_RANK, OF_SUIT, RANKS, SAME_RANK, SUIT_NUMBERS
from .clues import Position
from .kinds import KINDS
from .positions import LIKELY, POSSIBLE, Positions

Array = NDArray[Any]

LAYS, DRAWS, PASSES, WAITS, CHALLENGES = range(5)
"""The sorts of move. Stopping a run counts as laying it down."""
SKIP, REVERSE, AGAIN, CANCEL, SWAP, ROTATE = map(
    EFFECTS.index, ("skip", "reverse", "again", "cancel", "swap", "rotate")
)

_MAX_RIVALS = len(OPTIONS["players"])
_EFFECT_NUMBERS = {effect: number for number, effect in enumerate(EFFECTS)}
_RANK_NUMBERS = {
    name: {None: RANKS} | {card.rank: card.order % RANKS for card in deck.pack}
    for name, deck in DECKS.items()
}


def chance_of_none(expected: Array, cards: Array) -> Array:
    """The chance that a hand of `cards` has none of a sort, when it should have `expected`."""
    cards = cards.astype(np.float32)
    chance: Array = np.exp(cards * np.log(np.maximum(1 - expected / np.maximum(cards, 1), 1e-6)))
    return chance


def dot(a: Array, b: Array) -> Array:
    """Row by row."""
    products: Array = np.einsum("rk,rk->r", a, b)
    return products


class Aftermath:
    """`at` says which position a row is from. A plain card is one that isn't wild."""

    def __init__(self, positions: Sequence[Position], options: Sequence[Sequence[Move]]) -> None:
        self.now = now = Positions(positions)
        self.at = at = np.repeat(np.arange(len(options)), [len(some) for some in options])
        views = [position.view for position in positions]
        facts = [_facts(view, m) for view, some in zip(views, options, strict=True) for m in some]
        (self.kind, self.suit, rank, self.debt, self.last_draw, direction, turn,
         self.stops, self.was_stopped, self.bluffs, self.doubted_suit, self.giver, self.next_count,
         self.fewest,
         ) = np.array(facts).T  # fmt: skip
        self.places = (turn - now.seat[at]) * direction % now.players[at]
        """How far round the table the turn goes. 0 keeps it."""
        self.of_rank = OF_RANK[rank]
        self.fitting = np.maximum(OF_SUIT[self.suit], self.of_rank)
        self.effects, self.penalty = now.effects[at], now.penalty[at]
        self.adds_to_debt = np.tile(np.array([e in DEBTS for e in EFFECTS], "f"), (len(at), 1))
        self._take_from_hand([*some for some in options])
        self._seat_rivals(direction)
        self.reply = self._reply_by_habit()

    def _take_from_hand(self, moves: list[Move]) -> None:
        now, at = self.now, self.at
        rows = np.array([row for row, move in enumerate(moves) for _ in move.cards], np.intp)
        cards = np.array([card.order for move in moves for card in move.cards], np.intp)
        self.hand = now.hand[at]
        self.by_effect = (now.hand[:, None] @ now.has_effect)[at, 0]
        np.subtract.at(self.hand, (rows, cards), np.float32(1))
        np.subtract.at(self.by_effect, (rows, self.effects[rows, cards]), np.float32(1))

        self.given = self.hand * (self.giver > 0)[:, None]
        if (swapped := np.flatnonzero(self.giver)).size:
            rivals = now.rivals.starts[at[swapped]] + self.giver[swapped] - 1
            self.hand[swapped] = now.rivals.held[rivals, POSSIBLE]
            self.by_effect[swapped] = now.rivals.by_effect[rivals]

        is_plain = 1 - now.wild
        self.plain, self.unseen = self.hand * is_plain[at], (now.unseen * is_plain)[at]
        self.size = self.hand.sum(axis=1).round()
        self.wilds = self.size - self.plain.sum(axis=1)
        self.leads = self.plain @ FOLLOWS
        """[row, card]: how many plain cards in the hand would fit on that card."""
        self.rank_mates = self.plain @ SAME_RANK
        self.action_cards = self.plain * (self.effects > 0)
        passes_over = (now.effects == SKIP) | (now.effects == REVERSE)
        keeps_turn = (now.effects == AGAIN) | (passes_over & (now.players == 2)[:, None])
        self.free_cards = self.plain * keeps_turn[at]

    def _seat_rivals(self, direction: Array) -> None:
        """Find the rivals who matter most, as rows of `Positions.rivals`."""
        rivals, players = self.now.rivals, self.now.players[self.at, None]

        def rival_at(places: Array) -> Array:
            rows: Array = rivals.starts[self.at, None] + places * direction[:, None] % players - 1
            return rows

        owes = (self.debt > 0) & (self.places > 0)
        self.neighbor = rival_at(np.where(owes, self.places, 1)[:, None])[:, 0]
        """The rival who owes, or else the one beside the viewer in the direction of play."""
        self.behind = rival_at(players - 1)[:, 0]
        # Whoever owes is expected to draw, which leaves the card to the seat after.
        first = (self.places + (owes | (self.stops > 0))) % players[:, 0]
        self.turns_to_wait = -first % players[:, 0]
        queue = np.arange(_MAX_RIVALS)
        in_order = rival_at((np.maximum(first, 1)[:, None] - 1 + queue) % (players - 1) + 1)
        to_go = np.where(queue < players - 1, rivals.to_go[in_order], np.inf)
        self.third_rivals_wait = to_go[:, 2:].argmin(axis=1)
        third = in_order[np.arange(len(in_order)), 2 + self.third_rivals_wait]
        self.watched = np.column_stack([in_order[:, :2], third])
        """The next two rivals to play on the card, and of the rest the nearest to winning."""
        self.seated = queue[:3] < players - 1
        self.counts = rivals.count[self.watched]
        self.held = rivals.plain[self.watched]
        fits = self.held.reshape(-1, 6, KINDS) @ self.fitting[:, :, None]
        self.lacks_plain = chance_of_none(fits.reshape(-1, 3, 2), self.counts[:, :, None])

    def _reply_by_habit(self) -> Array:
        """[row, card]: the chance that the first rival answers with that plain card."""
        holds = np.minimum(self.held[:, 0, LIKELY] * self.fitting, 0.99).ravel()
        habit = self.now.rivals.habit[self.watched[:, 0]] + KINDS * np.arange(len(self.at))[:, None]
        in_order = holds[habit]
        first = in_order / (1 - in_order) * np.cumprod(1 - in_order, axis=1)
        scale = (1 - self.lacks_plain[:, 0, LIKELY]) / (first.sum(axis=1) + 1e-6)
        reply: Array = np.empty_like(holds)
        reply[habit] = first * scale[:, None]
        return reply.reshape(-1, KINDS)


def _facts(view: View, move: Move) -> tuple[int, ...]:
    if not move.actions:
        kind = WAITS
    elif move.cards or view.run:
        kind = LAYS
    elif move.actions[0] is CHALLENGE:
        kind = CHALLENGES
    else:
        kind = DRAWS if move.actions[0] is DRAW else PASSES
    rank, last_draw = _RANK_NUMBERS[view.rules.deck][move.rank], _EFFECT_NUMBERS[move.last_draw]
    table = kind, SUIT_NUMBERS[move.suit], rank, move.debt, last_draw, move.direction, move.turn
    bluffs = (
        DRAW_FOUR in move.cards and not view.debt and any(c.suit is view.suit for c in view.hand)
    )
    doubted = SUIT_NUMBERS[
        view.open_to.challenge.suit if kind == CHALLENGES and view.open_to.challenge else None
    ]
    return (
        *table,
        move.stops,
        view.phase is Phase.STOPPED,
        bluffs,
        doubted,
        *_moved_hands(view, move),
    )


def _moved_hands(view: View, move: Move) -> tuple[int, int, int]:
    """How far clockwise the new hand comes from, and then the next and the shortest other hand."""
    if not move.givers:
        return 0, 0, 0
    seat, before = view.seat, [*view.counts]
    before[seat] -= len(move.cards)
    counts = [before[giver] for giver in move.givers]
    fewest = min(counts[:seat] + counts[seat + 1 :])
    return (move.givers[seat] - seat) % len(counts), counts[move.turn], fewest
