"""The ways to take a turn, and how each leaves the table.

A run is several actions, and only its end says whether it was a good one. So Hard and Expert weigh
whole moves, take the first action of the best, and weigh again if the turn is still theirs.
"""

from collections.abc import Iterator

from ..engine import Action, Move, View, play, preview
from .tactics import choices, seat_at


def moves(view: View) -> list[Move]:
    """The moves worth weighing for the player to move. If one wins the round, only that one."""
    found = [
        preview(view, *actions) for first in choices(view.legal) for actions in _runs(view, first)
    ]
    return [one for one in found if wins(view, one)][:1] or found


def wins(view: View, move: Move) -> bool:
    return len(move.cards) == len(view.hand) > 0 and view.own_rules.level == 1


def stops_next_player(view: View, move: Move) -> bool:
    """Whether the player who was to be next owes cards, or isn't next after all."""
    return move.debt > 0 or move.turn != seat_at(view, 1)


def answering_seat(view: View, move: Move) -> int:
    """The seat that has to follow the move's last card, if any debt is simply drawn."""
    return (move.turn + move.direction) % view.rules.players if move.debt else move.turn


def _runs(view: View, first: Action) -> Iterator[tuple[Action, ...]]:
    """`first` alone, and followed by all the rest of its rank with each of them last."""
    yield (first,)
    rules, card = view.rules, first.card
    if not rules.has_runs or card is None or first.suit:
        return
    rest = [held for held in view.hand if held.rank == card.rank]
    rest.remove(card)
    # A cancel goes early, or it would wipe out what the run's draw cards add.
    rest.sort(key=lambda held: rules.card_effects.get(held) != "cancel")
    for last in dict.fromkeys(rest):
        middle = rest.copy()
        middle.remove(last)
        if len(rest) + 1 < len(view.hand) or not rules.bars_finish(last, view.own_rules):
            yield (first, *map(play, middle), play(last))
