"""The code that phones scan, and the link behind it."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Surface

from ....net.client.remote_table import RemoteTable
from ....net.protocol.qr import qr_rows
from ....text import say, titled
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, row
from ...drawing.theme import INK, WHITE
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Widget, heading
from ..base import Scene
from ..context import Answer

_MARGIN = 3
"""In the code's own squares."""


def invitation_link(table: RemoteTable) -> str | None:
    """None for anyone but the owner, and for a host that is on no network."""
    invitation = table.snapshot.invitation if table.snapshot else None
    if not (invitation and table.link) or table.servers == []:
        return None
    server = table.servers[0] if table.servers else table.link.server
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
    title, code, address, buttons, advice = column(area, 44, area.width, None, 46, 46, gap=12)
    button = partial(Button, style="raised", size=17)
    link = invitation_link(table)
    if not link:
        yield heading("invite", title, say("together-invite-offline"), 32, centered=True)
        yield Label("link", code, say("together-invite-no_network"), quiet=True, wraps=True)
        return
    yield heading("invite", title, say("together-invite-scan"), 32, centered=True)
    yield qr_code(link, code)
    note = say("together-invite-type" if table.servers else "together-invite-send")
    words, server = column(address, None, None, gap=0)
    yield Label("link note", words, note, size=SMALL, quiet=True, centered=True)
    shown = link.partition("/t/")[0].removeprefix("http://")
    yield Label("link", server, shown, size=21, face="semibold", centered=True)
    several = table.servers and table.servers[1:]
    copy, other = row(buttons, None, None) if several else (buttons, buttons)
    yield button(
        "copy",
        copy,
        say("share-copy_link"),
        partial(scene.copy, link, say("together-invite-copied"), link),
    )
    if table.servers and several:
        turn = partial(table.set_servers, [*several, table.servers[0]])
        yield button("address", other, say("together-invite-other"), turn)
    question, text = titled("together-invite-advice")
    explain = partial(
        scene.go.offer, question, text, [Answer(say("dialog-ok"), None, Command.BACK)]
    )
    yield button("advice", advice, question, explain)
