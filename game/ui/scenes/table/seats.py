"""The players' name plates: who they are, their score, their cards, and whose turn it is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from .... import art
from ....engine import SeatRules
from ....play.table.view import TableView
from ....text.cards import rank_name
from ....text.grammar import counted, plural
from ....text.results import score_text
from ...drawing.canvas import SMALL, Canvas, Point
from ...drawing.theme import CREAM, GOLD, INK, RED, WHITE, faded
from ...widgets import Widget, WidgetState
from ...widgets.base import Role
from ...widgets.chips import draw_portrait
from .effects import Effects
from .layout import Stage


def seat_plates(
    stage: Stage, view: TableView, effects: Effects, notes: Mapping[int, str]
) -> Iterator[Widget]:
    """A seat's note takes the place of its usual details."""
    seen = view.round
    footer = "Hand covered" if view.cover else f"Penalty {seen.own_rules.hand_penalty(seen.hand)}"
    for seat, (player, count) in enumerate(zip(view.players, seen.counts, strict=True)):
        own, to_move = seat == stage.viewer(seen), seat == seen.turn and not view.result
        details = [] if player.is_person else [player.controller.title()]
        if seen.rules.match != "1_round":
            details.append(score_text(seen.rules, seen.scores[seat]))
        details = [notes[seat]] if seat in notes else ["Out"] if seat in view.out else details
        facts = [player.name, counted(count, "card"), *details, *[footer] * own]
        if seen.rules.top_level > 1:
            (rank,), level = seen.seat_rules[seat]
            facts += [f"level {level}", f"{plural(rank_name(rank))} wild"]
        facts += ["last card"] * (count == 1) + ["to move"] * to_move
        yield (OwnPlate if own else SeatPlate)(
            f"seat {seat}",
            stage.plate(seen, seat),
            ", ".join(facts),
            above=True,
            view=view,
            seat=seat,
            detail=" · ".join(details[-1:] if stage.is_crowded(seen) else details),
            crowded=stage.is_crowded(seen),
            footer=footer,
            effects=effects,
        )


@dataclass(eq=False, repr=False, kw_only=True)
class SeatPlate(Widget):
    view: TableView
    seat: int
    detail: str
    footer: str
    crowded: bool
    effects: Effects

    role: ClassVar[Role] = "label"

    @property
    def _to_move(self) -> bool:
        return self.seat == self.view.round.turn and not self.view.result

    @property
    def _level(self) -> SeatRules | None:
        seen = self.view.round
        return seen.seat_rules[self.seat] if seen.rules.top_level > 1 else None

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, view = self.rect, self.view
        thinking = self._to_move and view.mover == "computer" and not view.paused
        self._paint_plate(canvas, rect.height / 2)
        self._paint_player(canvas, rect.inflate(-12, -12).move_to(width=rect.width - 56), thinking)
        self._paint_count(
            canvas, (rect.right - rect.height / 2 + 2, rect.centery), rect.height - 22
        )
        crowded = self.crowded
        if self._level:
            _draw_level(canvas, self._level, (rect.centerx, rect.bottom + (15 if crowded else 44)))
        if view.round.counts[self.seat] == 1:
            _draw_last_card(canvas, (rect.centerx, rect.bottom + (42 if crowded else 74)))

    def _paint_plate(self, canvas: Canvas, radius: float) -> None:
        theme = canvas.theme
        canvas.plate(
            self.rect, theme.panel, radius, *((GOLD, 3) if self._to_move else (theme.edge, 1))
        )

    def _paint_player(self, canvas: Canvas, area: FRect, thinking: bool = False) -> None:
        player, size, middle = self.view.players[self.seat], area.height, area.centery
        mood = self.effects.mood(self.seat, thinking)
        draw_portrait(canvas, player, (area.left + size / 2, middle), size, mood)
        left, room = area.left + size + 9, area.width - size - 12
        at = left, middle - 12 * bool(self.detail)
        name = canvas.text(player.name, at, face="semibold", width=room)
        canvas.text(
            self.detail, (left, middle + 12), SMALL, "regular", canvas.theme.quiet, width=room
        )
        for dot in range(3 if thinking and name.width < room - 36 else 0):
            color = faded(GOLD, 255 if dot == self.effects.thinking_dot else 110)
            canvas.disc((name.right + 12 + dot * 11, name.centery), 6, color)

    def _paint_count(self, canvas: Canvas, at: Point, size: float) -> None:
        count = self.view.round.counts[self.seat]
        canvas.disc(at, size, CREAM)
        canvas.text(
            str(count),
            at,
            SMALL if count > 99 else 23 if size > 40 else 20,
            "bold",
            INK,
            "center",
            34,
        )


class OwnPlate(SeatPlate):
    """Another shape, to fit beside the hand."""

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect = self.rect
        self._paint_plate(canvas, 16)
        self._paint_player(canvas, FRect(rect.left + 10, rect.top + 8, rect.width - 14, 44))
        self._paint_count(canvas, (rect.right - 23, rect.bottom - 22), 34)
        if self._level:
            _draw_level(canvas, self._level, (rect.left + 72, rect.bottom - 20))
        else:
            at = rect.left + 14, rect.bottom - 20
            canvas.text(
                self.footer, at, SMALL, "regular", canvas.theme.quiet, width=rect.width - 58
            )
        if self.view.round.counts[self.seat] == 1:
            _draw_last_card(canvas, (rect.left - 76, rect.top + 31))


def _draw_last_card(canvas: Canvas, at: Point) -> None:
    canvas.plate(FRect(0, 0, 128, 26).move_to(center=at), RED, 13)
    canvas.text("Last card!", at, SMALL, "bold", WHITE, "center")


def _draw_level(canvas: Canvas, own: SeatRules, at: Point) -> None:
    """Countdown's level, and beside the wild mark the rank that it makes wild."""
    tag = FRect(0, 0, 128, 26).move_to(center=at)
    canvas.plate(tag, CREAM, 13)
    canvas.text(
        f"Level {own.level}", (tag.left + 10, tag.centery), SMALL, "semibold", INK, width=66
    )
    canvas.put(canvas.image(art.mark_icon, "wild", canvas.px(24)), (tag.right - 37, tag.centery))
    canvas.text(own.wild_ranks[0], (tag.right - 16, tag.centery), SMALL, "bold", INK, "center")
