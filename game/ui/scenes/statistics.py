"""The player's record in each game."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ...engine import GAMES
from ...play.modes.house_rules import house_rules
from ...play.player import MOST_SEATS
from ...play.profile.statistics import RECENT_KEPT, Result, Tally
from ...text import say
from ...text.grammar import duration
from ...text.results import game_name
from ..drawing.canvas import SMALL, Canvas
from ..drawing.layout import column, equal, row
from ..drawing.theme import GOLD, ROSE
from ..widgets import Button, Choice, Drawing, Label, Panel, Stepper, Widget, heading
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
        settings = self.settings
        chosen = settings.game, bool(house_rules(settings.game, settings.rules))
        self._choose_game(chosen if chosen in self._games() else (settings.game, False))

    def _games(self) -> dict[tuple[str, bool], str]:
        """Each game, and after it the same with house rules, if that has been played."""
        games = {}
        for game in GAMES:
            games[game, False] = game_name(game)
            if self._tallies((game, True)):
                games[game, True] = say("pages.rules.based_on", game=game_name(game))
        return games

    def _tallies(self, game: tuple[str, bool]) -> dict[int, Tally]:
        """By table size, for those that have been played at."""
        tallies = {
            size: self.statistics.tally(game[0], size, game[1]) for size in range(2, MOST_SEATS + 1)
        }
        return {size: tally for size, tally in tallies.items() if tally != Tally()}

    def _choose_game(self, game: tuple[str, bool]) -> None:
        tallies = self._tallies(game)
        self._game, self._players = (
            game,
            max(tallies, key=lambda size: tallies[size].played, default=0),
        )

    def build(self) -> Iterator[Widget]:
        statistics = self.statistics
        tallies = self._tallies(self._game) or {GAMES[self._game[0]].players: Tally()}
        pitch = 58 if len(tallies) <= 3 else 40
        totals, chart = column(BODY_AREA, 136 + pitch * len(tallies), None)
        top, _, lines = column(totals.inflate(-56, -34).move(0, 5), 46, 56, None, gap=0)
        choice, _, note = row(top, 460, None, 450)
        yield Panel(totals)
        yield Stepper(
            "game",
            choice,
            "Game",
            labels=self._games(),
            chosen=self._game,
            on_choose=self._choose_game,
        )
        streak = statistics.daily_streak(self.context.today())
        overall = f"Ranked rating {statistics.rating:.0f}   ·   Daily streak {streak}"
        yield Label("overall", note, overall, quiet=True, centered=True)
        for (players, tally), rect in zip(
            tallies.items(), column(lines, *equal(len(tallies)), gap=0), strict=True
        ):
            cells = _cells(tally)
            spoken = ", ".join(f"{name} {cell}" for name, cell in zip(_COLUMNS, cells, strict=True))
            draw = partial(
                _draw_row, rect=rect, players=players, cells=cells, first=rect.top == lines.top
            )
            yield Drawing(f"{players} players", rect, f"{players} players: {spoken}", draw=draw)

        top, plot = column(chart.inflate(-56, -44).move(0, -4), 45, None, gap=22)
        title, caption, choice = row(top, None, 84, 8 + 50 * len(tallies), gap=8)
        yield Panel(chart)
        yield heading("recent", title, "Recent rounds")
        if len(tallies) > 1:
            yield Label("players caption", caption, "Players", size=SMALL)
            name, choose = "Players in the chart", partial(setattr, self, "_players")
            labels = {size: str(size) for size in tallies}
            yield Choice(
                "players", choice, name, labels=labels, chosen=self._players, on_choose=choose
            )
        recent = tallies.get(self._players, Tally()).recent
        spoken = ", ".join("won" if result.won else "lost" for result in recent)
        draw = partial(_draw_chart, area=plot, recent=recent)
        yield Drawing("chart", plot, f"Recent rounds: {spoken or 'none yet'}", draw=draw)
        ask = partial(self.go.ask, "reset_statistics", self._reset)
        yield Button("reset", row(HEADER, None, 116)[1], "Reset", ask)
        yield from self.page_header("Statistics")

    def _reset(self) -> None:
        self.profile.statistics.replace(self.statistics.cleared(self.context.today()))


def _draw_row(canvas: Canvas, rect: FRect, players: int, cells: list[str], first: bool) -> None:
    theme = canvas.theme
    canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.47))
    canvas.text(f"{players} players", (rect.left + 4, rect.centery), face="semibold")
    for place, (name, cell) in enumerate(zip(_COLUMNS, cells, strict=True)):
        x = rect.left + 190 + place * 122
        canvas.text(cell, (x, rect.centery), 24, "semibold", anchor="center", width=116)
        if first:
            canvas.text(name, (x, rect.top - 22), SMALL, "regular", theme.quiet, "center")


def _draw_chart(canvas: Canvas, area: FRect, recent: Sequence[Result]) -> None:
    """Wins stand above the line by their points, and losses hang below it by their penalty."""
    theme, middle, plot = canvas.theme, area.centery, row(area, 92, None, gap=0)[1]
    if not recent:
        text = say("pages.statistics.none_yet")
        canvas.text(
            text, (area.centerx, middle), face="regular", color=theme.quiet, anchor="center"
        )
        return
    most = max(10, *(result.points if result.won else result.penalty for result in recent))
    reach, pitch = plot.height / 2, plot.width / RECENT_KEPT
    for side, words, color in ((-1, ("Points", "won"), GOLD), (1, ("Penalty", "held"), ROSE)):
        for line, word in enumerate(words):
            canvas.text(
                word,
                (area.left, middle + side * min(44, reach / 2 - 2) + line * 24 - 12),
                SMALL,
                color=color,
            )
        y = middle + side * reach
        canvas.rule(FRect(plot.left, y, plot.width, 1), theme.raised(0.34))
        canvas.text(str(most), (plot.left - 10, y), SMALL, "regular", theme.quiet, "midright")
    canvas.rule(FRect(plot.left, middle, plot.width, 1), theme.raised(0.95))
    for number, result in enumerate(recent):
        height = 5 + (reach - 8) * (result.points if result.won else result.penalty) / most
        top = middle - 3 - height if result.won else middle + 4
        bar = FRect(plot.left + number * pitch + 3, top, pitch - 7, height)
        canvas.plate(bar, GOLD if result.won else ROSE, 3)
