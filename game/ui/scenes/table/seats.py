"""The players: their figures, and plates that give their names, scores, cards and turn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from .... import art
from ....art import figures
from ....engine import View
from ....play.player import level_name
from ....play.table.view import TableView
from ....text import dotted, say
from ....text.facts import rank_id
from ....text.results import score_text
from ...drawing.canvas import BODY, SMALL, Canvas, Point
from ...drawing.signs import bubble_size, draw_bubble
from ...drawing.theme import CREAM, GOLD, INK, RED, WHITE, Color, faded
from ...widgets import Drawing, Widget, WidgetState
from ...widgets.base import Role
from ...widgets.chips import draw_figure, draw_portrait
from .controls import top_bar
from .effects import Effects
from .stage import Spot, Stage

_NARROW = 180


def seat_plates(
    stage: Stage,
    view: TableView,
    effects: Effects,
    notes: Mapping[int, str],
    shows_penalty: bool = True,
) -> Iterator[Widget]:
    """A seat's note takes the place of its usual details."""
    seen = view.round
    penalty = say("table-penalty", penalty=seen.own_rules.hand_penalty(seen.hand))
    footer = say("table-hand_covered") if view.cover else penalty
    for seat, (player, count) in enumerate(zip(view.players, seen.counts, strict=True)):
        own, to_move = seat == stage.viewer(seen), seat == seen.turn and not view.result
        details = [] if player.is_person else [level_name(player.controller)]
        if seen.rules.match != "1_round":
            details.append(score_text(seen.rules, (view.result or seen).scores[seat]))
        details = (
            [notes[seat]] if seat in notes else [say("table-out")] if seat in view.out else details
        )
        facts = [player.name, say("common-cards", count=count), *details]
        if own:
            facts.append(footer)
        if seen.rules.top_level > 1:
            wild, level, _ = seen.seat_rules[seat]
            facts.append(say("table-level_and_wild", level=level, rank=rank_id(wild[0])))
        if seen.exposed and seen.exposed[seat]:
            facts.append(say("table-holding", cards=seen.exposed[seat]))
        if count == 1:
            facts.append(say("table-on_last_card"))
        if to_move:
            facts.append(say("table-to_move"))
        spot = stage.spot(seen, seat)
        yield (OwnPlate if own else SeatPlate)(
            f"seat {seat}",
            spot.plate,
            ", ".join(facts),
            above=True,
            view=view,
            seat=seat,
            spot=spot,
            details=details,
            footer=footer if shows_penalty else say("table-cards_in_hand"),
            effects=effects,
        )


def draw_players(canvas: Canvas, stage: Stage, view: TableView, effects: Effects) -> None:
    """Under their cards."""
    seen = view.round
    for seat, player in enumerate(view.players):
        if seat != stage.viewer(seen):
            spot, mood = stage.spot(seen, seat), effects.mood(seat, view)
            face, crowned = spot.face.move(0, effects.hop(seat)), effects.is_crowned(seat)
            if spot.seated:
                glance = _glance(stage, seen, spot) if mood == "calm" else 0
                draw_figure(canvas, player, face, mood, glance, crowned)
            else:
                draw_portrait(canvas, player, face.center, face.width, mood, crowned)


def _glance(stage: Stage, view: View, spot: Spot) -> int:
    """Toward whoever is to move. They look the viewer in the eye."""
    if view.turn == stage.viewer(view):
        return 0
    x = stage.spot(view, view.turn).face.centerx
    return (x > spot.face.centerx) - (x < spot.face.centerx)


def speech_bubbles(
    canvas: Canvas, stage: Stage, view: TableView, effects: Effects
) -> Iterator[Widget]:
    for seat, line in effects.speech.items():
        spot = stage.spot(view.round, seat)
        face, rect = spot.face, FRect((0, 0), bubble_size(canvas, line, 380))
        if spot.seated and face.top < 110:  # there is no room over so large a head
            rect.bottomleft = face.right - 12, face.top + 0.42 * face.height
        else:
            rect.midbottom = face.centerx, face.top - 6
        rect.clamp_ip(stage.rect.inflate(-16, -16))
        if spot.seated:
            rect.top = max(rect.top, top_bar(stage).bottom + 4)

        def draw(canvas: Canvas, line: str = line, rect: FRect = rect, face: FRect = face) -> None:
            draw_bubble(canvas, line, rect, face.center)

        name = say("table-says", name=view.players[seat].name, line=line)
        yield Drawing(f"speech {seat}", rect, name, draw=draw, above=True, live=True)


@dataclass(eq=False, repr=False, kw_only=True)
class SeatPlate(Widget):
    view: TableView
    seat: int
    spot: Spot
    details: list[str]
    footer: str
    effects: Effects

    role: ClassVar[Role] = "label"

    @property
    def _to_move(self) -> bool:
        return self.seat == self.view.round.turn and not self.view.result

    @property
    def _count(self) -> int:
        return self.view.round.counts[self.seat]

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, view, spot = self.rect, self.view, self.spot
        character, seen = view.players[self.seat].character, view.round
        face_up = view.result or view.hands_shown or (seen.exposed and seen.exposed[self.seat])
        if character and spot.seated and self._count and not face_up:
            canvas.put(
                canvas.art(figures.paws, character, canvas.px(spot.face.w)), spot.face.center
            )
        quiet = self._paint_plate(canvas, rect.height / 2)
        # A narrow plate is all needed for the name, so the count rides on its corner.
        narrow = rect.width < _NARROW
        room = rect.width - (30 if narrow else 64)
        self._paint_words(canvas, FRect(rect.left + 18, rect.top, room, rect.height), quiet)
        self._paint_count(canvas, (rect.right - 25, rect.top - 12 if narrow else rect.centery), 38)
        self._paint_level(canvas, (rect.left + 24, rect.top - 16))

    def _paint_plate(self, canvas: Canvas, radius: float) -> Color:
        """It turns red for a last card. Returns the color for quiet text on it."""
        theme, last = canvas.theme, self._count == 1 and not self.view.result
        edge = (GOLD, 3) if self._to_move else (faded(CREAM, 60), 1)
        canvas.plate(self.rect, RED if last else theme.panel, radius, *edge)
        return WHITE if last else theme.quiet

    def _paint_words(self, canvas: Canvas, area: FRect, quiet: Color) -> None:
        details = self.details
        if self.view.round.open_to.catch == self.seat:
            details = [say("table-shouts-missed_call")]
        elif self._count == 1 and not self.view.result and self.view.round.rules.match == "1_round":
            details = [say("table-shouts-last_card")]
        if canvas.measure(detail := dotted(*details), SMALL, "regular") > area.width:
            detail = details[-1]
        at = area.left, area.centery - (11 if detail else 0)
        size = BODY if detail else 22
        name = canvas.text(
            self.view.players[self.seat].name, at, size, "semibold", width=area.width
        )
        canvas.text(
            detail, (area.left, area.centery + 11), SMALL, "regular", quiet, width=area.width
        )
        thinking = self._to_move and self.view.mover == "computer" and not self.view.paused
        for dot in range(3 if thinking and name.width < area.width - 36 else 0):
            color = faded(GOLD, 255 if dot == self.effects.thinking_dot else 110)
            canvas.disc((name.right + 12 + dot * 11, name.centery), 6, color)

    def _paint_count(self, canvas: Canvas, at: Point, size: float) -> None:
        canvas.disc(at, size, CREAM)
        count = self._count
        canvas.text(str(count), at, SMALL if count > 99 else 21, "bold", INK, "center", 34)

    def _paint_level(self, canvas: Canvas, at: Point) -> None:
        """Countdown's level is also the rank that is wild."""
        seen = self.view.round
        if seen.rules.top_level > 1:
            tag = FRect(0, 0, 56, 28).move_to(center=at)
            canvas.plate(tag, CREAM, 14, GOLD, 2)
            canvas.put(canvas.image(art.mark_icon, "wild", canvas.px(26)), (tag.left + 15, at[1]))
            rank = seen.seat_rules[self.seat].wild_ranks[0]
            canvas.text(rank, (tag.right - 17, at[1]), 17, "bold", INK, "center")


class OwnPlate(SeatPlate):
    """Another shape, to fit beside the hand."""

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        rect, face, view = self.rect, self.spot.face, self.view
        quiet, mood = self._paint_plate(canvas, 20), self.effects.mood(self.seat, view)
        crowned = self.effects.is_crowned(self.seat)
        draw_portrait(canvas, view.players[self.seat], face.center, face.width, mood, crowned)
        self._paint_words(canvas, FRect(face.right + 8, face.top, rect.width - 80, face.h), quiet)
        self._paint_count(canvas, (rect.right - 24, rect.bottom - 22), 34)
        footer = self.footer
        if view.round.rules.top_level > 1:
            footer = say("table-level", level=view.round.own_rules.level)
            self._paint_level(canvas, (rect.right - 74, rect.bottom - 20))
        at = rect.left + 14, rect.bottom - 19
        canvas.text(footer, at, SMALL, "regular", quiet, width=rect.width - 58)
