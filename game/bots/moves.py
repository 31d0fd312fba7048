"""The ways to take a turn, and how each leaves the table.

A run is several actions, and only its end says whether it was a good one. So Hard and Expert weigh
whole moves, take the first action of the best, and weigh again if the turn is still theirs.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine import DRAW, PASS, Action, Card, Effect, Suit, View, play
from ..engine.rules import DEBTS
from .tactics import choices, seat_at


class Move(NamedTuple):
    actions: tuple[Action, ...]
    """Without any call, or the pass that stops a run short."""
    cards: tuple[Card, ...]
    """Those that it plays. The fields below mean what a view's do, once the move is made."""
    suit: Suit
    rank: str | None
    debt: int
    last_draw: Effect | None
    direction: int
    turn: int


def moves(view: View) -> list[Move]:
    """The moves worth weighing for the player to move. If one wins the round, only that one."""
    found = [
        move(view, *actions) for first in choices(view.legal) for actions in _runs(view, first)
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


def waiting(view: View) -> Move:
    """The move that changes nothing, for judging a position as it stands."""
    return Move((), (), view.suit, view.rank, view.debt, view.last_draw, view.direction, view.turn)


def move(view: View, *actions: Action) -> Move:
    """What comes of ending the turn with these actions, or of a draw."""
    if actions[0] is DRAW:
        turn = (view.seat + view.direction) % view.rules.players if view.debt else view.seat
        return Move(actions, (), view.suit, view.rank, 0, view.last_draw, view.direction, turn)
    cards = tuple([action.card for action in actions if action.card])
    debt, last_draw, direction = view.debt, view.last_draw, view.direction
    for effect in map(view.rules.card_effects.get, cards):
        if effect in DEBTS:
            debt, last_draw = debt + DEBTS[effect], effect
        elif effect == "cancel":
            debt = 0
        elif effect == "reverse":
            direction = -direction
    last = actions[-1]
    rank = view.rank if last is PASS else None if last.suit else cards[-1].rank
    places = 1 if debt else _places_moved(view, view.run + cards)
    turn = (view.seat + places * direction) % view.rules.players
    return Move(
        actions, cards, last.suit_after or view.suit, rank, debt, last_draw, direction, turn
    )


def _places_moved(view: View, run: tuple[Card, ...]) -> int:
    effects, players = [*map(view.rules.card_effects.get, run)], view.rules.players
    if "again" in effects:
        return 0
    skips = effects.count("skip") + (effects.count("reverse") if players == 2 else 0)
    return min(1 + skips, players)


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
