"""The notable things that a seat did in a round, read from its public log."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..engine import Event, PublicTable, View, events
from ..engine.rules import DEBTS

Feat = Literal["switch", "stack", "run", "stop", "out"]
"""A change of suit by rank, a draw card on a debt, a further card of a run, stopping someone
else's last card, and going out."""


class Step(NamedTuple):
    event: Event
    counts: tuple[int, ...]
    """Of each hand, once it has happened."""
    feats: tuple[Feat, ...]
    run_length: int
    own_doing: bool
    """Whether the top card is one that the seat played."""


def steps(view: View) -> Iterator[Step]:
    """Each event of the round, with the feats of the viewer's that it completes."""
    seat, table = view.seat, PublicTable.before(view, view.log)
    may_stop = False
    for event in view.log:
        feats: tuple[Feat, ...] = ()
        match event:
            case events.Played():
                may_stop = event.seat == seat
                if may_stop:
                    feats = _feats_of_a_play(event, table)
            case events.Drew(player) | events.Skipped(player) | events.Passed(player):
                if may_stop and player != seat and table.counts[player] == 1:
                    feats, may_stop = ("stop",), False
            case events.Ended(outcome) if seat in outcome.winners and not outcome.blocked:
                feats = ("out",)
        table.note(event)
        yield Step(event, tuple(table.counts), feats, table.run_length, table.top_player == seat)


def _feats_of_a_play(play: events.Played, before: PublicTable) -> tuple[Feat, ...]:
    card = play.card
    if before.run_length and before.top_player == play.seat:
        return ("run",)
    if before.owing:
        return ("stack",) if before.rules.card_effects.get(card) in DEBTS else ()
    by_rank = card.rank == before.rank and not play.wild
    return ("switch",) if by_rank and card.suit is not before.suit else ()
