"""Totals for each game: by table size, by level, and its recent rounds."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ....engine import GAMES
from ....play.modes.house_rules import house_rules
from ....play.modes.ranked import tier_of
from ....play.player import LEVELS, MOST_SEATS, level_name
from ....play.profile.statistics import RECENT_KEPT, Result, Tally, Wins
from ....text import labeled, number, say
from ....text.phrases import duration
from ....text.results import game_name
from ...drawing.canvas import SMALL, Canvas
from ...drawing.layout import column, equal, row
from ...drawing.theme import GOLD, ROSE
from ...widgets import Choice, Drawing, Label, Panel, Stepper, Widget, heading
from ..base import Scene

Game = tuple[str, bool]
"""Its name, and whether it is under house rules."""

_BY_SIZE = "played", "won", "win_rate", "helped", "streak", "best_streak", "best_time", "best_round"
_BY_LEVEL = "rounds_won", "matches_won"
_OPPONENTS = *LEVELS, "people"


def _cells(tally: Tally) -> list[str]:
    if not tally.played:
        return ["0", *"––", number(tally.helped), *"––––"]
    return [
        number(tally.played),
        number(tally.won),
        say("common-percent", share=tally.won / tally.played),
        number(tally.helped),
        str(tally.streak),
        str(tally.best_streak),
        duration(tally.best_time),
        str(tally.best_score) if tally.won else "–",
    ]


def _wins(wins: Wins) -> str:
    return say("common-share_of", part=wins.won, whole=wins.played) if wins.played else "–"


class GamesTab:
    def __init__(self, scene: Scene) -> None:
        self._scene, settings = scene, scene.settings
        chosen = settings.game, bool(house_rules(settings.game, settings.rules))
        self._choose_game(chosen if chosen in self._games() else (settings.game, False))

    def _games(self) -> dict[Game, str]:
        """Each game, and after it the same with house rules, if that has been played."""
        games = {}
        for game in GAMES:
            games[game, False] = game_name(game)
            if self._tallies((game, True)):
                games[game, True] = say("editor-based_on", game=game)
        return games

    def _tallies(self, game: Game) -> dict[int, Tally]:
        """By table size, for those that have been played at, here or over a network."""
        statistics, (name, changed) = self._scene.statistics, game
        tallies = {size: statistics.tally(name, size, changed) for size in range(2, MOST_SEATS + 1)}
        return {
            size: tally
            for size, tally in tallies.items()
            if tally != Tally() or statistics.by_level(name, size, changed, "people")[0].played
        }

    def _choose_game(self, game: Game) -> None:
        tallies = self._tallies(game)
        busiest = max(
            tallies, key=lambda size: tallies[size].played, default=GAMES[game[0]].players
        )
        self._game, self._players = game, busiest

    def widgets(self, area: FRect) -> Iterator[Widget]:
        statistics = self._scene.statistics
        tallies = self._tallies(self._game) or {self._players: Tally()}
        totals, lower = column(area, 116 + (52 if len(tallies) <= 4 else 34) * len(tallies), None)
        top, lines = column(totals.inflate(-56, -28).move(0, 4), 46, None, gap=6)
        choice, note = row(top, 460, None)
        yield Panel(totals)
        yield Stepper(
            "game",
            choice,
            say("record-game"),
            labels=self._games(),
            chosen=self._game,
            on_choose=self._choose_game,
        )
        streak, rating = statistics.daily_streak(self._scene.context.today()), statistics.rating
        overall = say("record-overall", tier=tier_of(rating), rating=round(rating), streak=streak)
        yield Label("overall", note, overall, quiet=True, centered=True)
        rows = [(say("menu-players", count=size), _cells(tally)) for size, tally in tallies.items()]
        yield from _table("sizes", lines, _BY_SIZE, rows)
        levels, chart = row(lower, 520, None)
        yield from self._by_level(levels, [*tallies])
        title, plot = column(chart.inflate(-56, -40).move(0, -4), 45, None, gap=22)
        yield Panel(chart)
        yield heading("recent", title, say("record-recent"))
        recent = tallies.get(self._players, Tally()).recent
        spoken = ", ".join(
            say("record-a_win") if result.won else say("record-a_loss") for result in recent
        )
        draw = partial(_draw_chart, area=plot, recent=recent)
        yield Drawing(
            "chart",
            plot,
            labeled(say("record-recent"), spoken or say("record-none_so_far")),
            draw=draw,
        )

    def _by_level(self, panel: FRect, sizes: Sequence[int]) -> Iterator[Widget]:
        top, lines = column(panel.inflate(-56, -28), 42, None, gap=4)
        title, choice = row(top, None, 8 + 38 * len(sizes), gap=8)
        yield Panel(panel)
        yield heading("levels", title, say("record-tables_of", count=self._players))
        if sizes[1:]:
            labels, choose = {size: str(size) for size in sizes}, partial(setattr, self, "_players")
            yield Choice(
                "players",
                choice,
                say("widgets-players"),
                labels=labels,
                chosen=self._players,
                on_choose=choose,
            )
        counts = partial(
            self._scene.statistics.by_level, self._game[0], self._players, self._game[1]
        )
        rows = [(level_name(who), [*map(_wins, counts(who))]) for who in _OPPONENTS]
        yield from _table("levels", lines, _BY_LEVEL, rows)


def _table(
    id: str, area: FRect, columns: Sequence[str], rows: Sequence[tuple[str, list[str]]]
) -> Iterator[Widget]:
    top, *rects = column(area, 30, *equal(len(rows)), gap=0)
    heads = [say(f"record-{name}") for name in columns]
    yield Drawing(f"{id} heads", top, "", draw=partial(_draw_row, rect=top, name="", cells=heads))
    for place, ((name, cells), rect) in enumerate(zip(rows, rects, strict=True)):
        spoken = ", ".join(f"{head} {cell}" for head, cell in zip(heads, cells, strict=True))
        draw = partial(_draw_row, rect=rect, name=name, cells=cells)
        yield Drawing(f"{id} {place}", rect, labeled(name, spoken), draw=draw)


def _draw_row(canvas: Canvas, rect: FRect, name: str, cells: Sequence[str]) -> None:
    """One with no name holds the headings."""
    theme, (first, *places) = canvas.theme, row(rect, 120, *equal(len(cells)), gap=2)
    if name:
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.raised(0.47))
        canvas.text(name, first.midleft, face="semibold", width=first.width)
    for cell, place in zip(cells, places, strict=True):
        if name:
            canvas.text(cell, place.center, 22, "semibold", anchor="center", width=place.width)
        else:
            canvas.text(cell, place.center, SMALL, "regular", theme.quiet, "center", place.width)


def _draw_chart(canvas: Canvas, area: FRect, recent: Sequence[Result]) -> None:
    """Wins stand above the line by their points, and losses hang below it by their penalty."""
    theme, middle, plot = canvas.theme, area.centery, row(area, 92, None, gap=0)[1]
    if not recent:
        canvas.text(
            say("record-no_rounds"),
            area.center,
            SMALL,
            "regular",
            theme.quiet,
            "center",
            area.width,
        )
        return
    most = max(10, *(result.points if result.won else result.penalty for result in recent))
    reach, pitch = plot.height / 2, plot.width / RECENT_KEPT
    for side, words, color in (
        (-1, say("record-axis_won"), GOLD),
        (1, say("record-axis_lost"), ROSE),
    ):
        for line, word in enumerate(words.splitlines()):
            y = middle + side * min(44, reach / 2 - 2) + line * 24 - 12
            canvas.text(word, (area.left, y), SMALL, color=color, width=88)
        y = middle + side * reach
        canvas.rule(FRect(plot.left, y, plot.width, 1), theme.raised(0.34))
        canvas.text(str(most), (plot.left - 10, y), SMALL, "regular", theme.quiet, "midright")
    canvas.rule(FRect(plot.left, middle, plot.width, 1), theme.raised(0.95))
    for place, result in enumerate(recent):
        height = 5 + (reach - 8) * (result.points if result.won else result.penalty) / most
        top = middle - 3 - height if result.won else middle + 4
        canvas.plate(
            FRect(plot.left + place * pitch + 2, top, pitch - 3, height),
            GOLD if result.won else ROSE,
            3,
        )
