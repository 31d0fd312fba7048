"""The notable things that a seat did in a round, read from its public log."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..engine import Event, View, events
from ..engine.rules import DEBTS

Feat = Literal["switch", "stack", "run", "stop", "out"]
"""A change of suit by rank, a draw card on a debt, a further card of a run, stopping someone
else's last card, and going out."""


class Step(NamedTuple):
    event: Event
    counts: tuple[int, ...]
    """Of each hand, once it has happened."""
    feats: tuple[Feat, ...]
    own_doing: bool
    """Whether the top card is one that the seat played."""


def steps(view: View) -> Iterator[Step]:
    """Each event of the round, with the feats of the viewer's that it completes."""
    seat, counts = view.seat, _counts_as_dealt(view)
    suit = rank = None
    own_top = owing = mid_turn = may_stop = False
    for event in view.log:
        done: dict[Feat, bool] = {}
        match event:
            case events.Opened(card):
                suit, rank = card.suit, card.rank
            case events.Played(player, card, named):
                own_top = may_stop = player == seat
                if own_top:
                    by_rank = card.rank == rank and not view.own_rules.is_wild(card)
                    done["run"] = mid_turn
                    done["stack"] = owing and view.rules.card_effects.get(card) in DEBTS
                    done["switch"] = by_rank and card.suit is not suit and not (owing or mid_turn)
                suit, rank = named or card.suit, None if named else card.rank
                owing, mid_turn = False, own_top
                counts[player] -= 1
            case events.Drew(player) | events.Skipped(player) | events.Passed(player):
                done["stop"] = may_stop and player != seat and counts[player] == 1
                may_stop &= not done["stop"]
                counts[player] += getattr(event, "count", 0)
                owing = False
                mid_turn &= getattr(event, "cause", None) == "missed_call"
            case events.Owed() | events.WentAgain() | events.Stopped():
                owing, mid_turn = isinstance(event, events.Owed), False
            case events.Ended(outcome):
                done["out"] = seat in outcome.winners and not outcome.blocked
        yield Step(event, tuple(counts), tuple(filter(done.get, done)), own_top)


def _counts_as_dealt(view: View) -> list[int]:
    counts = [*view.counts]
    for event in view.log:
        if isinstance(event, events.Played):
            counts[event.seat] += 1
        elif isinstance(event, events.Drew):
            counts[event.seat] -= event.count
    return counts
