"""What the networks see: for each move, a row of numbers on the position that it leaves.

No feature names a particular suit or rank, so a lesson learned on hearts holds for clubs.
All are scaled to lie near 0..1. Changing any of them means training the networks again.
"""

from collections.abc import Sequence

import numpy as np

from ..engine import Move
from .aftermath import (
    CANCEL,
    CHALLENGES,
    DRAWS,
    LAYS,
    PASSES,
    ROTATE,
    SKIP,
    SWAP,
    WAITS,
    Aftermath,
    Array,
    chance_of_none,
    dot,
)
from .card_arrays import BY_RANK, BY_SORT, BY_SUIT, FOLLOWS, NEIGHBORS, OF_SUIT
from .clues import Position
from .network import Floats
from .positions import LIKELY, POSSIBLE


def features(positions: Sequence[Position], options: Sequence[Sequence[Move]]) -> Floats:
    """One row for each of each position's moves, in order."""
    after = Aftermath(positions, options)
    groups = (_table, _turn, _debts, _own_hand, _way_out, _race, _rivals, _next_lap, _suits)
    columns = [*group(after) for group in groups]
    singles = np.array([column for column in columns if column.ndim == 1], np.float32).T
    blocks = [column for column in columns if column.ndim == 2]
    loud = [*_moving_hands(after), *_bluffs(after), *_skips_and_steps(after)]
    blocks += np.array(loud, np.float32).T, after.now.loud_switches[after.at]
    return np.concatenate([singles, *blocks], axis=1, dtype=np.float32)


def _few(count: Array) -> Array:
    """A count, squeezed so that one or two more matters most when there are few."""
    squeezed: Array = np.log1p(count, dtype=np.float32) / 2
    return squeezed


def _table(after: Aftermath) -> list[Array]:
    """The rules, the stock and the match."""
    now, at, rivals = after.now, after.at, after.now.rivals
    stock = np.maximum(now.unseen - np.add.reduceat(rivals.held[:, POSSIBLE], rivals.starts), 0)
    stock /= stock.sum(axis=1, keepdims=True) + 1e-6
    last_stock = now.recycles_left == 0
    shared = [
        2 / now.players,
        _few(now.stock) / 2,
        now.stock == 0,
        last_stock,
        last_stock / (1 + now.stock / 4),
        now.recycles_left / 20,
        np.exp(now.own_need / -50) * (now.own_need > 0),
        np.exp(now.rival_need / -50) * (now.rival_need > 0),
        4 * dot(stock, now.wild),
        _few(np.add.reduceat(rivals.penalty, rivals.starts) / 20),
    ]
    plain_stock = (stock * (1 - now.wild))[at]
    return [np.array(shared).T[at], now.switches[at], 2 * dot(plain_stock, after.fitting)]


def _turn(after: Aftermath) -> list[Array]:
    """What sort of move it is, and who plays next.

    A run gets the same row at each of its cards, so that Expert doesn't change its mind halfway.
    """
    now, at = after.now, after.at
    return [
        after.kind[:, None] == np.array([DRAWS, PASSES, WAITS]),
        (after.kind != LAYS) * now.drawn[at],
        (after.kind != LAYS) * now.passes[at] / now.players[at],
        (after.kind == WAITS) * now.in_run[at],
        ~after.of_rank.any(axis=1),
        after.places == 0,
        after.places > 1,
        after.turns_to_wait == 0,
        after.turns_to_wait == 1,
        after.turns_to_wait / (now.players[at] - 1),
    ]


def _debts(after: Aftermath) -> list[Array]:
    """What is taken or owed, and who could pass it on."""
    now, at, rivals = after.now, after.at, after.now.rivals
    owed, answers = after.debt > 0, now.answers[at, after.last_draw]
    own_answers = dot(after.by_effect, answers)
    neighbor, behind = rivals.by_effect[after.neighbor], rivals.by_effect[after.behind]
    takes_it = chance_of_none(dot(neighbor, answers), rivals.count[after.neighbor])
    attacks = dot(behind, after.adds_to_debt)
    return [
        _few((after.kind == DRAWS) * now.debt[at]),
        owed,
        _few(after.debt),
        owed * takes_it,
        _few(after.debt) * takes_it,
        owed * (own_answers > 0),
        owed * _few(own_answers),
        _few(after.debt) * (1 - takes_it) * (own_answers == 0),
        owed * chance_of_none(dot(behind, answers), rivals.count[after.behind]),
        chance_of_none(attacks, rivals.count[after.behind]),
        _few(neighbor[:, CANCEL]),
        _few(dot(neighbor, after.adds_to_debt)),
        _few(neighbor[:, 1:].sum(axis=1)),
    ]


def _own_hand(after: Aftermath) -> list[Array]:
    plain, size, wilds = after.plain, after.size, after.wilds
    follow_ups = dot(plain, after.fitting)
    return [
        size[:, None] == np.arange(4),
        _few(size),
        wilds > 0,
        _few(wilds),
        1 / (1 + size - wilds),
        _few(after.by_effect @ BY_SORT),
        _few(dot(plain, after.penalty) / 10),
        follow_ups > 0,
        _few(follow_ups),
        _few(dot(after.action_cards, after.fitting)),
        _few(dot(after.action_cards, after.leads - 1)),
        _few(dot(plain, after.of_rank)),
        _few(dot(plain, after.rank_mates > 1)),
        _few(dot(plain, after.leads == 1)),  # cards that nothing else in the hand leads to
        (plain @ BY_SUIT > 0).sum(axis=1) / 4,
    ]


def _way_out(after: Aftermath) -> list[Array]:
    """How few turns the hand could take, given runs, free turns and a plain finish."""
    now, at, free = after.now, after.at, after.free_cards
    ordinary = after.plain.sum(axis=1) - after.action_cards.sum(axis=1)
    by_rank = (after.plain - free) @ BY_RANK
    several = now.several[at]
    turns = np.where(several, (by_rank > 0).sum(axis=1), by_rank.sum(axis=1)) + after.wilds
    must_end_plain = now.plain_finish[at] * (now.level[at] == 1)
    linked = free * (after.leads > after.plain)
    return [
        1 / (1 + ordinary),
        must_end_plain * (ordinary == 0),
        must_end_plain * (ordinary == 1),
        _few(turns),
        turns <= 1,
        turns == 2,
        _few(dot(free, after.fitting)),
        _few(linked.sum(axis=1)),
        _few(dot(linked, after.fitting)),
        several * _few((after.plain * after.fitting * after.rank_mates).max(axis=1)),
    ]


def _race(after: Aftermath) -> list[Array]:
    """How near each seat is to winning."""
    rivals, level = after.now.rivals, after.now.level[after.at]
    to_go = after.size + level * (level - 1) / 2
    fewest = np.minimum.reduceat(rivals.to_go, rivals.starts)[after.at]
    mean = (np.add.reduceat(rivals.to_go, rivals.starts) / (after.now.players - 1))[after.at]
    beside = rivals.to_go[np.array([after.neighbor, after.behind]).T]
    return [
        _few(level - 1),
        np.tanh((to_go - fewest) / 4),
        np.tanh((to_go - fewest) / 12),
        np.tanh((to_go - mean) / 8),
        1 / np.maximum(fewest, 1),
        1 / np.maximum(beside, 1),
        np.tanh((beside - fewest[:, None]) / 4),
        1 / np.maximum(rivals.count[after.neighbor], 1),
        after.third_rivals_wait / 6,
    ]


def _rivals(after: Aftermath) -> list[Array]:
    """Three columns each, for the rivals that `Aftermath.watched` names."""
    rivals, watched, counts = after.now.rivals, after.watched, after.counts
    lacks_wild = chance_of_none(rivals.wilds[watched], counts[:, :, None])
    stuck = lacks_wild * after.lacks_plain
    of_rank = np.einsum("rsk,rk->rs", after.held[:, :, LIKELY], after.of_rank)
    own_penalty = dot(after.hand, after.penalty)[:, None]
    per_card = 1 / np.maximum(counts, 1)
    columns = [
        _few(counts),
        per_card,
        counts == 2,
        np.tanh((rivals.level[watched] - after.now.level[after.at, None]) / 2),
        after.lacks_plain[:, :, POSSIBLE],
        after.lacks_plain[:, :, LIKELY],
        lacks_wild[:, :, LIKELY],
        (1 - stuck[:, :, POSSIBLE]) * per_card,
        (1 - stuck[:, :, LIKELY]) * per_card,
        chance_of_none(of_rank, counts),
        np.tanh((rivals.penalty[watched] - own_penalty) / 40),
        _few(rivals.surprises[watched]),
    ]
    return [*(column * after.seated for column in columns), _few(rivals.bluffs[watched[:, 0]])]


def _next_lap(after: Aftermath) -> list[Array]:
    """Whether the hand can answer what comes back, and leave the first rival stuck."""
    plain, unseen, reply = after.plain, after.unseen, after.reply
    covered = np.minimum(after.leads, 1)
    possible = after.held[:, 0, POSSIBLE] * after.fitting
    likely = after.held[:, 0, LIKELY]
    stuck_on = chance_of_none(likely @ FOLLOWS, after.counts[:, :1]) * (plain > 0)
    all_unseen = unseen.sum(axis=1)
    cards = plain.sum(axis=1) + 1e-6
    return [
        dot(reply, covered),
        dot(reply, after.leads > 1),
        dot(reply, after.effects > 0),
        dot(possible, covered) / (possible.sum(axis=1) + 1e-3),
        dot(unseen, covered) / (all_unseen + 1e-3),
        dot(likely, covered) / (likely.sum(axis=1) + 1e-3),
        4 * dot(plain, unseen @ FOLLOWS) / (all_unseen + 1) / cards,
        dot(plain, stuck_on) / cards,
        stuck_on.max(axis=1),
        (stuck_on * after.fitting).max(axis=1),
        (stuck_on * (reply @ FOLLOWS)).max(axis=1),
        _few(dot(plain, stuck_on)),
        _few(dot(unseen, after.of_rank)),
    ]


def _suits(after: Aftermath) -> list[Array]:
    """Four columns each: the suit in play, then the others from this hand's longest down."""
    plain, each = after.plain, np.arange(len(after.at))
    own, rival = plain @ BY_SUIT, after.held[:, 0, LIKELY] @ BY_SUIT
    measures = np.array(
        [
            _few(own),
            own > 0,
            _few(after.action_cards @ BY_SUIT),
            _few(plain * (after.rank_mates > 1) @ BY_SUIT),
            _few(after.unseen @ BY_SUIT),
            _few(after.unseen * (after.rank_mates > 0) @ BY_SUIT),
            _few(rival),
            chance_of_none(after.held[:, 0, POSSIBLE] @ BY_SUIT, after.counts[:, :1]),
            after.reply @ BY_SUIT,
        ]
    )
    # Rounded, or the last digits of two equal sums would decide, and differently in each batch.
    priority = own + rival.round(3) / 100
    priority[each, after.suit] = np.inf
    order = np.argsort(-priority, axis=1, kind="stable")
    return list(measures[:, each[:, None], order])


def _moving_hands(after: Aftermath) -> list[Array]:
    """After a swap the other features tell of the hand that comes, as far as it is known."""
    rivals, moved, given = after.now.rivals, after.giver > 0, after.given.sum(axis=1)
    movers = after.by_effect[:, SWAP] + after.by_effect[:, ROTATE]
    theirs = rivals.by_effect[:, SWAP] + rivals.by_effect[:, ROTATE]
    fewest = np.where(
        moved, after.fewest, np.minimum.reduceat(rivals.count, rivals.starts)[after.at]
    )
    return [
        moved,
        moved * np.tanh((given - after.size) / 3),
        moved / np.maximum(given, 1),
        _few(given),
        _few(dot(after.given, after.now.wild[after.at])),
        _few(dot(after.given, after.fitting)),
        moved / np.maximum(after.next_count, 1),
        moved / np.maximum(after.fewest, 1),
        _few(after.by_effect[:, SWAP]),
        _few(after.by_effect[:, ROTATE]),
        np.minimum(movers, 1) * np.tanh((after.size - fewest) / 3),
        np.minimum(movers, 1) / np.maximum(after.size, 1),
        _few(theirs[after.watched[:, 0]]),
    ]


def _bluffs(after: Aftermath) -> list[Array]:
    """Whether the move is one, and how likely the one that it challenges is."""
    rivals, behind, challenges = after.now.rivals, after.behind, after.kind == CHALLENGES
    held = np.einsum("rtk,rk->tr", rivals.held[behind], OF_SUIT[after.doubted_suit])
    return [
        after.bluffs,
        challenges,
        *(1 - chance_of_none(held, rivals.count[behind])),
        challenges * _few(rivals.surprises[behind]),
    ]


def _skips_and_steps(after: Aftermath) -> list[Array]:
    """Answering a skip, sequences, and a second copy to jump in with."""
    rivals, plain = after.now.rivals, after.plain
    skips = rivals.by_effect[after.neighbor, SKIP]
    steps = plain * (plain @ NEIGHBORS > 0)
    links = plain @ NEIGHBORS + after.rank_mates - 1
    return [
        after.stops,
        after.was_stopped,
        after.stops * chance_of_none(skips, rivals.count[after.neighbor]),
        after.stops * (after.by_effect[:, SKIP] > 0),
        _few(steps.sum(axis=1)),
        _few(dot(steps, after.fitting)),
        _few(dot(plain, links < 0.5)),  # cards that must go alone
        _few(dot(plain, links > 1.5)),
        _few(dot(plain, plain > 1.5)),
        dot(plain, after.of_rank * OF_SUIT[after.suit]) > 0.5,
    ]
