"""A match so far, round by round, or its final standings."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from ....engine import add_to_scores
from ....play.table.view import RoundResult, TableView
from ....text import labeled, say
from ....text.results import score_text
from ...drawing.canvas import SMALL, Canvas
from ...drawing.fonts import Typeface
from ...drawing.theme import GOLD
from ...widgets import Drawing, Widget
from ...widgets.chips import draw_bar
from .facts import Fact, fact_rows

_MOST_COLUMNS = 4


def score_sheet(
    view: TableView, result: RoundResult, inner: FRect, after_the_standings: Sequence[Fact]
) -> Iterator[Widget]:
    rules, names, places = view.round.rules, view.names, result.places
    rounds = [add_to_scores(rules, [0] * rules.players, outcome) for outcome in result.outcomes]
    top, room = inner.top, 10 - rules.players
    crowded = rules.players > _MOST_COLUMNS
    pitch = inner.height / rules.players if crowded else 32
    if not result.match_over:
        for seat, score in enumerate(result.scores):
            rect = FRect(
                inner.left, inner.bottom - pitch * (rules.players - seat), inner.width, pitch
            )
            draw = partial(_draw_progress, rect=rect, name=names[seat], share=score / rules.target)
            if crowded:
                draw = partial(
                    _draw_standing, rect=rect, name=names[seat], score=score, target=rules.target
                )
            to_go = labeled(
                say("results-to_go", **names.of(seat)), score_text(rules, rules.target - score)
            )
            yield Drawing(f"progress {seat}", rect, to_go, draw=draw)
    else:
        facts = []
        for seat in sorted(range(rules.players), key=places.__getitem__):
            shown = (
                say("results-timed_out")
                if seat in view.out
                else score_text(rules, result.scores[seat])
            )
            facts.append((say("results-placed", place=places[seat], **names.of(seat)), shown))
        facts += after_the_standings
        yield from fact_rows("standing", inner, facts, pitch=min(pitch, 56) if crowded else 38)
        top += 38 * len(facts) + 14
        room = int((inner.bottom - top) // 35) - 2
    if crowded:  # there is no room for a column each
        return

    rows = [(str(number + 1), gains) for number, gains in enumerate(rounds)]
    if len(rows) > room:  # the oldest rounds fold into one line
        folded = len(rows) - room + 1
        rows[:folded] = [(f"1–{folded}", tuple(map(sum, zip(*rounds[:folded], strict=True))))]
    heads = [
        say("names-player.short", number=p.number) if p.alias == "player" else name
        for p, name in zip(view.players, names, strict=True)
    ]
    lines = [("", heads), *((label, [str(gain or "–") for gain in gains]) for label, gains in rows)]
    lines.append((say("results-total"), [str(score) for score in result.scores]))
    for number, (label, cells) in enumerate(lines):
        rect = FRect(inner.left, top + number * 35, inner.width, 35)
        spoken = ", ".join(f"{name} {cell}" for name, cell in zip(names, cells, strict=True))
        total = number == len(lines) - 1
        row_name = label if total else say("table-round", number=label)
        draw = partial(_draw_sheet_line, rect=rect, label=label, cells=cells, total=total)
        yield Drawing(
            f"sheet {number}", rect, labeled(row_name, spoken) if number else "", draw=draw
        )


def _draw_standing(canvas: Canvas, rect: FRect, name: str, score: int, target: int) -> None:
    canvas.text(name, (rect.left, rect.centery - 10), 17, width=rect.width - 70)
    canvas.text(str(score), (rect.right, rect.centery - 10), 20, "semibold", GOLD, "midright")
    draw_bar(canvas, FRect(rect.left, rect.centery + 7, rect.width, 10), score / target)


def _draw_progress(canvas: Canvas, rect: FRect, name: str, share: float) -> None:
    canvas.text(name, rect.midleft, SMALL, "regular", width=76)
    draw_bar(canvas, FRect(rect.left + 80, rect.centery - 5, rect.width - 80, 10), share)


def _draw_sheet_line(
    canvas: Canvas, rect: FRect, label: str, cells: list[str], total: bool
) -> None:
    theme = canvas.theme
    if label:
        line = theme.raised(1 if total else 0.35)
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), line)
        canvas.text(label, rect.midleft, SMALL, "regular", theme.quiet, width=54)
    pitch = (rect.width - 54) / len(cells)
    for column, cell in enumerate(cells):
        at = rect.left + 54 + (column + 0.5) * pitch, rect.centery
        face: Typeface = "semibold" if total or not label else "regular"
        canvas.text(
            cell, at, 20 if total else 17, face, GOLD if total else None, "center", pitch - 4
        )
