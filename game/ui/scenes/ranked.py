"""Where a ranked match starts, beside the player's rating."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ...play.plans import ranked_plan
from ...play.rating import START
from ...play.statistics import Statistics
from ..charts import draw_line_chart
from ..drawing.canvas import SMALL, Canvas
from ..theme import GOLD
from ..widgets import PLAYERS, Choice, Drawing, Label, Widget
from .lobby import SIDE, TEXT, Lobby


class RankedScene(Lobby):
    def build(self) -> Iterator[Widget]:
        app = self.app
        statistics, players = app.profile.statistics.value, app.settings.ranked_players
        self.default_id = "resume" if app.profile.saved("ranked") else "start"
        yield from self.story(
            "Race to 100, for a rating",
            "Normal computers, 25 seconds a move, and no undo or hints.",
            "Run out of time twice in a row, or leave, and you are placed last. Closing the window"
            " only suspends the match.",
        )
        yield self.line_up(players, 462)
        top = TEXT.bottom - 196
        yield Label("players caption", FRect(TEXT.left, top, 200, 48), "Players", face="semibold")
        yield Choice(
            "players",
            FRect(TEXT.right - 190, top, 190, 48),
            "Players",
            labels=PLAYERS,
            chosen=players,
            on_choose=lambda count: app.change_settings(ranked_players=count),
        )
        yield from self.start_buttons("Start", lambda: app.go.start(ranked_plan(players)), "ranked")
        name = f"Your rating is {statistics.rating:.0f}"
        draw = partial(_draw_rating, statistics=statistics)
        yield Drawing("rating", SIDE.inflate(-72, -56), name, draw=draw)
        yield from self.page_header("Ranked")


def _draw_rating(canvas: Canvas, statistics: Statistics) -> None:
    x, quiet, played = SIDE.centerx, canvas.theme.quiet, statistics.ranked_played
    canvas.text("Your rating", (x, 190), 22, anchor="center")
    canvas.text(f"{statistics.rating:.0f}", (x, 290), 140, "serif", GOLD, "center")
    note = f"Matches played: {played:,}" if played else "Everyone starts here"
    canvas.text(note, (x, 392), face="regular", color=quiet, anchor="center")
    ratings = [START] * (played == len(statistics.ratings)) + [*statistics.ratings]
    low, high = min(ratings) - 20, max(ratings) + 20
    chart = FRect(SIDE.left + 100, 470, SIDE.width - 140, 240)
    ratings *= 1 if played else 2
    points = [(n / (len(ratings) - 1), (r - low) / (high - low)) for n, r in enumerate(ratings)]
    draw_line_chart(canvas, chart, points)
    for value, y in ((high, chart.top), (low, chart.bottom)):
        canvas.text(f"{value:.0f}", (chart.left - 12, y), SMALL, "regular", quiet, "midright")
