"""The coach's part of a replay: the chance of winning, costly decisions, and odd moves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from ....coach import Mistake, Review
from ....play.replay import Replay
from ....text import Names, say
from ....text.advice import mistake_text, surprise_text
from ....text.moves import LogLine
from ...drawing.canvas import SMALL, Canvas
from ...drawing.charts import chart_point, draw_line_chart
from ...drawing.layout import row
from ...drawing.theme import CREAM, GOLD, INK, ROSE
from ...input.commands import Command
from ...widgets import Button, Choice, Drawing, Label, Panel, Slider, Widget, WidgetState, heading
from ...widgets.chips import draw_bar, draw_move
from ..base import Scene

_SIDE = FRect(20, 424, 390, 232)
_BOTTOM = FRect(20, 666, 1240, 122)
_WORDS, _SCRUBBER = row(_BOTTOM.inflate(-36, -16), 372, None, gap=64)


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
        chart, review, end = self.track.inflate(0, -24), self.review, max(1, self.end)
        draw_line_chart(canvas, chart, [(one.index / end, one.chance) for one in review.chances])
        for share in (0, 0.5, 1):
            at = self.rect.left - 10, chart.bottom - share * chart.height
            canvas.text(
                say("common-percent", share=share),
                at,
                SMALL,
                "regular",
                canvas.theme.quiet,
                "midright",
                54,
            )
        x = self.x_of(self.position)
        canvas.rule(FRect(x - 1, chart.top - 4, 2, chart.height + 8), CREAM)
        canvas.disc((x, chart.bottom + 2), 14, CREAM)
        for number, mistake in enumerate(review.mistakes, 1):
            at = chart_point(chart, (mistake.index / end, mistake.better_chance))
            canvas.disc(at, 26, ROSE)
            canvas.text(str(number), at, SMALL, "bold", INK, "center")


class ReviewPanel:
    def __init__(
        self,
        scene: Scene,
        replay: Replay,
        names: Names,
        go_to: Callable[[int], None],
        reviewed: bool,
    ) -> None:
        self._scene, self._replay, self._names, self._go_to = scene, replay, names, go_to
        self._review = Review(replay.record, replay.seat) if reviewed else None
        self._shown = 0.0
        self._visited = False
        """Whether the player has moved off the deal. If not, the worst decision opens by itself."""
        self.explains = False
        """Whether the panel has something to say about this very action."""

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

    def widgets(self, move: LogLine) -> Iterator[Widget]:
        review, replay, at = self._review, self._replay, self._replay.at
        self._visited |= at > 0
        yield Panel(_BOTTOM)
        line = _WORDS.move_to(height=34)
        draw = partial(draw_move, move=move, at=line.midleft, width=line.width)
        yield Drawing("move", line, move.spoken, draw=draw, live=True)
        if review and (chance := review.chance_at(at)) is not None:
            text = say("review-chance", chance=chance, **self._names.of(replay.seat))
            yield Label("chance", line.move(0, 30), text, size=17, face="semibold", color=GOLD)
        look = partial(Scrubber, position=at, end=replay.end, on_slide=self._go_to, review=review)
        yield look(
            "scrubber",
            _SCRUBBER if review else _SCRUBBER.inflate(0, -56),
            say("review-action"),
            silent=True,
        )
        yield Panel(_SIDE)
        yield from self._verdict(at)
        try_it, rect = partial(self._scene.session.try_from, replay.file, at), line.move(0, 68)
        button = partial(
            Button,
            style="raised",
            size=SMALL,
            enabled=at < replay.end and not replay.file.rules.chains,
        )
        yield button(
            "try", rect.move_to(size=(200, 36)), say("review-try"), try_it, (Command.TRY_FROM_HERE,)
        )
        count = rect.move_to(left=rect.left + 212, size=(160, 36))
        yield Label(
            "count",
            count,
            say("common-share_of", part=at, whole=replay.end),
            size=SMALL,
            quiet=True,
        )

    def _verdict(self, at: int) -> Iterator[Widget]:
        review, mistakes, odd = self._review, self.mistakes, self._replay.surprise
        replay = self._replay
        inner = FRect(_SIDE.left + 18, _SIDE.top + 10, _SIDE.width - 36, 42)
        text = FRect(inner.left, inner.bottom + 6, inner.width, 166)
        yield heading(
            "review",
            inner.move_to(width=180),
            say("review-heading") if review else say("review-open_cards"),
        )
        if mistakes:
            labels = {mistake.index: str(number) for number, mistake in enumerate(mistakes, 1)}
            rect = inner.move_to(width=50 * len(mistakes) + 8).move_to(right=inner.right)
            yield Choice(
                "mistakes",
                rect,
                say("review-mistake"),
                labels=labels,
                chosen=at,
                on_choose=self._go_to,
            )
        here = next((mistake for mistake in mistakes if mistake.index == at), None)
        self.explains = bool(here or odd)
        if here:
            note = mistake_text(here, self._names)
        elif (seen := replay.view.round).rules.chains and seen.progress:
            score = say(
                "chain-score_spoken", score=seen.progress.score, target=seen.rules.chains.target
            )
            note = f"{score}\n{say('chain-turns_left', count=seen.progress.turns_left)}"
        elif odd:
            note = surprise_text(*odd, self._names)
        elif review and not review.done:
            note = say("review-working")
            bar = FRect(inner.left, text.top + 90, inner.width, 6)
            yield Drawing(
                "progress", bar, "", draw=partial(draw_bar, bar=bar, share=review.progress)
            )
        else:
            note = say(f"review-{'choose' if mistakes else 'flawless' if review else 'open'}")
        yield Label(
            "verdict", text, note, size=SMALL, quiet=not self.explains, live=True, wraps=True
        )
