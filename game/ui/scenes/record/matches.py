"""The latest matches, and the way into any round of one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ....play.player import level_name
from ....play.profile.history import MATCHES_KEPT, PastMatch, PastRound
from ....play.profile.records import check_record
from ....storage import Unreadable
from ....text import Names, dotted, labeled, say
from ....text.phrases import figure
from ....text.results import score_text, score_unit, verdict
from ...drawing.canvas import PAGE, SMALL, Canvas
from ...drawing.layout import column, equal, grid, row
from ...drawing.theme import GOLD, Color
from ...input.commands import Command
from ...widgets import Button, Label, Panel, Widget, heading
from ...widgets.chips import draw_portrait
from ..base import Scene, Shortcuts
from ..context import Context

_ROWS = 8
_ROUNDS_IN_SIGHT = 24


def _names(match: PastMatch) -> Names:
    return match.plan.mode.names(match.plan.players, match.seat)


def _ending(match: PastMatch) -> tuple[str, str]:
    """Who won, and the figures."""
    plan, names = match.plan, _names(match)
    if run := match.run:
        facts = say("arcade-score", score=run.score), say("record-practice") if run.practice else ""
        return say("arcade-run_row", count=len(run.won)), dotted(*facts)
    headline = (
        verdict(match.winners, names) if match.ending == "finished" else say("record-given_up")
    )
    figures = [] if plan.single_round else [say("record-rounds", count=len(match.rounds))]
    if not plan.single_round and names.you is not None:
        unit = score_unit(plan.rules)
        figures.append(say("record-your_score", score=match.scores[match.seat], unit=unit))
    return headline, dotted(*figures, say("record-practice") if match.practice else None)


def _title(match: PastMatch) -> str:
    if not match.run:
        return match.plan.title
    return say("arcade-daily" if match.run.day else "arcade-run")


def _company(match: PastMatch) -> str:
    if match.run:
        return say("arcade-best_chain", points=figure(match.run.best_chain))
    you = _names(match).you
    players = [player for seat, player in enumerate(match.plan.players) if seat != you]
    levels = {player.controller for player in players if not player.is_person}
    level = level_name(levels.pop() if len(levels) == 1 else "mixed") if levels else None
    return dotted(say("record-company", names=[player.name for player in players]), level)


def open_round(scene: Scene, match: PastMatch, number: int) -> None:
    try:
        check_record(file := match.round_file(number))
    except ValueError as error:
        scene.refuse(say("storage-cant_replay", detail=error))
    else:
        scene.go.replay(file)


@dataclass(eq=False, repr=False, kw_only=True)
class MatchRow(Button):
    match: PastMatch

    @property
    def value(self) -> str:
        when = self.match.ended
        return ", ".join(
            filter(
                None,
                [_company(self.match), *_ending(self.match), say("common-day", day=when.date())],
            )
        )

    def paint_name(self, canvas: Canvas, rect: FRect, ink: Color) -> None:
        match, when = self.match, self.match.ended
        date, faces, title, result, arrow = row(rect.inflate(-36, 0), 120, 190, None, 330, 20)

        def two_lines(area: FRect, first: str, second: str, color: Color = ink) -> None:
            top = area.centery - (12 if second else 0)
            canvas.text(first, (area.left, top), face="semibold", color=color, width=area.width)
            canvas.text(
                second, (area.left, top + 24), SMALL, "regular", canvas.theme.quiet, width=area.w
            )

        two_lines(date, say("record-date", day=when.date()), f"{when:%H:%M}")
        step = min(52, (faces.width - 48) / (len(match.plan.players) - 1))
        for seat, player in reversed([*enumerate(match.plan.players)]):
            mood = "cheer" if seat in match.winners else "calm"
            draw_portrait(canvas, player, (faces.left + 24 + seat * step, faces.centery), 48, mood)
        two_lines(title, self.name, _company(match))
        two_lines(result, *_ending(match), GOLD if match.seat in match.winners else ink)
        canvas.icon("right", arrow.center, 22, GOLD)


class MatchesTab:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._history, self._first = scene, scene.profile.history, 0
        self._read: dict[str, PastMatch | str] = {}

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._history.names) - _ROWS))

    def shortcuts(self) -> Shortcuts:
        ends = {Command.HOME: -MATCHES_KEPT, Command.END: MATCHES_KEPT}
        return {key: partial(self.scroll, rows) for key, rows in ends.items()}

    def widgets(self, area: FRect) -> Iterator[Widget]:
        names = self._history.names[::-1]
        self.scroll(0)
        if not names:
            yield Panel(area)
            yield Label("none", area, say("record-none_yet"), quiet=True, centered=True)
            return
        rows, foot = column(area, None, 44)
        shown = names[self._first : self._first + _ROWS]
        for place, (name, rect) in enumerate(
            zip(shown, column(rows, *equal(_ROWS), gap=8), strict=False)
        ):
            match = self._match(name)
            if isinstance(match, str):
                yield Label(
                    f"match {place}",
                    rect,
                    match,
                    quiet=True,
                    padding=(18, 0),
                    fill=self._scene.canvas.theme.plate,
                )
            else:
                yield MatchRow(
                    f"match {place}",
                    rect,
                    _title(match),
                    partial(self._open, match),
                    match=match,
                )
        newer, count, older = row(foot, 200, None, 200)
        last = self._first + len(shown)
        up, down = partial(self.scroll, -_ROWS), partial(self.scroll, _ROWS)
        yield Button(
            "newer", newer, say("record-newer"), up, (Command.PAGE_UP,), enabled=self._first > 0
        )
        text = say("record-count", first=self._first + 1, last=last, all=len(names))
        yield Label("count", count, text, size=SMALL, centered=True, live=True)
        yield Button(
            "older",
            older,
            say("record-older"),
            down,
            (Command.PAGE_DOWN,),
            enabled=last < len(names),
        )

    def _match(self, name: str) -> PastMatch | str:
        """Or why it can't be shown."""
        if name not in self._read:
            try:
                self._read[name] = self._history.read(name)
            except Unreadable as error:
                self._read[name] = say("storage-cant_show", **error.facts)
        return self._read[name]

    def _open(self, match: PastMatch) -> None:
        if match.rounds[1:]:
            self._scene.go.show(RoundsScene(self._scene.context, match))
        else:
            open_round(self._scene, match, 0)


def _round_name(past: PastRound, number: int, names: Names) -> str:
    if past.plan and past.plan.attempt:
        table, host = past.plan.attempt.number, past.plan.players[1].name
        return say("arcade-table_result", number=table, name=host, won=0 in past.winners)
    who = names[past.winners[0]] if past.winners else say("record-no_one")
    return say("record-round", number=number + 1, name=who)


class RoundsScene(Scene):
    """A match's rounds, each a way into its replay."""

    overlay = True
    default_id = "round 0"

    def __init__(self, context: Context, match: PastMatch) -> None:
        super().__init__(context)
        self._match, self._first = match, 0

    def build(self) -> Iterator[Widget]:
        match, names, first = self._match, _names(self._match), self._first
        shown = [*enumerate(match.rounds)][first : first + _ROUNDS_IN_SIGHT]
        lines = -(-min(len(match.rounds), _ROUNDS_IN_SIGHT) // 3)
        panel = FRect(0, 0, 1120, 236 + 54 * lines).move_to(center=PAGE.center)
        title, scores, rounds, foot = column(panel.inflate(-64, -48), 46, 54, None, 46, gap=10)
        yield Panel(panel, solid=True)
        yield heading("heading", title, labeled(_title(match), _ending(match)[0]), 32, live=True)
        figures = (score_text(match.plan.rules, score) for score in match.scores)
        text = " · ".join(map(" ".join, zip(names, figures, strict=True)))
        if match.run:
            text = dotted(_ending(match)[1], _company(match))
        yield Label("scores", scores, text, size=SMALL, quiet=True, wraps=True)
        for (number, past), rect in zip(shown, grid(rounds, lines, 3, gap=8), strict=False):
            look = partial(open_round, self, match, number)
            yield Button(
                f"round {number}",
                rect,
                _round_name(past, number, names),
                look,
                style="raised",
                size=SMALL,
            )
        more, _, close = row(foot, 220, None, 160)
        if len(match.rounds) > _ROUNDS_IN_SIGHT:
            following = first + _ROUNDS_IN_SIGHT
            turn = partial(
                setattr, self, "_first", following if following < len(match.rounds) else 0
            )
            yield Button("more", more, say("record-more_rounds"), turn, style="raised")
        yield Button(
            "close", close, say("widgets-close"), self.back, (Command.BACK,), style="raised"
        )
