"""The players' name plates: who they are, their score, their cards, and whose turn it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from ....play.table.view import TableView
from ....text.grammar import counted
from ....text.results import score_text
from ...drawing.canvas import SMALL, Canvas
from ...drawing.theme import CREAM, GOLD, INK, RED, WHITE, faded
from ...widgets import Widget, WidgetState
from ...widgets.base import Role
from ...widgets.chips import draw_portrait
from .effects import Effects
from .layout import Stage


def seat_plates(stage: Stage, view: TableView, effects: Effects) -> Iterator[Widget]:
    seen = view.round
    footer = "Hand covered" if view.cover else f"Penalty {seen.own_rules.hand_penalty(seen.hand)}"
    for seat, (player, count) in enumerate(zip(view.players, seen.counts, strict=True)):
        own, to_move = seat == seen.seat, seat == seen.turn and not view.result
        details = [] if player.is_person else [player.controller.title()]
        if seen.rules.match != "1_round":
            details.append(score_text(seen.rules, seen.scores[seat]))
        details = ["Out"] if seat in view.out else details
        facts = [player.name, counted(count, "card"), *details, *[footer] * own]
        facts += ["last card"] * (count == 1) + ["to move"] * to_move
        yield SeatPlate(
            f"seat {seat}",
            stage.plate(seen, seat),
            ", ".join(facts),
            above=True,
            view=view,
            seat=seat,
            detail=" · ".join(details),
            footer=footer,
            effects=effects,
        )


@dataclass(eq=False, repr=False, kw_only=True)
class SeatPlate(Widget):
    view: TableView
    seat: int
    detail: str
    footer: str
    effects: Effects

    role: ClassVar[Role] = "label"

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        theme, rect, view, player = canvas.theme, self.rect, self.view, self.view.players[self.seat]
        own = self.seat == view.round.seat  # whose plate has another shape, to fit beside the hand
        to_move = self.seat == view.round.turn and not view.result
        thinking = to_move and view.mover == "computer" and not view.paused
        edge, width = (GOLD, 3) if to_move else (theme.edge, 1)
        canvas.plate(rect, theme.panel, 16 if own else 33, edge, width)
        middle = rect.top + 31 if own else rect.centery
        size, left, room = (42, rect.left + 60, 76) if own else (54, rect.left + 70, rect.w - 124)
        mood = self.effects.mood(self.seat, thinking)
        draw_portrait(canvas, player, (rect.left + 33, middle), size, mood)
        at = left, middle - 12 * bool(self.detail)
        name = canvas.text(player.name, at, face="semibold", width=room)
        canvas.text(self.detail, (left, middle + 12), SMALL, "regular", theme.quiet, width=room)
        if own:
            at = rect.left + 14, rect.bottom - 18
            canvas.text(self.footer, at, SMALL, "regular", theme.quiet, width=rect.width - 28)
        elif thinking:
            for dot in range(3):
                color = faded(GOLD, 255 if dot == self.effects.thinking_dot else 110)
                canvas.disc((name.right + 12 + dot * 11, name.centery), 6, color)

        badge, count = (rect.right - (27 if own else 31), middle), view.round.counts[self.seat]
        canvas.disc(badge, 36 if own else 44, CREAM)
        size = SMALL if count > 99 else 20 if own else 23
        canvas.text(str(count), badge, size, "bold", INK, "center", 34)
        if count == 1:
            at = (rect.left - 76, middle) if own else (rect.centerx, rect.bottom + 74)
            canvas.plate(FRect(0, 0, 128, 30).move_to(center=at), RED, 15)
            canvas.text("Last card!", at, SMALL, "bold", WHITE, "center")
