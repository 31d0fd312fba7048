"""The hands at the end of a round, which turn over and count up card by card."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....art import CARD_RATIO
from ....play.profile.settings import Settings
from ....play.table.sorting import sorted_hand
from ....play.table.view import RoundResult, TableView
from ....text.cards import card_name
from ....text.grammar import counted, listed
from ...cards.images import Face, draw_card
from ...drawing.canvas import SMALL, Anchor, Canvas
from ...drawing.layout import grid
from ...drawing.motion import Pose, clamp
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
        self._panel, self._flips, self._outcome = panel, not settings.reduced_motion, seen.outcome
        self._hands = [
            [
                (Face.of(card, seen.rules, own), own.penalty(card))
                for card in sorted_hand(hand, settings.hand_order, seen.rules, own)
            ]
            for hand, own in zip(result.hands, seen.seat_rules, strict=True)
        ]
        self._turned = 0.0
        """How many cards have turned over, counting down the rows."""

    def count_to(self, share: float) -> bool:
        """Turn `share` of all the cards over, and say whether one more now counts."""
        before, self._turned = self._turned, clamp(share) * (sum(map(len, self._hands)) + 1)
        return int(self._turned) > int(before)

    @property
    def _counted(self) -> int:
        """The penalties of all the cards that have turned over."""
        return _total([card for hand in self._hands for card in hand][: int(self._turned)])

    def widgets(self) -> Iterator[Widget]:
        if len(self._hands) > _MOST_IN_ONE_COLUMN:
            yield from self._in_two_columns()
            return
        lines = [max(1, math.ceil(len(hand) / _PER_LINE)) for hand in self._hands]
        if sum(lines) > _MOST_ROOMY_LINES:
            lines = [max(1, math.ceil(len(hand) / _PER_TIGHT_LINE)) for hand in self._hands]
        inner = self._panel.inflate(-24, -24)
        line_height = (inner.height - 18 * len(lines)) / sum(lines)
        top, before = inner.top, 0
        for seat, hand in enumerate(self._hands):
            rect = FRect(inner.left, top, inner.width, lines[seat] * line_height + 18)
            draw = partial(self._draw, seat=seat, rect=rect, lines=lines[seat], before=before)
            yield Drawing(f"hand {seat}", rect, self._spoken(seat), draw=draw)
            top, before = rect.bottom, before + len(hand)

    def _in_two_columns(self) -> Iterator[Widget]:
        cells, before = (
            grid(self._panel.inflate(-20, -20), (len(self._hands) + 1) // 2, 2, gap=6),
            0,
        )
        for seat, (hand, rect) in enumerate(zip(self._hands, cells, strict=False)):
            draw = partial(self._draw_small, seat=seat, rect=rect, before=before)
            yield Drawing(f"hand {seat}", rect, self._spoken(seat), draw=draw)
            before += len(hand)

    def _draw_small(self, canvas: Canvas, seat: int, rect: FRect, before: int) -> None:
        theme, hand, points = canvas.theme, self._hands[seat], self._points(seat)
        player, turned, y = self._players[seat], self._turned - before, rect.top + 26
        canvas.plate(
            rect, *((theme.raised(0.1), 14) if points is None else (faded(GOLD, 20), 14, GOLD, 2))
        )
        draw_portrait(canvas, player, (rect.left + 30, y), 40, "sad" if points is None else "cheer")
        canvas.text(player.name, (rect.left + 58, y), 20, "semibold", width=170)
        total, color = f"Penalty {_total(hand[: max(0, int(turned))])}", theme.text
        if points is not None:
            total, color = f"+{min(points, self._counted)} points", GOLD
        canvas.text(total, (rect.right - 14, y), 20, "semibold", color, "midright", 136)
        area = FRect(rect.left + 14, rect.top + 50, rect.width - 28, rect.height - 58)
        if hand:
            self._draw_line(canvas, hand, area, turned, numbered=False)
        else:
            canvas.text("Winner, with no cards left", area.midleft, 22, "serif", GOLD)

    def _points(self, seat: int) -> int | None:
        """What `seat` won, if it is a winner."""
        outcome = self._outcome
        return outcome.points[seat] if outcome and seat in outcome.winners else None

    def _spoken(self, seat: int) -> str:
        hand, points = self._hands[seat], self._points(seat)
        cards = listed([f"{card_name(face.card)} {cost}" for face, cost in hand]) or "no cards"
        won = "" if points is None else f" Wins {counted(points, 'point')}."
        return f"{self._players[seat].name}: {cards}. Penalty {_total(hand)}.{won}"

    def _draw(self, canvas: Canvas, seat: int, rect: FRect, lines: int, before: int) -> None:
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
            name_at, anchor = (rect.left + 92, rect.centery - 13 * (points is not None)), "midleft"
        draw_portrait(canvas, player, face, size, mood)
        canvas.text(player.name, name_at, 20, "semibold", anchor=anchor, width=98)
        if points is not None:
            canvas.text("Winner", (name_at[0], name_at[1] + 27), SMALL, "semibold", GOLD, anchor)

        turned = self._turned - before
        per_line, height = math.ceil(len(hand) / lines), (rect.height - 18) / lines
        for line in range(lines):
            start = line * per_line
            area = FRect(
                rect.left + _CARDS_LEFT, rect.top + 11 + line * height, _CARDS_WIDTH, height
            )
            self._draw_line(canvas, hand[start : start + per_line], area, turned - start)
        if not hand:
            at = rect.left + _CARDS_LEFT, rect.centery
            canvas.text("No cards left", at, 24, "serif", theme.quiet)

        x = rect.right - 56
        counted_up = _total(hand[: max(0, int(turned))])
        if points is not None and not hand:
            number, caption, color = f"+{min(points, self._counted)}", "points", GOLD
        else:
            number, caption, color = str(counted_up), "penalty", theme.text
        lift = 12 if points is not None and hand else 0
        canvas.text(number, (x, rect.centery - 11 - lift), 32, "bold", color, "center", 92)
        canvas.text(caption, (x, rect.centery + 18 - lift), SMALL, "regular", theme.quiet, "center")
        if lift:
            canvas.text(f"+{points} pts", (x, rect.centery + 29), SMALL, "bold", GOLD, "center", 96)

    def _draw_line(
        self, canvas: Canvas, cards: Costed, area: FRect, turned: float, numbered: bool = True
    ) -> None:
        under = _NUMBER_HEIGHT * numbered
        room = min(area.height - under, _WIDEST_CARD * CARD_RATIO)
        width = 2 * (max(36, room / CARD_RATIO) // 2)
        step = min(max(width + 8, 30), (area.width - width) / max(1, len(cards) - 1))
        top = area.centery - (room + under) / 2
        cut = width * CARD_RATIO > room  # with very many cards, their corners must do
        with canvas.clipped(
            FRect(area.left - 12, top - 12, area.w + 24, room + (12 if cut else 28))
        ):
            for number, (face, _) in enumerate(cards):
                flip = clamp(turned - number) if self._flips else float(turned - number >= 1)
                pose = Pose(
                    area.left + width / 2 + number * step, top + width * CARD_RATIO / 2, width
                )
                draw_card(canvas, face if flip > 0.5 else None, pose, squeeze=abs(2 * flip - 1))
        for number, (_, cost) in enumerate(cards[: max(0, int(turned)) * numbered]):
            showing = width if number == len(cards) - 1 else min(step, width)
            at = area.left + number * step + showing / 2, top + room + 12
            canvas.text(str(cost), at, SMALL, "medium", canvas.theme.quiet, "center", showing - 4)
