"""Expert: takes the action that a trained network likes best.

The functions on positions take any number from one family of games, since a batch costs little
more than a single one.
"""

from collections.abc import Sequence
from math import tanh
from random import Random

from ..engine import GAMES, Action, Move, View, deal, preview
from ..engine import view as view_of
from .clues import Position
from .moves import moves
from .normal import prompt_answer
from .tactics import calling_first, choices
lazy from .features import features
lazy from .network import family_of, trained


def expert(view: View, random: Random) -> Action:
    if answer := prompt_answer(view):
        return answer
    action, *others = choices(view.legal)
    if others:
        action = best_moves([Position.of(view)])[0].actions[0]
    return calling_first(view.legal, action)


def best_moves(positions: Sequence[Position]) -> list[Move]:
    return [max(liking, key=liking.__getitem__) for liking in preferences(positions)]


def preferences(positions: Sequence[Position]) -> list[dict[Move, float]]:
    """How much Expert likes each move in each position. Only differences mean anything."""
    options = [moves(position.view) for position in positions]
    scores = iter(_run("policy", positions, options))
    # Rounding keeps noise in the last digits from deciding between equal moves.
    return [{move: round(next(scores), 3) for move in some} for some in options]


def win_chances(positions: Sequence[Position]) -> list[float]:
    """The chance that each viewer wins their unfinished round, among evenly matched players."""
    log_odds = _run("judge", positions, [[preview(position.view)] for position in positions])
    return [0.5 + 0.5 * tanh(odds / 2) for odds in log_odds]


def warm_up() -> None:
    """Load numpy and every network now, so that no frame has to wait. Safe on any thread."""
    for rules in (*GAMES.values(), GAMES["switch"].with_options(several="sequences")):
        state = deal(rules, seed=0)
        seen = view_of(state, state.turn)
        positions = [Position.of(seen)]
        best_moves(positions)
        win_chances(positions)


def _run(
    role: str, positions: Sequence[Position], options: Sequence[Sequence[Move]]
) -> list[float]:
    # numpy takes a tenth of a second to import, and the menu shouldn't wait for it.
    if not positions:
        return []
    network = trained(family_of(positions[0].view.rules), role)
    scores: list[float] = network(features(positions, options)).tolist()
    return scores
