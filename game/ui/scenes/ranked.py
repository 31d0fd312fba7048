"""Where a ranked match starts, beside the player's rating."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ...play.modes.ranked import START, TABLE_SIZES, ranked_plan
from ...play.profile.statistics import Statistics
from ...text import lookup
from ..drawing.canvas import SMALL, Canvas
from ..drawing.charts import draw_line_chart
from ..drawing.layout import row
from ..drawing.theme import GOLD
from ..widgets import PLAYERS, Choice, Drawing, Label, Widget
from .lobby import OPTIONS_ROW, SIDE, Lobby


class RankedScene(Lobby):
    def build(self) -> Iterator[Widget]:
        statistics, count = self.statistics, self.settings.ranked_players
        self.default_id = "resume" if "ranked" in self.go.unfinished() else "start"
        yield from self.story(*lookup("pages.ranked.story"))
        yield self.line_up(ranked_plan(count, self.settings.people).players, 462)
        caption, choice = row(OPTIONS_ROW, None, 190)
        yield Label("players caption", caption, "Players", face="semibold")
        yield Choice(
            "players",
            choice,
            "Players",
            labels={size: PLAYERS[size] for size in TABLE_SIZES},
            chosen=count,
            on_choose=lambda count: self.profile.change_settings(ranked_players=count),
        )
        yield from self.start_buttons(
            "Start", lambda: self.go.start(ranked_plan(count, self.settings.people)), "ranked"
        )
        name = f"Your rating is {statistics.rating:.0f}"
        draw = partial(_draw_rating, statistics=statistics)
        yield Drawing("rating", SIDE, name, draw=draw)
        yield from self.page_header("Ranked")


def _draw_rating(canvas: Canvas, statistics: Statistics) -> None:
    x, quiet, played = SIDE.centerx, canvas.theme.quiet, statistics.ranked_played
    canvas.text("Your rating", (x, 190), 22, anchor="center")
    canvas.text(f"{statistics.rating:.0f}", (x, 290), 140, "serif", GOLD, "center")
    note = f"Matches played: {played:,}" if played else "Everyone starts here"
    canvas.text(note, (x, 392), face="regular", color=quiet, anchor="center")
    ratings = [START] * (played == len(statistics.ratings)) + [*statistics.ratings]
    low, high = min(ratings) - 20, max(ratings) + 20
    chart = FRect(SIDE.left + 64, 470, SIDE.width - 68, 240)
    ratings *= 1 if played else 2
    points = [(n / (len(ratings) - 1), (r - low) / (high - low)) for n, r in enumerate(ratings)]
    draw_line_chart(canvas, chart, points)
    for value, y in ((high, chart.top), (low, chart.bottom)):
        canvas.text(f"{value:.0f}", (chart.left - 12, y), SMALL, "regular", quiet, "midright")
