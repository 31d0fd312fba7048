"""Expert: takes the action that a trained network likes best.

The functions on positions take any number from one family of games, since a batch costs little
more than a single one.
"""

from collections.abc import Sequence
from math import tanh
from random import Random

from ..engine import GAMES, Action, View, deal
from ..engine import view as view_of
from .clues import Position
from .tactics import calling_first, choices


def expert(view: View, random: Random) -> Action:
    action, *others = choices(view.legal)
    if others:
        [action] = best_choices([Position.of(view)])
    return calling_first(view.legal, action)


def best_choices(positions: Sequence[Position]) -> list[Action]:
    return [max(liking, key=liking.__getitem__) for liking in preferences(positions)]


def preferences(positions: Sequence[Position]) -> list[dict[Action, float]]:
    """How much Expert likes each choice in each position. Only differences mean anything."""
    actions = [choices(position.view.legal) for position in positions]
    scores = iter(_run("policy", positions, actions))
    return [{action: next(scores) for action in some} for some in actions]


def win_chances(positions: Sequence[Position]) -> list[float]:
    """The chance that each viewer wins their unfinished round, among evenly matched players."""
    log_odds = _run("judge", positions, [(None,)] * len(positions))
    return [0.5 + 0.5 * tanh(odds / 2) for odds in log_odds]


def warm_up() -> None:
    """Load numpy and every network now, so that no frame has to wait. Safe on any thread."""
    for rules in GAMES.values():
        state = deal(rules, seed=0)
        seen = view_of(state, state.turn)
        positions = [Position.of(seen)]
        best_choices(positions)
        win_chances(positions)


def _run(
    role: str, positions: Sequence[Position], actions: Sequence[Sequence[Action | None]]
) -> list[float]:
    # numpy takes a tenth of a second to import, and the menu shouldn't wait for it.
    from .features import features
    from .network import family_of, trained

    if not positions:
        return []
    network = trained(family_of(positions[0].view.rules), role)
    scores: list[float] = network(features(positions, actions)).tolist()
    return scores
