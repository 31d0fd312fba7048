"""Where everything on the table belongs: a pure function of the view and the window."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from pygame import FRect

from ....art import CARD_RATIO
from ....engine import Card, Event, Rules, View
from ....engine.events import Played
from ...cards.field import PILE, Zones
from ...cards.images import Face
from ...cards.sprite import Place
from ...drawing.canvas import PAGE, Point
from ...drawing.motion import Pose

CARD_WIDTH = 140
SEAT_CARD_WIDTH = 66
SIDE_COLUMN = 184
MARGIN = 20

_WIDEST_STAGE = 1640
PLATE, _CROWDED_PLATE = (256, 66), (226, 58)
_CROWDED_CARD_WIDTH = 46
# For each number of opponents above three: how many sit on each side, and along the top.
_CROWDS = {4: (1, 2), 5: (1, 3), 6: (2, 2), 7: (2, 3)}
_RISE = 26
# The most cards that fit, the card width, and each row's top above the window's bottom edge.
_HAND_ROWS = ((22, CARD_WIDTH, (200,)), (58, 112, (204, 112)), (999, 88, (222, 148, 74)))
# Angle and offset, repeating, so that each card that lands hides the oldest one showing.
_ASKEW: tuple[tuple[float, float, float], ...] = (
    (-3, 0, 0),
    (6, 5, -2),
    (-8, -5, 2),
    (2.5, 2, 3),
    (10, -2, -3),
)


def portrait_size(players: int) -> float:
    """On an opponent's plate."""
    return (_CROWDED_PLATE if players - 1 in _CROWDS else PLATE)[1] - 12


class Stage(NamedTuple):
    """The fixed places of a table in a window of some shape."""

    rect: FRect

    @classmethod
    def within(cls, bounds: FRect) -> "Stage":
        rect = FRect(0, 0, min(bounds.width, _WIDEST_STAGE), bounds.height)
        rect.center = PAGE.center
        return cls(rect)

    def viewer(self, view: View) -> int | None:
        """The seat whose hand lies along the bottom."""
        return view.seat

    def is_crowded(self, view: View) -> bool:
        return view.rules.players - 1 in _CROWDS

    @property
    def center(self) -> Point:
        return self.rect.centerx, self.rect.centery - 74

    def beside_center(self, offset: float) -> Point:
        return self.center[0] + offset, self.center[1]

    @property
    def ring(self) -> FRect:
        ring = FRect(0, 0, 680, 304)
        ring.center = self.center
        return ring

    @property
    def stock(self) -> Pose:
        return Pose(*self.beside_center(-92), CARD_WIDTH)

    @property
    def pile(self) -> Pose:
        return Pose(*self.beside_center(88), CARD_WIDTH)

    @property
    def drop_area(self) -> FRect:
        """Generous: most of the felt above the hand."""
        return FRect(self.rect.centerx - 380, self.rect.top, 760, self.rect.height - 250)

    @property
    def tip_area(self) -> FRect:
        """Free of all that play needs, at any table."""
        return FRect(self.rect.left + MARGIN, self.rect.bottom - 440, 272, 164)

    @property
    def prompt_middle(self) -> float:
        return self.rect.bottom - 282

    @property
    def recent_moves_corner(self) -> Point:
        return self.rect.right - MARGIN, self.rect.bottom - 242

    def plate(self, view: View, seat: int) -> FRect:
        """A seat's name plate. The viewer sits at the bottom, and the rest go clockwise."""
        players = view.rules.players
        steps = (seat - view.seat) % players
        if steps == 0:
            right = self.rect.right - MARGIN
            return FRect(right - SIDE_COLUMN, self.rect.bottom - 228, SIDE_COLUMN, 90)
        if self.is_crowded(view):
            return self._crowded_plates(players - 1)[steps - 1]
        plate = FRect((0, 0), PLATE)
        if steps * 2 == players:
            plate.midtop = self.rect.centerx, self.rect.top + 14
        elif steps == 1:
            plate.midleft = self.rect.left + MARGIN, self.center[1] - 96
        else:
            plate.midright = self.rect.right - MARGIN, self.center[1] - 96
        return plate

    def _crowded_plates(self, count: int) -> list[FRect]:
        """Up the left side, along the top and down the right."""
        (at_a_side, on_top), plate, (x, y) = (
            _CROWDS[count],
            FRect((0, 0), _CROWDED_PLATE),
            self.center,
        )
        tops = (y - 82, y - 194) if at_a_side == 2 else (y - 130,)
        pitch = min(300, (self.rect.width - 566) / 3) if on_top == 3 else 300
        return [
            *(plate.move_to(left=self.rect.left + MARGIN, top=top) for top in tops),
            *(
                plate.move_to(centerx=x + (n - (on_top - 1) / 2) * pitch, top=y - 254)
                for n in range(on_top)
            ),
            *(plate.move_to(right=self.rect.right - MARGIN, top=top) for top in reversed(tops)),
        ]


def card_places(stage: Stage, view: View, hand: Sequence[Card | None]) -> Zones:
    """A place for every card in sight. `hand` is the viewer's, in the order that it is held."""
    width = _CROWDED_CARD_WIDTH if stage.is_crowded(view) else SEAT_CARD_WIDTH
    zones: Zones = {
        seat: list(_fan(stage.plate(view, seat).midbottom, count, width))
        for seat, count in enumerate(view.counts)
        if seat != stage.viewer(view)
    }
    zones[PILE] = pile_places(stage.pile, view.rules, view.pile, view.log)
    if stage.viewer(view) is not None:
        zones[view.seat] = _hand(stage, view, hand)
    return zones


def pile_places(at: Pose, rules: Rules, pile: Sequence[Card], log: Sequence[Event]) -> list[Place]:
    """The cards of the last run lie side by side, so that all of them show."""
    plays = [*islice((e for e in reversed(log) if isinstance(e, Played)), len(pile))][: len(_ASKEW)]
    run = [
        *takewhile(lambda p: (p.seat, p.card.rank) == (plays[0].seat, plays[0].card.rank), plays)
    ]
    places = []
    for number, card in enumerate(pile):
        depth, face = len(pile) - 1 - number, Face.of(card, rules)
        if rules.top_level > 1 and card.suit:  # whether it was wild depends on who played it
            wild = depth < len(plays) and plays[depth].named is not None
            face = face._replace(marks=face.marks._replace(wild=wild))
        angle, right, down = _ASKEW[number % len(_ASKEW)]
        if rules.several and depth < len(run) > 1:
            step = (len(run) - 1) / 2 - depth
            angle, right, down = 5 * step, at.width * (0.06 + step * min(0.22, 0.5 / len(run))), 0
        pose = Pose(at.x + right, at.y + down, at.width, angle)
        places.append(Place(face, pose, buried=depth >= len(_ASKEW)))
    return places


@lru_cache(maxsize=64)
def _fan(under: Point, count: int, width: float) -> tuple[Place, ...]:
    """However many cards it holds, a fan stays under its plate."""
    gaps = max(1, count - 1)
    step, turn = min(width / 3, 150 / gaps), min(6, 36 / gaps)
    every = math.ceil(count / 16)
    places = []
    for number in range(count):
        offset = number - (count - 1) / 2
        x, y = under[0] + offset * step, under[1] + 0.9 * width - 25.4 - (offset * step) ** 2 / 520
        pose = Pose(x, y, width, 2 * round(-offset * turn / 2))
        places.append(Place(None, pose, buried=(count - 1 - number) % every > 0))
    return tuple(places)


def _hand(stage: Stage, view: View, hand: Sequence[Card | None]) -> list[Place]:
    playable = view.playable
    width, tops = next((w, tops) for most, w, tops in _HAND_ROWS if len(hand) <= most)
    room = min(1120, stage.rect.width - 2 * (SIDE_COLUMN + 2 * MARGIN)) - width
    room -= 30 * (len(tops) == 1)  # a fan's ends lean outward
    per_row = math.ceil(len(hand) / len(tops))
    step = min(94, room / max(1, per_row - 1))
    places = []
    for number, card in enumerate(hand):
        row, column = divmod(number, per_row)
        offset = (column - (min(per_row, len(hand) - row * per_row) - 1) / 2) * step
        y = stage.rect.bottom - tops[row] + width * CARD_RATIO / 2
        angle = 0.0
        if len(tops) == 1:
            y += offset**2 / 5200 - _RISE * (card in playable)
            angle = round(offset / 46)
        elif card in playable:
            y -= 8
        dim = bool(view.legal) and card not in playable
        face = Face.of(card, view.rules, view.own_rules) if card else None
        places.append(Place(face, Pose(stage.rect.centerx + offset, y, width, angle), dim))
    return places


def exposed_strips(places: Sequence[Place], bottom: float) -> list[FRect]:
    """The part of each card in a hand that neither its neighbor nor the next row covers."""
    poses = [place.pose for place in places]
    tops = [pose.y - pose.width * CARD_RATIO / 2 for pose in poses]
    strips: list[FRect] = []
    floor = row_top = bottom
    for number in reversed(range(len(poses))):
        pose, top = poses[number], tops[number]
        width = poses[number + 1].x - pose.x if number + 1 < len(poses) else 0
        if width <= 0:  # the last of its row
            width, floor = pose.width, row_top
        row_top = min(row_top, top)
        height = min(floor - top, pose.width * CARD_RATIO)
        strips.append(FRect(pose.x - pose.width / 2, top, width, height))
    return strips[::-1]
