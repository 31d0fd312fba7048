"""Inviting friends far away: asking first, and saying how it is going."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....net.client.remote_table import RemoteTable
from ....net.reach.services import Service, tunnel_service
from ....text import say, titled
from ...drawing.layout import column
from ...input.commands import Command
from ...widgets import Button, Label, Widget
from ..base import Scene
from ..context import Answer


def is_opening(table: RemoteTable) -> bool:
    return table.tunnel.stage in ("opening", "checking")


def progress(table: RemoteTable, area: FRect) -> Iterator[Widget]:
    service = tunnel_service()
    text = say(f"together-afar-{table.tunnel.stage}", service=service.name if service else "")
    words = column(area, None, 120, None)[1]
    yield Label("link", words, text, size=21, centered=True, wraps=True, live=True)


def afar_button(scene: Scene, table: RemoteTable, rect: FRect) -> Iterator[Widget]:
    if not table.invite_from_afar:
        return
    if table.tunnel.stage in ("closed", "failed"):
        name, press = say("together-afar-invite"), partial(_ask, scene, table)
    else:
        name = say("widgets-cancel" if is_opening(table) else "together-afar-stop")
        press = partial(_switch, table, None)
    yield Button("afar", rect, name, press, style="raised", size=17)


def _ask(scene: Scene, table: RemoteTable) -> None:
    try:
        service, obstacle = tunnel_service(), "off"
    except ValueError:
        service, obstacle = None, "bad_command"
    if table.snapshot and table.snapshot.setup.ranked:
        service, obstacle = None, "ranked"
    if not service:
        ok = Answer(say("dialog-ok"), None, Command.BACK)
        scene.go.offer(say("together-afar-failed"), say(f"together-afar-{obstacle}"), [ok])
        return
    answers = [
        Answer(say("widgets-cancel"), None, Command.BACK),
        Answer(say("together-afar-ask.confirm"), partial(_switch, table, service), Command.YES),
    ]
    scene.go.offer(*titled("together-afar-ask", service=service.name), answers)


def _switch(table: RemoteTable, service: Service | None) -> None:
    if table.invite_from_afar:
        table.invite_from_afar(service)
