"""The code that phones scan, and the link behind it."""

import sys
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Surface

from ....net.client.remote_table import RemoteTable
from ....net.protocol.qr import qr_rows
from ....net.reach.addresses import has_only_ipv6
from ....text import say, titled
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, row
from ...drawing.theme import INK, WHITE
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Widget, heading
from ..base import Scene
from ..context import Answer
from . import afar

_MARGIN = 3
"""In the code's own squares."""


def invitation_link(table: RemoteTable) -> str | None:
    """None for anyone but the owner, and for a host that is on no network."""
    invitation = table.snapshot.invitation if table.snapshot else None
    if not (invitation and table.link and (addresses := table.addresses)):
        return None
    server = addresses[table.addresses_passed % len(addresses)]
    return str(table.link._replace(server=server, key=invitation.key))


def qr_code(link: str, rect: FRect) -> Widget:
    def draw(canvas: Canvas) -> None:
        canvas.plate(rect, WHITE, rect.width / 24)
        canvas.put(canvas.image(_squares, link, canvas.px(rect.width)), rect.center)

    return Drawing("code", rect, say("together-invite-code"), draw=draw)


def _squares(link: str, room: int) -> Surface:
    """Each is a whole number of pixels, as a camera needs them to be."""
    rows = qr_rows(link)
    image = Surface((len(rows), len(rows)))
    for y, squares in enumerate(rows):
        for x, square in enumerate(squares):
            image.set_at((x, y), INK if square == "1" else WHITE)
    return pygame.transform.scale_by(image, max(1, room // (len(rows) + 2 * _MARGIN)))


def invitation(scene: Scene, table: RemoteTable, area: FRect) -> Iterator[Widget]:
    title, code, address, buttons, far, advice = column(area, 44, None, 56, 44, 44, 44, gap=10)
    button = partial(Button, style="raised", size=17)
    link = invitation_link(table)
    if afar.is_opening(table):
        yield heading("invite", title, say("together-one_moment"), 32, centered=True)
        yield from afar.progress(table, code)
    elif not link:
        why = say("together-invite-only_ipv6" if has_only_ipv6() else "together-invite-no_network")
        yield heading("invite", title, say("together-invite-offline"), 32, centered=True)
        yield Label("link", code, why, quiet=True, wraps=True)
    else:
        yield heading("invite", title, say("together-invite-scan"), 32, centered=True)
        side = min(code.size)
        yield qr_code(link, FRect(0, 0, side, side).move_to(center=code.center))
        yield from _address(table, link, address)
        copy, other = row(buttons, None, None) if table.addresses[1:] else (buttons, buttons)
        copied = say("together-invite-copied")
        yield button("copy", copy, say("share-copy_link"), partial(scene.copy, link, copied, link))
        if table.addresses[1:]:
            turn = partial(setattr, table, "addresses_passed", table.addresses_passed + 1)
            yield button("address", other, say("together-invite-other"), turn)
    yield from afar.afar_button(scene, table, far)
    question, text = titled("together-invite-advice", system=sys.platform)
    explain = partial(
        scene.go.offer, question, text, [Answer(say("dialog-ok"), None, Command.BACK)]
    )
    yield button("advice", advice, question, explain)


def _address(table: RemoteTable, link: str, area: FRect) -> Iterator[Widget]:
    if table.tunnel.stage == "reopening":
        yield Label("link", area, say("together-afar-reopening"), size=SMALL, wraps=True, live=True)
        return
    server = link.partition("/t/")[0]
    # Only on the host's own network does the address alone lead to the table.
    note = say(
        "together-invite-type" if server in (table.servers or ()) else "together-invite-send"
    )
    words, address = column(area, None, None, gap=0)
    yield Label("link note", words, note, size=SMALL, quiet=True, centered=True)
    shown = server.removeprefix("http://")
    yield Label("link", address, shown, size=21, face="semibold", centered=True)
