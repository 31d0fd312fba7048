"""The hands at the end of a round, and what each card costs."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....art import CARD_RATIO
from ....play.profile.settings import Settings
from ....play.table.sorting import sorted_hand
from ....play.table.view import RoundResult, TableView
from ....text import listed, say
from ....text.cards import card_name
from ...cards.images import Face, draw_card
from ...drawing.canvas import SMALL, Anchor, Canvas
from ...drawing.layout import grid
from ...drawing.motion import Pose
from ...drawing.theme import GOLD, faded
from ...widgets import Drawing, Widget
from ...widgets.chips import draw_portrait

_CARDS_LEFT, _CARDS_WIDTH = 196, 468
_PER_LINE, _PER_TIGHT_LINE, _MOST_ROOMY_LINES = 16, 20, 6
_MOST_IN_ONE_COLUMN = 4
_NUMBER_HEIGHT = 21
_WIDEST_CARD = 124

Costed = list[tuple[Face, int]]
"""Cards, each with its penalty."""


def _total(cards: Costed) -> int:
    return sum(cost for _, cost in cards)


class HandRows:
    def __init__(
        self, view: TableView, result: RoundResult, panel: FRect, settings: Settings
    ) -> None:
        seen, self._players = view.round, view.players
        self._panel, self._outcome = panel, seen.outcome
        self._hands = [
            [
                (Face.of(card, seen.rules, own), own.penalty(card))
                for card in sorted_hand(hand, settings.hand_order, seen.rules, own)
            ]
            for hand, own in zip(result.hands, seen.seat_rules, strict=True)
        ]

    def widgets(self) -> Iterator[Widget]:
        if len(self._hands) > _MOST_IN_ONE_COLUMN:
            yield from self._in_two_columns()
            return
        lines = [max(1, math.ceil(len(hand) / _PER_LINE)) for hand in self._hands]
        if sum(lines) > _MOST_ROOMY_LINES:
            lines = [max(1, math.ceil(len(hand) / _PER_TIGHT_LINE)) for hand in self._hands]
        inner = self._panel.inflate(-24, -24)
        line_height = (inner.height - 18 * len(lines)) / sum(lines)
        top = inner.top
        for seat in range(len(self._hands)):
            rect = FRect(inner.left, top, inner.width, lines[seat] * line_height + 18)
            draw = partial(self._draw, seat=seat, rect=rect, lines=lines[seat])
            yield Drawing(f"hand {seat}", rect, self._spoken(seat), draw=draw)
            top = rect.bottom

    def _in_two_columns(self) -> Iterator[Widget]:
        cells = grid(self._panel.inflate(-20, -20), (len(self._hands) + 1) // 2, 2, gap=6)
        for seat, rect in enumerate(cells[: len(self._hands)]):
            draw = partial(self._draw_small, seat=seat, rect=rect)
            yield Drawing(f"hand {seat}", rect, self._spoken(seat), draw=draw)

    def _draw_small(self, canvas: Canvas, seat: int, rect: FRect) -> None:
        theme, hand, points = canvas.theme, self._hands[seat], self._points(seat)
        player, y = self._players[seat], rect.top + 26
        canvas.plate(
            rect, *((theme.raised(0.1), 14) if points is None else (faded(GOLD, 20), 14, GOLD, 2))
        )
        draw_portrait(canvas, player, (rect.left + 30, y), 40, "sad" if points is None else "cheer")
        canvas.text(player.name, (rect.left + 58, y), 20, "semibold", width=170)
        total, color = say("table-penalty", penalty=_total(hand)), theme.text
        if points is not None:
            total, color = say("results-points_won", points=points), GOLD
        canvas.text(total, (rect.right - 14, y), 20, "semibold", color, "midright", 136)
        area = FRect(rect.left + 14, rect.top + 50, rect.width - 28, rect.height - 58)
        if hand:
            self._draw_line(canvas, hand, area, numbered=False)
        else:
            canvas.text(say("results-empty_winner"), area.midleft, 22, "serif", GOLD, width=area.w)

    def _points(self, seat: int) -> int | None:
        """What `seat` won, if it is a winner."""
        outcome = self._outcome
        return outcome.points[seat] if outcome and seat in outcome.winners else None

    def _spoken(self, seat: int) -> str:
        hand, points = self._hands[seat], self._points(seat)
        cards = listed([f"{card_name(face.card)} {cost}" for face, cost in hand]) or say(
            "cards-hand", count=0
        )
        spoken = say(
            "results-hand", name=self._players[seat].name, cards=cards, penalty=_total(hand)
        )
        return spoken if points is None else spoken + " " + say("results-wins", points=points)

    def _draw(self, canvas: Canvas, seat: int, rect: FRect, lines: int) -> None:
        theme, hand, points = canvas.theme, self._hands[seat], self._points(seat)
        if points is not None:
            canvas.plate(rect.inflate(0, -6), faded(GOLD, 20), 14, GOLD, 2)
        elif seat and self._points(seat - 1) is None:
            canvas.rule(FRect(rect.left + 12, rect.top, rect.w - 24, 1), theme.raised(0.42))
        mood = "sad" if points is None else "cheer"
        player = self._players[seat]
        anchor: Anchor
        if rect.height > 200:  # room for a big portrait, with the name under it
            face, size = (rect.left + 96, rect.centery - 26), 124.0
            name_at, anchor = (face[0], rect.centery + 58), "center"
        else:
            face, size = (rect.left + 48, rect.centery), min(64, rect.height - 12)
            name_at, anchor = (
                (rect.left + 92, rect.centery - (0 if points is None else 13)),
                "midleft",
            )
        draw_portrait(canvas, player, face, size, mood)
        canvas.text(player.name, name_at, 20, "semibold", anchor=anchor, width=98)
        if points is not None:
            canvas.text(
                say("results-winner"),
                (name_at[0], name_at[1] + 27),
                SMALL,
                "semibold",
                GOLD,
                anchor,
                98,
            )

        per_line, height = math.ceil(len(hand) / lines), (rect.height - 18) / lines
        for line in range(lines):
            start = line * per_line
            area = FRect(
                rect.left + _CARDS_LEFT, rect.top + 11 + line * height, _CARDS_WIDTH, height
            )
            self._draw_line(canvas, hand[start : start + per_line], area)
        if not hand:
            at = rect.left + _CARDS_LEFT, rect.centery
            canvas.text(say("results-no_cards"), at, 24, "serif", theme.quiet)

        x = rect.right - 56
        if points is not None and not hand:
            number, caption, color = f"+{points}", say("results-points_caption"), GOLD
        else:
            number, caption, color = str(_total(hand)), say("results-penalty_caption"), theme.text
        lift = 12 if points is not None and hand else 0
        canvas.text(number, (x, rect.centery - 11 - lift), 32, "bold", color, "center", 92)
        canvas.text(
            caption, (x, rect.centery + 18 - lift), SMALL, "regular", theme.quiet, "center", 96
        )
        if lift:
            canvas.text(
                say("table-shouts-points", points=points),
                (x, rect.centery + 29),
                SMALL,
                "bold",
                GOLD,
                "center",
                96,
            )

    def _draw_line(self, canvas: Canvas, cards: Costed, area: FRect, numbered: bool = True) -> None:
        under = _NUMBER_HEIGHT if numbered else 0
        room = min(area.height - under, _WIDEST_CARD * CARD_RATIO)
        width = 2 * (max(36, room / CARD_RATIO) // 2)
        step = min(max(width + 8, 30), (area.width - width) / max(1, len(cards) - 1))
        top = area.centery - (room + under) / 2
        cut = width * CARD_RATIO > room  # with very many cards, their corners must do
        with canvas.clipped(
            FRect(area.left - 12, top - 12, area.w + 24, room + (12 if cut else 28))
        ):
            for number, (face, _) in enumerate(cards):
                pose = Pose(
                    area.left + width / 2 + number * step, top + width * CARD_RATIO / 2, width
                )
                draw_card(canvas, face, pose)
        for number, (_, cost) in enumerate(cards if numbered else ()):
            showing = width if number == len(cards) - 1 else min(step, width)
            at = area.left + number * step + showing / 2, top + room + 12
            canvas.text(str(cost), at, SMALL, "medium", canvas.theme.quiet, "center", showing - 4)
