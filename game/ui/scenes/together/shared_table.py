"""The table as a whole room sees it, or an onlooker: every seat, large cards, and no hand."""

from collections.abc import Iterator

from pygame import FRect

from ....engine import View
from ....text import say
from ...drawing.canvas import SMALL, Point
from ...drawing.motion import Pose
from ...widgets import Label, Widget
from ..table.stage import MARGIN, Spot, Stage
from .hud import GuestHud
from .invitation import invitation_link, qr_code

_CARD_WIDTH, _SPREAD = 184, 1.36
_CODE = 150


class SharedStage(Stage):
    """Everyone sits along the far side, facing the room."""

    def viewer(self, view: View) -> int | None:
        return None

    @property
    def center(self) -> Point:
        return self.rect.centerx, 560 + (self.rect.bottom - 800) * 0.5

    def beside_center(self, offset: float) -> Point:
        return super().beside_center(offset * _SPREAD)

    @property
    def ring(self) -> FRect:
        return FRect(0, 0, 850, 210).move_to(center=self.center)

    @property
    def stock(self) -> Pose:
        return super().stock._replace(width=_CARD_WIDTH)

    @property
    def pile(self) -> Pose:
        return super().pile._replace(width=_CARD_WIDTH)

    @property
    def aside(self) -> Point:
        return self.center[0], self.center[1] - 150

    @property
    def prompt_middle(self) -> float:
        return self.rect.bottom - 52

    @property
    def prompt_size(self) -> int:
        return 30

    @property
    def headline_seconds(self) -> float:
        """Time enough to look up from a phone and read two names."""
        return 2.0

    @property
    def tip_area(self) -> FRect:
        return FRect(self.rect.left + MARGIN, self.rect.bottom - 346, 276, 136)

    @property
    def recent_moves_corner(self) -> Point:
        return self.rect.right - MARGIN, self.rect.bottom - MARGIN

    def spot(self, view: View, seat: int) -> Spot:
        return self.on_the_rim(seat, view.rules.players, grown=1.22)


class SharedTableHud(GuestHud):
    stage_type = SharedStage

    def widgets(self) -> Iterator[Widget]:
        yield from self.common_widgets()
        if link := invitation_link(self.table):
            corner = self.presenter.stage.rect.move(MARGIN, -MARGIN).bottomleft
            code = FRect(0, 0, _CODE, _CODE).move_to(bottomleft=corner)
            caption, words = code.move(0, -30).move_to(height=30), say("together-invite-scan")
            yield Label("invite", caption, words, size=SMALL, face="medium", centered=True)
            yield qr_code(link, code)
