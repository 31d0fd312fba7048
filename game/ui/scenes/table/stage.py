"""The fixed places of a table, in a window of some shape."""

from typing import NamedTuple, Self

from pygame import FRect

from ....art.places import rim_y
from ....engine import View
from ...cards.images import CARD_WIDTH
from ...drawing.canvas import PAGE, Point
from ...drawing.motion import SHOUT, Pose

SIDE_COLUMN = 184
MARGIN = 20
PLATE_HEIGHT = 50
_WIDEST_STAGE = 1640
# For each number of opponents: how large they are, and how far apart.
_OPPONENTS = {
    1: (232, 0),
    2: (212, 516),
    3: (200, 370),
    4: (184, 300),
    5: (168, 256),
    6: (152, 208),
    7: (142, 178),
    8: (142, 154),
}
_RIM_AT, _FAN_AT = 0.83, 0.93
"""Shares of a figure's height."""


class Spot(NamedTuple):
    """Where one player is."""

    face: FRect
    plate: FRect
    fan: Point
    card_width: float
    reach: float
    """How wide their cards may spread."""
    seated: bool = True
    """Whether a character is shown from the elbows up, and not as a round portrait."""


class Stage(NamedTuple):
    rect: FRect

    @classmethod
    def within(cls, bounds: FRect) -> Self:
        rect = FRect(0, 0, min(bounds.width, _WIDEST_STAGE), bounds.height)
        rect.center = PAGE.center
        return cls(rect)

    def viewer(self, view: View) -> int | None:
        """The seat whose hand lies along the bottom."""
        return view.seat

    @property
    def center(self) -> Point:
        return self.rect.centerx, 426 + (self.rect.bottom - PAGE.bottom) * 0.4

    def beside_center(self, offset: float) -> Point:
        return self.center[0] + offset, self.center[1]

    @property
    def ring(self) -> FRect:
        """The path of the arrows that show the direction."""
        return FRect(0, 0, 640, 200).move_to(center=self.center)

    @property
    def stock(self) -> Pose:
        return Pose(*self.beside_center(-88), CARD_WIDTH)

    @property
    def pile(self) -> Pose:
        return Pose(*self.beside_center(84), CARD_WIDTH)

    @property
    def aside(self) -> Point:
        """Free felt by the pile, for a word about the card that has landed."""
        return self.center[0] - 290, self.center[1] + 24

    @property
    def prompt_size(self) -> int:
        """Of its letters, when it has one line."""
        return 20

    @property
    def headline(self) -> Point:
        """Over the piles, for what concerns the whole table."""
        return self.center[0], self.center[1] - 0.62 * self.pile.width

    @property
    def headline_seconds(self) -> float:
        return SHOUT

    @property
    def drop_area(self) -> FRect:
        """Generous: most of the table above the hand."""
        return FRect(self.rect.centerx - 380, self.rect.top, 760, self.rect.height - 230)

    @property
    def tip_area(self) -> FRect:
        """Free of all that play needs, at any table."""
        return FRect(self.rect.left + MARGIN, self.rect.bottom - 382, 276, 158)

    @property
    def prompt_middle(self) -> float:
        return self.rect.bottom - 248

    @property
    def recent_moves_corner(self) -> Point:
        return self.rect.right - MARGIN, self.rect.bottom - 266

    def beside_hand(self, row: int) -> FRect:
        """The places of the buttons for a turn, from the top. Each has its own, and never moves."""
        left, top = self.rect.right - MARGIN - SIDE_COLUMN, self.rect.bottom - 214 + 66 * row
        return FRect(left, top, SIDE_COLUMN, 56)

    def over_seat(self, view: View, seat: int) -> Point:
        """For a word about one player. It leaves the viewer's cards in sight."""
        if seat == self.viewer(view):
            return self.rect.centerx, self.rect.bottom - 200
        return self.spot(view, seat).fan

    def spot(self, view: View, seat: int) -> Spot:
        """The viewer sits at the bottom, and the rest along the far side, clockwise."""
        others, steps = view.rules.players - 1, (seat - view.seat) % view.rules.players
        if steps == 0:
            plate = FRect(self.rect.left + MARGIN, self.rect.bottom - 118, SIDE_COLUMN + 12, 98)
            face = FRect(plate.left + 8, plate.top + 8, 56, 56)
            return Spot(face, plate, (self.rect.centerx, self.rect.bottom - 120), 90, 0, False)
        return self.on_the_rim(steps - 1, others)

    def on_the_rim(self, number: int, of: int, grown: float = 1) -> Spot:
        """Counted from the left."""
        size, pitch = _OPPONENTS[of]
        size = min(round(size * grown), _OPPONENTS[1][0], pitch or size)
        x = self.rect.centerx + (number - (of - 1) / 2) * pitch
        face = FRect(x - size / 2, rim_y(x) - _RIM_AT * size, size, size)
        fan, width = (x, face.top + _FAN_AT * size), 2 * round(size * 0.115)
        plate = FRect(0, 0, min(196, (pitch or 999) - 6), PLATE_HEIGHT)
        plate.midtop = x, fan[1] + width * 0.36
        return Spot(face, plate, fan, width, min(520, (pitch or 999) - 12))
