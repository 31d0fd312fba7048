"""The daily deal: one challenge for each date, the same everywhere, that takes some thought.

It can be won, Normal's own play loses it, and random play wins it between one time in ten and one
in three. Only whole numbers and hashes decide, so every machine agrees.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cache, lru_cache
from hashlib import shake_128
from itertools import count

from ..bots.normal import normal_choice
from ..engine import Action, State, apply, deal, playable_cards
from .solver import CHALLENGE_RULES, PERSON, best_penalty, until_choice

_CANDIDATES = 600
"""About one in thirty will do, so a day never runs out."""
_CHECKS = ((30, 2, 12), (100, 12, 31), (260, 40, 68))
"""After so many random rounds, the fewest and most wins. The last pair lies well inside the
bounds, to allow for luck; the others only drop a hopeless deal early."""
_DICE_AT_A_TIME = 64


def daily_seed(day: date) -> int:
    return next(seed for seed in candidates(day) if is_a_good_puzzle(seed))


def is_daily_seed(seed: int, day: date) -> bool:
    """Quick for nearly every seed that isn't, since finding the day's takes a tenth of a second."""
    return seed in candidates(day) and seed == daily_seed(day)


def seed_of_a_stored_result(day: date) -> int:
    """Statistics of version 1 kept no seed. A day's was then its first deal that could be won."""
    return next(seed for seed in candidates(day) if best_penalty(seed) == 0)


@cache
def candidates(day: date) -> tuple[int, ...]:
    stem = f"daily:{day.year:04}-{day.month:02}-{day.day:02}"
    return tuple(int.from_bytes(_hashed(f"{stem}:{n}", 4)) for n in range(_CANDIDATES))


def _hashed(text: str, length: int) -> bytes:
    return shake_128(text.encode("ascii")).digest(length)


@lru_cache(maxsize=2048)
def is_a_good_puzzle(seed: int) -> bool:
    state = start = deal(CHALLENGE_RULES, seed)
    while state.legal:
        state, _ = apply(state, normal_choice(state))
    if _won(state):
        return False
    tree, played, wins = _Choice(start), 0, dict.fromkeys((_any_action, _any_card), 0)
    for rounds, fewest, most in _CHECKS:
        for pick in wins:
            wins[pick] += sum(tree.wins(pick, _dice(seed, n)) for n in range(played, rounds))
            if not fewest <= wins[pick] <= most:
                return False
        played = rounds
    return best_penalty(seed) == 0


def _won(state: State) -> bool:
    return not state.hands[PERSON]


def _dice(seed: int, round_number: int) -> Iterator[int]:
    for batch in count():
        yield from _hashed(f"dice:{seed}:{round_number}:{batch}", _DICE_AT_A_TIME)


def _any_action(actions: list[Action], dice: Iterator[int]) -> Action:
    return actions[next(dice) % len(actions)]


def _any_card(actions: list[Action], dice: Iterator[int]) -> Action:
    """The other way to play at random, as Easy does: a card whenever one fits, and then a suit."""
    cards = playable_cards(actions)
    card = cards[next(dice) % len(cards)]
    return _any_action([action for action in actions if action.card is card], dice)


class _Choice:
    """A position in which the person has a choice. Random rounds share those that they have met."""

    def __init__(self, state: State) -> None:
        self.state, _ = until_choice(state._replace(log=()), ())
        self.actions = sorted(self.state.legal, key=str)
        self.after: dict[Action, _Choice] = {}

    def wins(
        self, pick: Callable[[list[Action], Iterator[int]], Action], dice: Iterator[int]
    ) -> bool:
        choice = self
        while choice.actions:
            action = pick(choice.actions, dice)
            if action not in choice.after:
                choice.after[action] = _Choice(apply(choice.state, action)[0])
            choice = choice.after[action]
        return _won(choice.state)
