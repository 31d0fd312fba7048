"""The ways in: hosting a table, joining one, and choosing its game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ....net.protocol.links import Nearby
from ....text import say, titled
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, grid, row
from ...drawing.lettering import drawable
from ...drawing.theme import GOLD, ROSE
from ...input.commands import NUMBERED, Command
from ...widgets import Button, Label, Panel, TextField, Widget, WidgetState, heading
from ...widgets.labels import paragraph
from ..base import BODY_AREA, Scene
from ..context import Context
from ..setup.games import GamesScene
from .devices import draw_devices


@dataclass(eq=False, repr=False, kw_only=True)
class WayIn(Widget):
    text: str

    @property
    def value(self) -> str:
        return self.text

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme = canvas.theme
        canvas.plate(self.rect, theme.raised(0.1) if state.pointer else None, 20, theme.edge)
        self.paint_focus(canvas, state, 20)
        picture, title, text = column(self.rect.inflate(-56, -56), None, 44, 104)
        draw_devices(canvas, self.id, picture)
        canvas.text(self.name, title.midleft, 32, "serif", width=title.width)
        paragraph(canvas, self.text, text, color=theme.quiet)


class TogetherScene(Scene):
    def build(self) -> Iterator[Widget]:
        together, (ways, bottom) = self.context.together, column(BODY_AREA, None, 56, gap=24)
        presses = {
            "host": partial(together.host, shared=False),
            "shared": partial(together.host, shared=True),
            "join": partial(self.go.open, "join"),
        }
        for (id, press), rect, key in zip(
            presses.items(), row(ways, *equal(3), gap=20), NUMBERED, strict=False
        ):
            name, text = titled(f"together-ways-{id}")
            yield WayIn(id, rect, name, press, (key,), text=text)
        hosting, visiting = together.bookmarks.hosting, together.bookmarks.visiting
        self.default_id = "host again" if hosting else "join again" if visiting else "host"
        first, _, last = row(bottom, *equal(3), gap=20)
        if hosting:
            name, keys = say("together-reopen"), (Command.RESUME,)
            yield Button("host again", first, name, together.host_again, keys, style="primary")
        if visiting:
            again = partial(together.join, visiting.link)
            yield Button("join again", last, say("together-rejoin"), again, style="primary")
        if not (hosting or visiting):
            yield Label("note", bottom, say("together-ways-note"), centered=True)
        yield from self.page_header(say("menu-together"))


class JoinScene(Scene):
    default_id = "join"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._text = self._error = ""
        self._nearby: list[Nearby] = []
        self.focus_id = "link"

    def entered(self) -> None:
        self.context.together.look_for_tables(True)

    def left(self) -> None:
        self.context.together.look_for_tables(False)

    def update(self, seconds: float) -> bool:
        self.stale |= self._nearby != self.context.together.nearby
        return False

    def build(self) -> Iterator[Widget]:
        by_link, nearby = column(BODY_AREA, 236, None)
        yield Panel(by_link)
        title, line, note = column(by_link.inflate(-64, -48), 44, 54, None)
        field, join = row(line, None, 200)
        yield heading("link heading", title, say("together-join-by_link"))
        yield TextField(
            "link",
            field,
            say("share-link"),
            text=self._text,
            placeholder=say("together-join-placeholder"),
            on_edit=self._edit,
        )
        yield Button(
            "join",
            join,
            say("together-join-button"),
            self._join,
            style="primary",
            size=21,
            key_hint="Enter",
        )
        text, color = (self._error, ROSE) if self._error else (say("together-join-server"), None)
        yield Label("note", note, text, size=SMALL, color=color, quiet=True, live=True, wraps=True)
        yield Panel(nearby)
        yield from self._nearby_tables(nearby.inflate(-64, -48))
        yield from self.page_header(say("together-ways-join"))

    def _nearby_tables(self, area: FRect) -> Iterator[Widget]:
        together = self.context.together
        self._nearby, (title, note, tables) = together.nearby, column(area, 44, 56, None, gap=6)
        yield heading("nearby heading", title, say("together-join-nearby"))
        text = say("together-join-found" if self._nearby else "together-join-looking")
        color = None if self._nearby else GOLD
        yield Label("nearby", note, text, color=color, quiet=True, live=True, wraps=True)
        for number, (table, rect) in enumerate(zip(self._nearby, grid(tables, 4, 3), strict=False)):
            name, join = (
                say("together-join-table", name=drawable(table.host) or say("names-host")),
                together.join,
            )
            yield Button(f"table {number}", rect, name, partial(join, table.link), style="raised")

    def _edit(self, text: str) -> None:
        self._text, self._error = text, ""

    def _join(self) -> None:
        self.pasted(self._text)

    def pasted(self, text: str) -> bool:
        try:
            self.context.together.open_address(text, asked_for=True)
        except ValueError as error:
            self._error, self.focus_id = str(error), "link"
            self.context.sounds.play("refusal")
        return True


class TableGameScene(GamesScene):
    """The page of games, for a table whose people and computers are chosen in its lobby."""

    play_label = "widgets-done"

    def play(self) -> None:
        self.back()

    def table_controls(self, area: FRect) -> Iterator[Widget]:
        rect = row(area, None, 220)[1]
        yield Button("house_rules", rect, say("editor-title"), partial(self.go.open, "house_rules"))
