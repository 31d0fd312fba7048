"""The player's record in each game."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ...engine import GAMES
from ...play.profile.statistics import RECENT_KEPT, Result, Tally
from ...text import say
from ...text.grammar import duration
from ...text.results import game_name
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, equal, row
from ..drawing.theme import GOLD, ROSE
from ..widgets import PLAYERS, Button, Choice, Drawing, Label, Panel, Widget, heading
from .base import BODY_AREA, HEADER, Scene
from .context import Context

_COLUMNS = (
    "Played",
    "Won",
    "Win rate",
    "Helped",
    "Streak",
    "Best streak",
    "Best time",
    "Best round",
)
_TOTALS, _RECENT = column(BODY_AREA, 310, None)
_CHART = FRect(_RECENT.left + 120, 514, _RECENT.width - 152, 230)


def _cells(tally: Tally) -> list[str]:
    if not tally.played:
        return ["0", *"––", f"{tally.helped:,}", *"––––"]
    return [
        f"{tally.played:,}",
        f"{tally.won:,}",
        f"{tally.won / tally.played:.0%}",
        f"{tally.helped:,}",
        str(tally.streak),
        str(tally.best_streak),
        duration(tally.best_time),
        str(tally.best_score) if tally.won else "–",
    ]


class StatisticsScene(Scene):
    default_id = "game"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._choose_game(self.settings.game)

    def _choose_game(self, game: str) -> None:
        tally = partial(self.statistics.tally, game)
        self._game, self._players = game, max(PLAYERS, key=lambda players: tally(players).played)

    def build(self) -> Iterator[Widget]:
        statistics, (top, _, lines) = (
            self.statistics,
            column(_TOTALS.inflate(-56, -34).move(0, 5), 46, 56, None, gap=0),
        )
        choice, _, note = row(top, 460, None, 450)
        yield Panel(_TOTALS)
        labels = {game: game_name(game) for game in GAMES}
        yield Choice(
            "game", choice, "Game", labels=labels, chosen=self._game, on_choose=self._choose_game
        )
        streak = statistics.daily_streak(self.context.today())
        overall = f"Ranked rating {statistics.rating:.0f}   ·   Daily streak {streak}"
        yield Label("overall", note, overall, quiet=True, centered=True)
        for players, rect in zip(PLAYERS, column(lines, *equal(3), gap=0), strict=True):
            cells = _cells(statistics.tally(self._game, players))
            spoken = ", ".join(f"{name} {cell}" for name, cell in zip(_COLUMNS, cells, strict=True))
            draw = partial(_draw_row, rect=rect, players=players, cells=cells)
            yield Drawing(f"{players} players", rect, f"{players} players: {spoken}", draw=draw)

        title, caption, choice = row(column(_RECENT.inflate(-56, -38), 45)[0], None, 84, 170, gap=8)
        yield Panel(_RECENT)
        yield heading("recent", title, "Recent rounds")
        yield Label("players caption", caption, "Players", size=SMALL)
        name, choose = "Players in the chart", partial(setattr, self, "_players")
        yield Choice(
            "players", choice, name, labels=PLAYERS, chosen=self._players, on_choose=choose
        )
        recent = statistics.tally(self._game, self._players).recent
        spoken = ", ".join("won" if result.won else "lost" for result in recent)
        draw = partial(_draw_chart, recent=recent)
        yield Drawing("chart", _CHART, f"Recent rounds: {spoken or 'none yet'}", draw=draw)
        ask = partial(self.go.ask, "reset_statistics", self._reset)
        yield Button("reset", row(HEADER, None, 116)[1], "Reset", ask)
        yield from self.page_header("Statistics")

    def _reset(self) -> None:
        self.profile.statistics.replace(self.statistics.cleared(self.context.today()))


def _draw_row(canvas: Canvas, rect: FRect, players: int, cells: list[str]) -> None:
    theme = canvas.theme
    canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.47))
    canvas.text(f"{players} players", (rect.left + 4, rect.centery), face="semibold")
    for place, (name, cell) in enumerate(zip(_COLUMNS, cells, strict=True)):
        x = rect.left + 190 + place * 122
        canvas.text(cell, (x, rect.centery), 24, "semibold", anchor="center", width=116)
        if players == min(PLAYERS):
            canvas.text(name, (x, rect.top - 22), SMALL, "regular", theme.quiet, "center")


def _draw_chart(canvas: Canvas, recent: Sequence[Result]) -> None:
    """Wins stand above the line by their points, and losses hang below it by their penalty."""
    theme, middle = canvas.theme, _CHART.centery
    if not recent:
        text = say("pages.statistics.none_yet")
        canvas.text(
            text, (_RECENT.centerx, middle), face="regular", color=theme.quiet, anchor="center"
        )
        return
    most = max(10, *(result.points if result.won else result.penalty for result in recent))
    reach, pitch = _CHART.height / 2, _CHART.width / RECENT_KEPT
    for side, words, color in ((-1, ("Points", "won"), GOLD), (1, ("Penalty", "held"), ROSE)):
        for line, word in enumerate(words):
            canvas.text(
                word, (_RECENT.left + 28, middle + side * 44 + line * 24 - 12), SMALL, color=color
            )
        y = middle + side * reach
        canvas.rule(FRect(_CHART.left, y, _CHART.width, 1), theme.raised(0.34))
        canvas.text(str(most), (_CHART.left - 10, y), SMALL, "regular", theme.quiet, "midright")
    canvas.rule(FRect(_CHART.left, middle, _CHART.width, 1), theme.raised(0.95))
    for number, result in enumerate(recent):
        height = 5 + (reach - 8) * (result.points if result.won else result.penalty) / most
        top = middle - 3 - height if result.won else middle + 4
        bar = FRect(_CHART.left + number * pitch + 3, top, pitch - 7, height)
        canvas.plate(bar, GOLD if result.won else ROSE, 3)
