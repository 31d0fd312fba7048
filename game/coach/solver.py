"""The best that a challenge's deal allowed, found with every card face up.

Normal's replies are fixed, so a challenge is a puzzle for one. Most deals can be won, and trying
the shortest hands first finds the win quickly. A deal that can't be won is one where Normal goes
out early whatever happens, so there are few lines to rule out.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from ..bots.normal import normal_choice
from ..engine import GAMES, Action, Record, State, apply, deal

CHALLENGE_RULES = GAMES["standard"]
PERSON = 0

Line = tuple[Action, ...]


@lru_cache(maxsize=8)
def best_penalty(seed: int) -> int:
    """The lowest penalty that the person can end that seed's challenge with.

    >>> best_penalty(0)
    0
    """
    return solve(deal(CHALLENGE_RULES, seed))[0]


def best_line(seed: int) -> Record:
    """A whole round, both seats' actions, that reaches `best_penalty(seed)`."""
    return Record(CHALLENGE_RULES, seed, actions=solve(deal(CHALLENGE_RULES, seed))[1])


def solve(start: State) -> tuple[int, Line]:
    """The person's lowest penalty from `start` against Normal, and the actions that reach it."""
    endings: list[tuple[int, Line]] = []
    arrivals = count()  # breaks ties in the heap, since states have no order
    frontier = [(0, next(arrivals), *until_choice(start, ()))]
    while frontier:
        _, _, state, line = heappop(frontier)
        if state.outcome:
            endings.append((state.outcome.penalties[PERSON], line))
            if not state.hands[PERSON]:
                break
        for action in state.legal:
            after, longer = until_choice(apply(state, action)[0], (*line, action))
            heappush(frontier, (len(after.hands[PERSON]), next(arrivals), after, longer))
    return min(endings, key=lambda ending: ending[0])


def until_choice(state: State, line: Line) -> tuple[State, Line]:
    """Play Normal's turns and the person's forced ones."""
    while state.legal and (state.turn != PERSON or len(state.legal) == 1):
        action = normal_choice(state)
        state, _ = apply(state, action)
        line += (action,)
    return state, line
