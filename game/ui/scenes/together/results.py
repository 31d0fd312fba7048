"""The end of a network round, where going on waits for everyone."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....net.protocol import requests
from ....net.protocol.messages import Reacted, Snapshot
from ....play.player import Player
from ....play.table.client import Client
from ....play.table.view import TableView
from ....text import dotted, say, titled
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.theme import GOLD
from ...input.commands import Command
from ...widgets import Button, Drawing, Label, Widget, heading
from ...widgets.chips import draw_portrait
from ..context import Context
from ..match_scene import MatchScene
from ..results import ResultsScene
from ..results.facts import fact_rows
from ..results.side import of_the_match
from .attention import attention_panel

_ATTENTION = FRect(890, 14, 330, 116)
_HONOR_HEIGHT = 50


class RemoteResultsScene(ResultsScene):
    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context, client, side=_with_the_tally)
        assert context.together.table
        self.table = context.together.table
        assert self.table.snapshot
        self.music = self._place = self.table.snapshot.setup.place

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.settings.place and self._place)

    def update(self, seconds: float) -> bool:
        while self.table.news:
            self.stale, news = True, self.table.news.popleft()
            if isinstance(news, Reacted):
                self.context.notices.show(say("together-says", name=news.name, text=news.text))
            else:
                self.refuse(news.text)
        return super().update(seconds)

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        yield from attention_panel(self.table, _ATTENTION)

    def buttons(self, area: FRect) -> Iterator[Widget]:
        snapshot, send = self.table.snapshot, self.table.send
        assert snapshot
        main, note, people, leave = row(area, 210, None, 130, 146)
        over, allowed = snapshot.phase == "over", snapshot.allowed
        me = next(person for person in snapshot.people if person.id == snapshot.you)
        primary = partial(Button, "next", main, commands=(Command.NEW_DEAL,), style="primary")
        start = partial(send, requests.Start())
        if "ready" in allowed:
            yield primary(
                say("results-play_again" if over else "results-next_round"),
                partial(send, requests.Ready()),
            )
        elif "start" in allowed and not me.ready:
            yield primary(say("results-play_again"), start)
        elif "sit" in allowed and (not me.wants_seat if over else snapshot.seat is not None):
            yield primary(say("together-take_a_seat"), partial(send, requests.Sit()))
        else:
            # It keeps the focus, so that one Enter too many doesn't land on another button.
            yield Label(
                "next", main, say("together-waiting"), size=21, centered=True, tab_stop=True
            )
        if "set_up" in allowed:
            change, note = row(note, 180, None)
            yield Button(
                "lobby", change, say("together-change_game"), partial(send, requests.SetUp())
            )
        if "start" in allowed and me.ready:
            now, note = row(note, 140, None)
            yield Button("start", now, say("together-start_now"), start)
        text = self.table.trouble or _progress(snapshot)
        yield Label("progress", note, text, size=SMALL, live=True, centered=True)
        yield Button("people", people, say("together-people"), self.context.together.show_people)
        yield Button("menu", leave, say("widgets-exit-leave"), self.back, (Command.BACK,))


def _with_the_tally(scene: MatchScene, view: TableView, area: FRect) -> Iterator[Widget]:
    """A match of one round has no score sheet, which leaves room for the tally of those played."""
    table = scene.context.together.table
    assert table and table.snapshot and view.result
    honors = view.result.honors
    area, below = column(area, None, _HONOR_HEIGHT * len(honors), gap=0)
    if view.single_round:
        title, rows = column(area, 42, None, gap=4)
        people = [p for p in table.snapshot.people if p.seat is not None or p.wins]
        tally = [(p.name, str(p.wins)) for p in sorted(people, key=lambda p: -p.wins)[:8]]
        yield heading("tally", title, say("record-matches_won"))
        yield from fact_rows("tally", rows, tally, pitch=min(40, rows.height / max(1, len(tally))))
    else:
        yield from of_the_match(scene, view, area, shows_seed=False)
    for (deed, seat, times), rect in zip(
        honors, column(below, *equal(len(honors)), gap=0) if honors else (), strict=True
    ):
        name, figure = titled(f"together-honor-{deed}", count=times)
        detail = dotted(view.players[seat].name, figure)
        draw = partial(_draw_honor, rect=rect, player=view.players[seat], name=name, detail=detail)
        yield Drawing(f"honor {deed}", rect, f"{name}: {detail}", draw=draw)


def _draw_honor(canvas: Canvas, rect: FRect, player: Player, name: str, detail: str) -> None:
    draw_portrait(canvas, player, (rect.left + 21, rect.centery), 42, "smug")
    left, room = rect.left + 52, rect.width - 52
    canvas.text(name, (left, rect.centery - 11), SMALL, "semibold", GOLD, width=room)
    canvas.text(detail, (left, rect.centery + 11), SMALL, "regular", width=room)


def _progress(snapshot: Snapshot) -> str:
    playing = {player.person for player in snapshot.players if not player.out}
    people = [person for person in snapshot.people if person.id in playing]
    return say("together-ready", count=sum(person.ready for person in people), of=len(people))
