"""The page, and its tabs."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ....text import say
from ...drawing.layout import column, equal, row
from ...widgets import Button, Choice, Panel, Widget, heading
from ..arcade.parts import high_scores
from ..base import BODY_AREA, HEADER, Scene, Shortcuts
from ..context import Context
from .achievements import AchievementsTab
from .games import GamesTab
from .matches import MatchesTab
from .rivals import rivals


class RecordScene(Scene):
    default_id = "tab"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._matches = MatchesTab(self)
        self._tabs: dict[str, Callable[[FRect], Iterator[Widget]]] = {
            "matches": self._matches.widgets,
            "games": GamesTab(self).widgets,
            "achievements": AchievementsTab(self).widgets,
            "high_scores": self._high_scores,
            "rivals": lambda area: rivals(self.statistics, area),
        }
        self._tab = "matches"

    def build(self) -> Iterator[Widget]:
        _, tabs, reset = row(HEADER, None, 630, 100)
        labels, choose = (
            {tab: say(f"record-tab-{tab}") for tab in self._tabs},
            partial(setattr, self, "_tab"),
        )
        yield Choice(
            "tab", tabs, say("widgets-show"), labels=labels, chosen=self._tab, on_choose=choose
        )
        yield from self._tabs[self._tab](BODY_AREA)
        yield Button(
            "reset",
            reset,
            say("widgets-reset"),
            partial(self.go.ask, "reset_statistics", self._reset),
        )
        yield from self.page_header(say("menu-record"), width=250)

    def _high_scores(self, area: FRect) -> Iterator[Widget]:
        yield Panel(area)
        lists = {"record-best_runs": self.statistics.high_scores}
        if old := self.statistics.old_high_scores:
            lists["arcade-old_scores"] = old
        sides = row(area.inflate(-60 if old else -300, -40), *equal(len(lists)), gap=50)
        for (id, scores), side in zip(lists.items(), sides, strict=True):
            title, rows = column(side, 50, None)
            yield heading(id, title, say(id))
            yield from high_scores(scores, rows, 10)

    def _reset(self) -> None:
        self.profile.reset_record(self.context.today())

    def scrolled(self, lines: int) -> None:
        if self._tab == "matches":
            self._matches.scroll(lines)

    def shortcuts(self) -> Shortcuts:
        return self._matches.shortcuts() if self._tab == "matches" else {}
