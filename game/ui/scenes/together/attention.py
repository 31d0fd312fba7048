"""What a network table has to tell or ask the player. It stays, one thing at a time, until it is
answered."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ....net.client.remote_table import RemoteTable
from ....net.protocol import requests
from ....net.protocol.messages import PersonShown, Snapshot
from ....text import say
from ...drawing.canvas import SMALL
from ...drawing.layout import column, equal, row
from ...drawing.theme import GOLD
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Widget

Press = Callable[[], object]

_BRIEF = 36
"""In letters. So few have room to be large."""


class Call(NamedTuple):
    text: str
    agree: tuple[str, Press]
    decline: Press | None = None


def call_for_attention(table: RemoteTable) -> Call | None:
    snapshot = table.snapshot
    assert snapshot

    def sending(request: requests.GuestRequest) -> Press:
        return partial(table.send, request)

    if asking := next((person for person in snapshot.people if person.waiting), None):
        let_in = say("together-admit"), sending(requests.LetIn(asking.id))
        return Call(
            say("together-asks", name=asking.name), let_in, sending(requests.Remove(asking.id))
        )
    for claim in snapshot.claims:
        yes, no = (sending(requests.JudgeClaim(claim.person, true)) for true in (True, False))
        return Call(claim.text, (say("page-yes"), yes), no)
    if snapshot.claiming:
        return Call(say("page-claiming"), (say("widgets-cancel"), sending(requests.Claim(None))))
    if absent := _might_be(snapshot, table.not_me):
        ask = say("page-its_me"), sending(requests.Claim(absent.id))
        return Call(
            say("page-are_you", name=absent.name), ask, partial(table.not_me.add, absent.id)
        )
    for notice in snapshot.notices:
        return Call(notice.text, (say("page-got_it"), sending(requests.Read(notice.kind))))
    if snapshot.paused and "pause" in snapshot.allowed:
        return Call(say("together-paused"), (say("widgets-go_on"), sending(requests.Pause(False))))
    for seat in snapshot.stalling:
        text = say("together-held_up", name=snapshot.players[seat].name)
        return Call(text, (say("together-hand_over"), sending(requests.HandOver(seat))))
    return None


def _might_be(snapshot: Snapshot, not_me: set[int]) -> PersonShown | None:
    """A namesake, or anyone if the player has no seat."""
    own_name = next(person.name for person in snapshot.people if person.id == snapshot.you)
    absent = (p for p in snapshot.people if p.id in snapshot.claimable and p.id not in not_me)
    return next((p for p in absent if snapshot.seat is None or own_name.startswith(p.name)), None)


def attention_panel(table: RemoteTable, area: FRect) -> Iterator[Widget]:
    if call := call_for_attention(table):
        yield Drawing(
            "call panel", area, "", draw=lambda c: c.plate(area, c.theme.raised(0.1), 18, GOLD, 2)
        )
        words, buttons = column(area.inflate(-24, -20), None, 40, gap=4)
        size = SMALL if len(call.text) > _BRIEF else 20
        yield Label("attention", words, call.text, size=size, face="medium", wraps=True, live=True)
        yield from answers(call, buttons)


def answers(call: Call, buttons: FRect) -> Iterator[Widget]:
    yes, *no = row(buttons, *equal(2 if call.decline else 1), gap=8)
    name, press = call.agree
    yield Button("agree", yes, name, press, (Command.YES,), style="primary", size=SMALL)
    if call.decline:
        yield Button(
            "decline", no[0], say("together-turn_away"), call.decline, style="raised", size=SMALL
        )
