"""The ways to take a turn, and how each leaves the table.

A run is several actions, and only its end says whether it was a good one. So Hard and Expert weigh
whole moves, take the first action of the best, and weigh again if the turn is still theirs.
"""

from collections.abc import Iterator

from ..engine import SWAPS, Action, Card, Move, Phase, View, play, preview
from ..engine.legal import plays_in_a_run, run_phase
from ..engine.rules import MOVING_HANDS
from .tactics import choices, hand_after, seat_at

SEQUENCES_OF_A_LENGTH = 4
"""From one first card. A large hand has thousands."""


def moves(view: View) -> list[Move]:
    """The moves worth weighing for the player to move. If one wins the round, only that one."""
    runs = (run for first in choices(view.legal) for run in _runs(view, first))
    found = [preview(view, *actions) for run in runs for actions in _with_each_swap(view, run)]
    return [one for one in found if wins(view, one)][:1] or found


def wins(view: View, move: Move) -> bool:
    return len(move.cards) == len(view.hand) > 0 and view.own_rules.level == 1


def stops_next_player(view: View, move: Move) -> bool:
    """Whether the player who was to be next owes cards, or isn't next after all."""
    return move.debt > 0 or move.stops or move.turn != seat_at(view, 1)


def answering_seat(view: View, move: Move) -> int:
    """The seat that has to follow the move's last card, if no debt or skip is answered."""
    passes_on = move.stops or (move.debt and not view.rules.play_after_debt)
    return (move.turn + move.direction) % view.rules.players if passes_on else move.turn


def _runs(view: View, first: Action) -> Iterator[tuple[Action, ...]]:
    """`first` alone, and followed by all the rest of its rank with each of them last."""
    yield (first,)
    rules, card = view.rules, first.card
    if not rules.has_runs or card is None or first.suit or _moves_hands(view, card):
        return
    if run_phase(rules, view.phase) is Phase.SEQUENCE:
        yield from _sequences(view, card)
        return
    rest = [held for held in view.hand if held.rank == card.rank]
    rest.remove(card)
    # A cancel goes early, or it would wipe out what the run's draw cards add.
    rest.sort(key=lambda held: rules.card_effects.get(held) != "cancel")
    for last in dict.fromkeys(rest):
        middle = [held for held in rest if not _moves_hands(view, held)]
        if last in middle:
            middle.remove(last)
        if len(middle) + 2 < len(view.hand) or not rules.bars_finish(last, view.own_rules):
            yield (first, *map(play, middle), play(last))


def _sequences(view: View, first: Card) -> Iterator[tuple[Action, ...]]:
    """Of two cards or more. Those that differ only in the order of their middle count as one."""
    own = view.own_rules
    runs: list[tuple[Card, ...]] = [(first,)]
    while runs:
        longer: dict[object, tuple[Card, ...]] = {}
        for run in runs:
            left, following = hand_after(view, run), plays_in_a_run(run[-1], own, True)
            for card in filter(following.__contains__, left):
                if left[1:] or not view.rules.bars_finish(card, own):
                    longer.setdefault((frozenset(run), card), (*run, card))
        kept = [*longer.values()][:SEQUENCES_OF_A_LENGTH]
        yield from (tuple(map(play, run)) for run in kept)
        runs = [run for run in kept if not _moves_hands(view, run[-1])]


def _moves_hands(view: View, card: Card) -> bool:
    return view.rules.card_effects.get(card) in MOVING_HANDS


def _with_each_swap(view: View, run: tuple[Action, ...]) -> Iterator[tuple[Action, ...]]:
    last, goes_out = run[-1].card, len(run) == len(view.hand) and view.own_rules.level == 1
    if last and view.rules.card_effects.get(last) == "swap" and not goes_out:
        yield from ((*run, SWAPS[seat]) for seat in range(view.rules.players) if seat != view.seat)
    else:
        yield run
