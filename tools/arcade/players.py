"""Ways to take a turn at a chain table, from the most careless to the most careful."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.engine import DRAW, PASS, Action, Card, Rules, Suit, View, deal, view
from game.engine.actions import trade
from game.engine.cards import FRENCH_SUITS
from game.engine.chain_moves import (
    answers,
    chain_actions,
    chain_table,
    counted,
    may_follow,
    next_trade_is_free,
    stings,
)
from game.engine.chains.parts import HOST, PLAYER
from game.play.table.sorting import sorted_hand

Cards = tuple[Card, ...]
Turn = tuple[Action, ...]
Player = Callable[[View, Random], Turn]

_SCORED = 10
"""Of the longest chains. So are those that end on each card, or have a shape that pays."""
_SAMPLE_HANDS = 8
_FITS = 0.36
"""The chance that a hidden card fits."""


class Option(NamedTuple):
    cards: Cards
    score: int


@lru_cache(maxsize=4)
def _links(rules: Rules) -> Callable[[Card, Card], bool]:
    assert rules.chains
    return cache(partial(rules.chains.links, rules.seat_rules()))


def chains(seen: View) -> list[Cards]:
    """One order for each set of cards and last card, the longest first."""
    hand = seen.hand
    links = _links(seen.rules)
    following = [[n for n, b in enumerate(hand) if links(a, b)] for a in hand]
    level: dict[tuple[int, int], Cards] = {
        (1 << n, n): (card,) for n, card in enumerate(hand) if may_follow(seen, (), card)
    }
    found: list[Cards] = []
    for _ in range(chain_table(seen)[0].terms.longest_chain):
        found += level.values()
        level = {
            (used | 1 << n, n): (*cards, hand[n])
            for (used, last), cards in level.items()
            for n in following[last]
            if not used >> n & 1
        }
    return found[::-1]


def options(seen: View) -> list[Option]:
    every = chains(seen)
    by_last_card = {cards[-1]: cards for cards in reversed(every)}
    is_wild = seen.own_rules.is_wild
    shapes = (
        (cards for cards in every if len(cards) == 3),
        (cards for cards in every if not any(map(is_wild, cards))),
        (cards for cards in every if len({c.suit for c in cards if not is_wild(c)}) == 1),
    )
    shaped = (*islice(shape, 2) for shape in shapes)
    chosen = dict.fromkeys((*every[:_SCORED], *by_last_card.values(), *shaped))
    return [Option(cards, counted(seen, cards, seen.counts[HOST])[-1].score) for cards in chosen]


def _with_a_suit(seen: View, cards: Cards) -> Turn:
    """A last wild names the suit of which most cards are left."""
    left = [card.suit for card in seen.hand if card not in cards]
    named = max(FRENCH_SUITS, key=left.count) if seen.own_rules.is_wild(cards[-1]) else None
    return chain_actions(cards, named)


def _stuck(seen: View) -> Turn:
    return (DRAW,) if DRAW in seen.legal else (PASS,)


def _greedily(seen: View, hand: list[Card]) -> Turn:
    laid: list[Card] = []
    while card := next((card for card in hand if may_follow(seen, laid, card)), None):
        hand.remove(card)
        laid.append(card)
    return _with_a_suit(seen, tuple(laid)) if laid else _stuck(seen)


def enter_alone(seen: View, random: Random) -> Turn:
    return _greedily(seen, [*sorted_hand(seen.hand, "suit", seen.rules, seen.own_rules)])


def careless(seen: View, random: Random) -> Turn:
    return _greedily(seen, random.sample(seen.hand, len(seen.hand)))


def top_scoring(seen: View, random: Random) -> Turn:
    found = options(seen)
    return _with_a_suit(seen, max(found, key=lambda o: o.score).cards) if found else _stuck(seen)


def looking_ahead(seen: View, random: Random) -> Turn:
    """Weighs a chain's score with its hold-up and the cards that it keeps, and trades."""
    table, progress = chain_table(seen)
    found, usual = options(seen), _usual_score(seen.rules)
    best = max(found, key=lambda option: option.score, default=Option((), 0))
    if progress.score + best.score >= table.target:
        return _with_a_suit(seen, best.cards)
    if used := _trick(seen, best, usual):
        return used
    ways = [(option, named) for option in found for named in _names(seen, option.cards[-1])]
    worths = [_worth(seen, option, named, usual) for option, named in ways]
    unwanted = _unwanted(seen)
    may_trade = unwanted and trade(unwanted[0]) in seen.legal
    if may_trade and max(worths, default=-usual) < _worth_of_a_trade(seen, unwanted, usual):
        return *map(trade, unwanted), DRAW
    if not ways:
        return _stuck(seen)
    option, named = ways[worths.index(max(worths))]
    return chain_actions(option.cards, named)


def _names(seen: View, last: Card) -> tuple[Suit | None, ...]:
    return FRENCH_SUITS if seen.own_rules.is_wild(last) else (None,)


@lru_cache(maxsize=4)
def _usual_score(rules: Rules) -> float:
    """Of the best chain in a fresh hand: a player's feel for what their charms are good for."""
    hands = (view(deal(rules.of_seat(None), seed), PLAYER) for seed in range(_SAMPLE_HANDS))
    scores = [max((option.score for option in options(seen)), default=0) for seen in hands]
    return max(1, fmean(score**0.5 for score in scores) ** 2)


def _chance_of_a_hold_up(seen: View, last: Card, named: Suit | None) -> float:
    shown = seen.exposed[HOST]
    if stings(seen, last):
        return 1
    if answers(seen, last, named, shown):
        return 0
    return (1 - _FITS) ** (seen.counts[HOST] - len(shown))


def _groups(seen: View, cards: list[Card]) -> Iterator[list[Card]]:
    """Of the cards that hang together without a wild."""
    links, left = _links(seen.rules), [card for card in cards if not seen.own_rules.is_wild(card)]
    while left:
        group = [left.pop()]
        for card in group:
            group += (near := [b for b in left if links(card, b)])
            left = [b for b in left if b not in near]
        yield group


def _promise(seen: View, kept: list[Card]) -> float:
    """Of the next hand, in usual scores."""
    wilds = sum(map(seen.own_rules.is_wild, kept))
    sizes = sorted(map(len, _groups(seen, kept)), reverse=True)
    linked = wilds + sum(sizes[: wilds + 1])
    fresh = chain_table(seen)[0].terms.hand - len(kept)
    return (linked + 0.45 * fresh + 0.5 * wilds) ** 2 / 20


def _danger(seen: View) -> float:
    """What it is worth to keep the host from playing a card."""
    table, progress = chain_table(seen)
    pressed = seen.counts[HOST] < progress.turns_left
    return 0.05 * (table.target - progress.score) / seen.counts[HOST] ** 2 if pressed else 0


def _worth(seen: View, option: Option, named: Suit | None, usual: float) -> float:
    table, progress = chain_table(seen)
    if progress.turns_left == 1:
        return option.score
    kept = [*(Counter(seen.hand) - Counter(option.cards)).elements()]
    held_up = _chance_of_a_hold_up(seen, option.cards[-1], named)
    ahead = usual * _promise(seen, kept) * (1 + held_up * table.terms.hold_ups)
    return option.score + ahead + held_up * _danger(seen)


def _unwanted(seen: View) -> list[Card]:
    wilds = sum(map(seen.own_rules.is_wild, seen.hand))
    groups = sorted(_groups(seen, [*seen.hand]), key=len, reverse=True)
    return [*group for place, group in enumerate(groups) if place > wilds or len(group) < 2]


def _worth_of_a_trade(seen: View, unwanted: list[Card], usual: float) -> float:
    progress = chain_table(seen)[1]
    kept = [*(Counter(seen.hand) - Counter(unwanted)).elements()]
    ahead = usual * _promise(seen, kept) * (2 if progress.held_up else 1)
    return 2 * ahead if next_trade_is_free(seen) else ahead


def _trick(seen: View, best: Option, usual: float) -> Turn:
    """A trick is used when it makes a big difference, or else once the table is in doubt."""
    table, progress = chain_table(seen)
    tricks = {action.trick: action for action in seen.legal if action.trick and not action.subjects}
    needed, turns = table.target - progress.score, min(progress.turns_left, seen.counts[HOST] + 1)
    is_in_doubt = turns <= 3 and best.score + (turns - 1) * usual < needed
    enough = 0 if is_in_doubt else needed / 2
    changes = [action for action in seen.legal if action.trick and action.subjects]
    has_promise = is_in_doubt or best.score > enough / 8
    if has_promise and (change := max(changes, key=partial(_longest_after, seen), default=None)):
        after = max((option.score for option in options(_after(seen, change))), default=0)
        if after - best.score > enough:
            return (change,)
    doubling = tricks.get("drumroll") or (None if progress.held_up else tricks.get("parcel"))
    if doubling and best.score > enough:
        return (doubling,)
    if "redraw" in tricks and (unwanted := _unwanted(seen))[0 if is_in_doubt else 3 :]:
        return tricks["redraw"], *map(trade, unwanted), DRAW
    if "lucky_dip" in tricks and (is_in_doubt or best.score > enough / 2):
        return (tricks["lucky_dip"],)
    spare = [tricks[name] for name in ("extra_turn", "lullaby", "peek") if name in tricks]
    return tuple(spare[:1]) if is_in_doubt else ()


def _after(seen: View, action: Action) -> View:
    hand = [*seen.hand, action.subjects[-1]]
    if action.subjects[1:]:
        hand.remove(action.subjects[0])
    return seen._replace(hand=tuple(hand))


def _longest_after(seen: View, action: Action) -> int:
    return max(map(len, chains(_after(seen, action))[:1]), default=0)


def stalling(seen: View, random: Random) -> Turn:
    """Puts off a win for as long as that looks safe, to grow charms and play paying stamps."""
    table, progress = chain_table(seen)
    short = [o for o in options(seen) if progress.score + o.score < table.target]
    is_safe = progress.turns_left > 2 and seen.counts[HOST] > 1
    if is_safe and short and len(short) < len(options(seen)):
        return _with_a_suit(seen, max(short, key=lambda option: option.score).cards)
    return looking_ahead(seen, random)


def throwing_a_life(seen: View, random: Random) -> Turn:
    """Now and then gives up a slow win, hoping for a quicker one."""
    progress = chain_table(seen)[1]
    if progress.turns_left <= 2 and progress.score % 3 == 0 and (found := options(seen)):
        return _with_a_suit(seen, min(found, key=lambda option: option.score).cards)
    return looking_ahead(seen, random)
