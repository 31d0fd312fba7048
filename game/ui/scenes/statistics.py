"""The player's record in each game."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...engine import GAMES
from ...play.statistics import RECENT_KEPT, Result, Tally
from ..drawing.canvas import SMALL, Canvas
from ..theme import GOLD, ROSE
from ..widgets import PLAYERS, Button, Choice, Drawing, Label, Panel, Widget
from ..words import duration
from .base import LEFT, RIGHT, WIDTH, Scene

if TYPE_CHECKING:
    from ..app import App

_COLUMNS = ("Played", "Won", "Win rate", "Streak", "Best streak", "Best time", "Best round")
_CHART = FRect(LEFT + 120, 514, WIDTH - 152, 230)


def _cells(tally: Tally) -> list[str]:
    if not tally.played:
        return ["0", *"–" * 6]
    return [
        f"{tally.played:,}",
        f"{tally.won:,}",
        f"{tally.won / tally.played:.0%}",
        str(tally.streak),
        str(tally.best_streak),
        "–" if tally.best_time is None else duration(tally.best_time),
        str(tally.best_score) if tally.won else "–",
    ]


class StatisticsScene(Scene):
    default_id = "game"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.profile.statistics.reload()
        self._choose_game(app.settings.game)

    def _choose_game(self, game: str) -> None:
        tally = partial(self.app.profile.statistics.value.tally, game)
        self._game, self._players = game, max(PLAYERS, key=lambda players: tally(players).played)

    def build(self) -> Iterator[Widget]:
        statistics, quiet = self.app.profile.statistics.value, self.app.canvas.theme.quiet
        yield Panel(FRect(LEFT, 104, WIDTH, 310))
        yield Choice(
            "game",
            FRect(LEFT + 28, 126, 460, 46),
            "Game",
            labels={game: game.title() for game in GAMES},
            chosen=self._game,
            on_choose=self._choose_game,
        )
        streak = statistics.daily_streak(self.app.today())
        overall = f"Ranked rating {statistics.rating:.0f}   ·   Daily streak {streak}"
        yield Label(
            "overall", FRect(RIGHT - 470, 126, 450, 46), overall, color=quiet, centered=True
        )
        for number, players in enumerate(PLAYERS):
            cells = _cells(statistics.tally(self._game, players))
            spoken = ", ".join(f"{name} {cell}" for name, cell in zip(_COLUMNS, cells, strict=True))
            rect = FRect(LEFT + 28, 228 + number * 58, WIDTH - 56, 58)
            draw = partial(_draw_row, rect=rect, players=players, cells=cells)
            yield Drawing(f"{players} players", rect, f"{players} players: {spoken}", draw=draw)

        yield Panel(FRect(LEFT, 428, WIDTH, 344))
        yield Label(
            "recent", FRect(LEFT + 28, 446, 400, 46), "Recent rounds", size=28, face="serif"
        )
        yield Label("players caption", FRect(RIGHT - 290, 448, 84, 44), "Players", size=SMALL)
        yield Choice(
            "players",
            FRect(RIGHT - 198, 448, 170, 44),
            "Players in the chart",
            labels=PLAYERS,
            chosen=self._players,
            on_choose=partial(setattr, self, "_players"),
        )
        recent = statistics.tally(self._game, self._players).recent
        spoken = ", ".join("won" if result.won else "lost" for result in recent)
        draw = partial(_draw_chart, recent=recent)
        yield Drawing("chart", _CHART, f"Recent rounds: {spoken or 'none yet'}", draw=draw)
        yield Button("reset", FRect(RIGHT - 116, 34, 116, 46), "Reset", self._ask_reset)
        yield from self.page_header("Statistics")

    def _ask_reset(self) -> None:
        app = self.app
        today = app.today()
        reset = partial(app.profile.statistics.change, lambda statistics: statistics.cleared(today))
        text = "Every game's record, your rating and your daily streak will be erased."
        app.go.ask("Reset all statistics?", text, "Keep them", "Reset", reset)


def _draw_row(canvas: Canvas, rect: FRect, players: int, cells: list[str]) -> None:
    theme = canvas.theme
    canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.47))
    canvas.text(f"{players} players", (rect.left + 4, rect.centery), face="semibold")
    for column, (name, cell) in enumerate(zip(_COLUMNS, cells, strict=True)):
        x = rect.left + 220 + column * 136
        canvas.text(cell, (x, rect.centery), 24, "semibold", anchor="center", width=128)
        if players == min(PLAYERS):
            canvas.text(name, (x, rect.top - 22), SMALL, "regular", theme.quiet, "center")


def _draw_chart(canvas: Canvas, recent: Sequence[Result]) -> None:
    """Wins stand above the line by their points, and losses hang below it by their penalty."""
    theme, middle = canvas.theme, _CHART.centery
    if not recent:
        text = "Finish a round at this table and it will show here."
        canvas.text(
            text, (LEFT + WIDTH / 2, middle), face="regular", color=theme.quiet, anchor="center"
        )
        return
    most = max(10, *(result.points if result.won else result.penalty for result in recent))
    reach, pitch = _CHART.height / 2, _CHART.width / RECENT_KEPT
    for side, words, color in ((-1, ("Points", "won"), GOLD), (1, ("Penalty", "held"), ROSE)):
        for line, word in enumerate(words):
            canvas.text(word, (LEFT + 28, middle + side * 44 + line * 24 - 12), SMALL, color=color)
        y = middle + side * reach
        canvas.rule(FRect(_CHART.left, y, _CHART.width, 1), theme.raised(0.34))
        canvas.text(str(most), (_CHART.left - 10, y), SMALL, "regular", theme.quiet, "midright")
    canvas.rule(FRect(_CHART.left, middle, _CHART.width, 1), theme.raised(0.95))
    for number, result in enumerate(recent):
        height = 5 + (reach - 8) * (result.points if result.won else result.penalty) / most
        top = middle - 3 - height if result.won else middle + 4
        bar = FRect(_CHART.left + number * pitch + 3, top, pitch - 7, height)
        canvas.plate(bar, GOLD if result.won else ROSE, 3)
