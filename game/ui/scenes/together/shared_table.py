"""The table as an onlooker sees it, or a whole room: every seat, and no hand."""

import math
from collections.abc import Iterator

from pygame import FRect

from ....engine import View
from ....text import say
from ...drawing.backdrops import Backdrop
from ...drawing.canvas import SMALL, Point
from ...widgets import Label, Widget
from ..table import controls
from ..table.stage import MARGIN, PLATE_HEIGHT, Spot, Stage
from .hud import GuestHud
from .invitation import invitation_link, qr_code

_PORTRAIT = 96


class SharedStage(Stage):
    """Every seat lies around the edge, since no one sits behind this screen."""

    def viewer(self, view: View) -> int | None:
        return None

    @property
    def center(self) -> Point:
        return self.rect.centerx, self.rect.centery - 32

    @property
    def prompt_middle(self) -> float:
        return self.center[1] + 146

    @property
    def tip_area(self) -> FRect:
        return FRect(self.rect.left + MARGIN, self.rect.bottom - 150, 420, 80)

    @property
    def recent_moves_corner(self) -> Point:
        return self.rect.right - MARGIN, self.rect.bottom - 12

    def spot(self, view: View, seat: int) -> Spot:
        """Clockwise from the bottom, or for two from the left, round a squarish oval."""
        players, (x, y) = view.rules.players, self.center
        around = math.tau * (seat / players + (0.25 if players == 2 else 0))
        right, down = (
            math.copysign(abs(n) ** 0.9, n) for n in (-math.sin(around), math.cos(around))
        )
        x, y = x + 490 * right, y - 10 + 278 * down - 22 * abs(right) * down
        face = FRect(0, 0, _PORTRAIT, _PORTRAIT).move_to(center=(x - 52, y))
        plate = FRect(0, 0, 224, PLATE_HEIGHT).move_to(midtop=(x, y + 40))
        return Spot(face, plate, (x + 56, y + 2), 52, 190, seated=False)


class SharedTableHud(GuestHud):
    stage_type = SharedStage

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(None)

    def widgets(self) -> Iterator[Widget]:
        stage = self.presenter.stage
        rect = stage.rect
        yield controls.leave_button(self.scene, stage)
        yield from controls.game_title(self.scene.canvas, stage, self.presenter.shown)
        more = controls.more_button(stage, self.show_more)
        more.rect.bottomleft = rect.left + MARGIN, rect.bottom - MARGIN
        yield more
        yield self.people_button(more.rect.move(132, 0))
        if link := invitation_link(self.table):
            code = FRect(0, 0, 140, 140).move_to(topright=(rect.right - MARGIN, rect.top + 14))
            yield qr_code(link, code)
            caption = code.move(0, 140).move_to(height=30)
            yield Label(
                "invite",
                caption,
                say("together-invite-scan"),
                size=SMALL,
                face="medium",
                centered=True,
            )
