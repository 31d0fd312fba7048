"""The people that the player has played against: by challenge, and on this screen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....art import medals
from ....play.player import shown_name
from ....play.profile.statistics import Statistics
from ....text import say
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, row
from ...drawing.lettering import drawable
from ...widgets import Drawing, Label, Panel, Widget, heading
from ..results.facts import fact_rows

_ROWS = 12
_MEDALS = {"friends": "challenger", "names": "good_company"}


def rivals(statistics: Statistics, area: FRect) -> Iterator[Widget]:
    friends = [
        (
            drawable(friend.name) or say("challenge-no_name"),
            say("record-head_to_head", won=friend.won, lost=friend.lost, drawn=friend.drawn),
        )
        for friend in statistics.friends[:_ROWS]
    ]
    leaders = sorted(statistics.names[::-1][:_ROWS], key=lambda one: (-one.won, one.played))
    names = [
        (
            shown_name(one.name, "player", one.number),
            say("record-won_of", won=one.won, played=one.played),
        )
        for one in leaders
    ]
    for (id, facts), panel in zip(
        {"friends": friends, "names": names}.items(), row(area, None, None), strict=True
    ):
        title, note, rows = column(panel.inflate(-56, -40), 44, 30, None, gap=6)
        yield Panel(panel)
        yield heading(id, title, say(f"record-{id}-title"))
        text = say(f"record-{id}-{'note' if facts else 'none'}")
        yield Label(f"{id} note", note, text, size=SMALL, quiet=True)
        yield from fact_rows(id, rows, facts)
        if not facts:
            yield Drawing(f"{id} picture", rows, "", draw=partial(_draw_medal, _MEDALS[id], rows))


def _draw_medal(name: str, area: FRect, canvas: Canvas) -> None:
    canvas.put(canvas.art(medals.medal, name, canvas.px(260)), area.move(0, -30).center, alpha=0.5)
