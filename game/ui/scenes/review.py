"""The coach's part of a replay: the chance of winning, and the decisions that cost most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from ...coach import Mistake, Review
from ...play.profile.records import RecordFile
from ...text import say
from ...text.advice import mistake_text
from ...text.grammar import YOU
from ...text.moves import Move
from ..drawing.canvas import SMALL, Canvas
from ..drawing.charts import chart_point, draw_line_chart
from ..drawing.theme import CREAM, GOLD, INK, ROSE, faded
from ..input.commands import Command
from ..widgets import Button, Choice, Drawing, Label, Panel, Slider, Widget, WidgetState, heading
from ..widgets.chips import draw_move
from .base import BODY_AREA, Scene

LEFT, WIDTH = BODY_AREA.left, BODY_AREA.width
_SIDE = FRect(LEFT + 814, 262, WIDTH - 814, 314)
_BOTTOM = FRect(LEFT, 590, WIDTH, 186)
_SCRUBBER = FRect(LEFT + 72, 644, WIDTH - 90, 120)

_SLIDER = FRect(LEFT + 24, 680, WIDTH - 48, 48)


@dataclass(eq=False, repr=False, kw_only=True)
class Scrubber(Slider):
    """The chart of the round, which is also the handle that moves through it."""

    review: Review | None

    passes_enter: ClassVar[bool] = False

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        if self.review is None:
            super().paint(canvas, state)
            return
        self.paint_focus(canvas, state)
        chart = self.track.inflate(0, -20)
        chances = {chance.index: chance.chance for chance in self.review.chances}
        draw_line_chart(canvas, chart, [(n / self.end, chance) for n, chance in chances.items()])
        for share in (0, 0.5, 1):
            at = self.rect.left - 12, chart.bottom - share * chart.height
            canvas.text(f"{share:.0%}", at, SMALL, "regular", canvas.theme.quiet, "midright", 54)
        x = self.x_of(self.position)
        canvas.rule(FRect(x - 1, chart.top - 4, 2, chart.height + 8), CREAM)
        canvas.disc((x, chart.bottom + 2), 14, CREAM)
        for number, mistake in enumerate(self.review.mistakes, 1):
            at = chart_point(
                chart, (mistake.index / self.end, _chance(self.review, mistake.index) or 0)
            )
            canvas.disc(at, 26, ROSE)
            canvas.text(str(number), at, SMALL, "bold", INK, "center")


def _chance(review: Review, action: int) -> float | None:
    return next((c.chance for c in reversed(review.chances) if c.index <= action), None)


class ReviewPanel:
    def __init__(
        self,
        scene: Scene,
        file: RecordFile,
        names: Sequence[str],
        go_to: Callable[[int], None],
        reviewed: bool,
    ) -> None:
        self._scene, self._file, self._names, self._go_to = scene, file, names, go_to
        self._record = file.record
        self._seat = file.plan.people[0]
        self._review = Review(self._record, self._seat) if reviewed else None
        self._shown = 0.0
        self._visited = False
        """Whether the player has moved off the deal. If not, the worst decision opens by itself."""

    def work(self) -> bool:
        review = self._review
        if review is None or review.done:
            return False
        review.work()
        if review.done or review.progress - self._shown > 0.04:
            self._shown = review.progress
            if review.mistakes and not self._visited:
                self._go_to(review.mistakes[0].index)
            self._scene.stale = True
        return True

    @property
    def mistakes(self) -> Sequence[Mistake]:
        return self._review.mistakes if self._review else ()

    def widgets(self, at: int, move: Move) -> Iterator[Widget]:
        review, end = self._review, len(self._record.actions)
        self._visited |= at > 0
        yield Panel(_BOTTOM)
        line = FRect(_BOTTOM.left + 24, _BOTTOM.top + 10, 560, 38)
        draw = partial(draw_move, move=move, at=line.midleft, width=line.width)
        yield Drawing("move", line, move.spoken, draw=draw, live=True)
        if review and (chance := _chance(review, at)) is not None:
            name = self._names[self._seat]
            key = "your_chance" if name == YOU else "their_chance"
            text = say(f"pages.review.{key}", name=name, chance=chance)
            rect = FRect(_BOTTOM.right - 420, line.top, 386, 38)
            yield Drawing("chance", rect, text, draw=partial(_draw_right, text=text, rect=rect))
        yield Scrubber(
            "scrubber",
            _SCRUBBER if review else _SLIDER,
            "Action",
            position=at,
            end=end,
            on_slide=self._go_to,
            silent=True,
            review=review,
        )
        yield Panel(_SIDE)
        yield from self._verdict(at)
        yield Button(
            "try",
            FRect(_SIDE.left + 20, _SIDE.bottom - 62, _SIDE.width - 40, 44),
            "Try from here",
            partial(self._scene.go.try_from, self._file, at),
            (Command.TRY_FROM_HERE,),
            style="raised",
            enabled=at < end,
        )

    def _verdict(self, at: int) -> Iterator[Widget]:
        review, here = self._review, next((m for m in self.mistakes if m.index == at), None)
        inner = FRect(_SIDE.left + 22, _SIDE.top + 12, _SIDE.width - 44, 42)
        text = FRect(inner.left, inner.bottom + 8, inner.width, 186)
        mistakes = self.mistakes
        title = FRect(inner.topleft, (140 if mistakes else inner.width, 42))
        yield heading("review", title, "Review" if review else "Open cards")
        if review is None:
            note = say("pages.review.open")
        elif not review.done:
            note = say("pages.review.working")
            bar = FRect(inner.left, text.top + 100, inner.width, 6)
            yield Drawing("progress", bar, "", draw=partial(_draw_progress, bar=bar, review=review))
        elif not mistakes:
            note = say("pages.review.flawless")
        else:
            width = 50 * len(mistakes) + 8
            yield Choice(
                "mistakes",
                FRect(inner.right - width, inner.top, width, 42),
                "Costly decision",
                labels={mistake.index: str(n) for n, mistake in enumerate(mistakes, 1)},
                chosen=at,
                on_choose=self._go_to,
            )
            note = mistake_text(here, self._names) if here else say("pages.review.choose")
        yield Label("verdict", text, note, size=SMALL, quiet=not here, live=True, wraps=True)


def _draw_right(canvas: Canvas, text: str, rect: FRect) -> None:
    canvas.text(text, rect.midright, 17, "semibold", GOLD, "midright", rect.width)


def _draw_progress(canvas: Canvas, bar: FRect, review: Review) -> None:
    canvas.plate(bar, faded(CREAM, 50), 3)
    canvas.plate(FRect(bar.topleft, (bar.width * review.progress, bar.height)), GOLD, 3)
