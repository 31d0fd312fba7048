"""Who is at a network table: its seats, those who watch or wait, and the ladder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from .... import art
from ....net.client.remote_table import RemoteTable
from ....net.protocol import requests
from ....net.protocol.messages import LadderEntry, PersonShown, PlayerShown, Snapshot
from ....play.player import level_name
from ....text import dotted, say
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, grid, row
from ...drawing.theme import CLEAR, CREAM, GOLD, faded
from ...widgets import Button, Drawing, Label, Widget, WidgetState
from ...widgets.base import Role
from ..base import Scene
from .attention import answers, call_for_attention

_ONE_LINE = 44
_small_button = partial(Button, style="raised", size=SMALL)


@dataclass(eq=False, repr=False, kw_only=True)
class SeatTile(Widget):
    player: PlayerShown
    detail: str
    own: bool
    faint: bool

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, theme = self.rect, canvas.theme
        canvas.plate(rect, theme.raised(0.22), 16, *((GOLD, 2) if self.own else (theme.edge, 1)))
        face = canvas.art(art.portrait, self.player.portrait, "calm", canvas.px(80))
        canvas.put(face, (rect.centerx, rect.top + 52), alpha=0.45 if self.faint else 1)
        x, room = rect.centerx, rect.width - 16
        canvas.text(self.player.name, (x, rect.top + 111), 18, "semibold", None, "center", room)
        canvas.text(self.detail, (x, rect.top + 137), SMALL, "regular", theme.quiet, "center", room)


def seats(scene: Scene, table: RemoteTable, snapshot: Snapshot, area: FRect) -> Iterator[Widget]:
    tiles, people = grid(area, 2, 4, gap=12), {person.id: person for person in snapshot.people}
    setup, changing = snapshot.setup, snapshot.phase == "lobby" and "set_up" in snapshot.allowed
    if snapshot.ladder is not None:
        yield from _ladder(snapshot.ladder, tiles[4].union(tiles[7]))
    players = snapshot.players
    for seat, (player, rect) in enumerate(zip(players, tiles, strict=False)):
        person, own = people.get(player.person or 0), player.person == snapshot.you
        detail, faint = (
            _detail(player, person, own),
            bool(person and not person.present) or player.out,
        )
        name = f"{player.name}, {detail}"
        yield SeatTile(
            f"seat {seat}", rect, name, player=player, detail=detail, own=own, faint=faint
        )
        corner = FRect(rect.right - 42, rect.top + 6, 36, 36)
        if own and snapshot.phase == "lobby":
            rename = partial(scene.go.name_person, 0)
            yield Button("you", corner, say("together-your_name"), rename, icon="sliders")
        elif person and not person.present and "leave_out" in snapshot.allowed:
            leave_out = partial(table.send, requests.LeaveOut(person.id))
            name = say("together-leave_out", name=player.name)
            yield Button(f"leave out {seat}", corner, name, leave_out, icon="cross")
        elif person and not own and "remove" in snapshot.allowed:
            name, press = say("together-remove", name=player.name), _removing(scene, table, person)
            yield Button(f"remove {seat}", corner, name, press, icon="cross")
        elif player.level and changing and len(players) > 2:
            fewer = partial(table.send, requests.SetUp(computers=setup.computers - 1))
            yield Button(
                f"remove {seat}",
                corner,
                say("together-remove", name=player.name),
                fewer,
                icon="cross",
            )
    for number, rect in enumerate(tiles[len(players) : setup.most]):
        yield Drawing(f"free {number}", rect, "", draw=partial(_draw_free_seat, rect=rect))
        if number == 0 and changing and not setup.ranked:
            more = partial(table.send, requests.SetUp(computers=setup.computers + 1))
            yield _small_button("add", rect.inflate(-20, -108), say("together-add_computer"), more)


def _detail(player: PlayerShown, person: PersonShown | None, own: bool) -> str:
    if player.level:
        return level_name(player.level)
    if not person or player.out:
        return say("table-out")
    who = None
    if not person.present:
        who = say("together-away")
    elif own or person.owner:
        who = say("names-you" if own else "names-host")
    wins = say("together-matches_won", wins=person.wins) if person.wins else None
    return dotted(who, wins) or say("together-here")


def _draw_free_seat(canvas: Canvas, rect: FRect) -> None:
    canvas.plate(rect, CLEAR, 16, faded(CREAM, 46), 2)


def _removing(scene: Scene, table: RemoteTable, person: PersonShown) -> Callable[[], None]:
    return partial(scene.go.ask, "remove_person", partial(table.send, requests.Remove(person.id)))


def _ladder(entries: list[LadderEntry], area: FRect) -> Iterator[Widget]:
    if not entries:
        yield Label("ladder", area, say("together-no_ladder"), quiet=True, centered=True)
    halves = row(area.inflate(-16, -4), None, None, gap=36)
    lines = [*column(half, *equal(5), gap=0) for half in halves]
    for place, (entry, line) in enumerate(zip(entries, lines, strict=False), 1):
        name, record, rating = row(line, None, 96, 52, gap=4)
        label = partial(Label, size=SMALL)
        yield label(f"entry {place}", name, f"{place}. {entry.name}", face="medium")
        yield label(
            f"entry {place} won",
            record,
            say("common-share_of", part=entry.won, whole=entry.played),
            quiet=True,
        )
        yield label(f"entry {place} rating", rating, f"{entry.rating:.0f}", color=GOLD, face="bold")


def others(scene: Scene, table: RemoteTable, snapshot: Snapshot, area: FRect) -> Iterator[Widget]:
    """Whatever needs an answer, or else the onlookers, or else what the table is waiting for."""
    watching = [p for p in snapshot.people if p.seat is None and p.present and not p.owner]
    if call := call_for_attention(table):
        words, buttons = row(area, None, 290)
        long = len(call.text) > _ONE_LINE
        yield Label("attention", words, call.text, size=SMALL, color=GOLD, wraps=long, live=True)
        yield from answers(call, buttons)
    elif "hand_over" in snapshot.allowed and (seat := _waited_for(snapshot)) is not None:
        words, button = row(area, None, 290)
        give = partial(scene.go.ask, "hand_over", partial(table.send, requests.HandOver(seat)))
        yield Label("prompt", words, say("together-held_up", name=snapshot.players[seat].name))
        yield _small_button("hand over", button, say("together-hand_over"), give)
    elif watching and "remove" in snapshot.allowed:
        caption, *places = row(area, 130, *equal(4), gap=8)
        yield Label(
            "watching",
            caption,
            say("together-watching", count=len(watching)),
            size=SMALL,
            quiet=True,
        )
        for person, rect in zip(watching, places, strict=False):
            press = _removing(scene, table, person)
            yield _small_button(f"watcher {person.id}", rect, person.name, press)
    elif table.trouble or snapshot.phase != "playing":
        yield Label("prompt", area, table.trouble or snapshot.prompt, centered=True, live=True)


def _waited_for(snapshot: Snapshot) -> int | None:
    """The seat of someone else who is holding the table up, if anyone is."""
    idle = {person.id for person in snapshot.people if not person.ready} - {snapshot.you}
    seats = [
        seat
        for seat, player in enumerate(snapshot.players)
        if player.person in idle and not player.out
    ]
    return next((s for s in seats if snapshot.phase == "results" or s == snapshot.turn), None)
