"""The table as an onlooker sees it, or a whole room: every seat, and no hand."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....engine import View
from ...drawing.canvas import SMALL, Point
from ...drawing.layout import grid, row
from ...input.commands import Command
from ...widgets import Button, Label, Widget
from ..table import controls
from ..table.layout import MARGIN, PLATE, Stage
from .invitation import invitation_link, qr_code
from .table import RemoteTableScene

# For each number of players: how many sit along the bottom, on each side, and along the top.
_AROUND = {
    2: (0, 1, 0),
    3: (1, 1, 0),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (2, 1, 2),
    7: (2, 2, 1),
    8: (2, 2, 2),
}


class SharedStage(Stage):
    """Every seat lies around the edge, since no one sits behind this screen."""

    def viewer(self, view: View) -> int | None:
        return None

    def is_crowded(self, view: View) -> bool:
        return False

    @property
    def center(self) -> Point:
        return self.rect.centerx, self.rect.centery - 14

    @property
    def prompt_middle(self) -> float:
        return self.center[1] + 192

    @property
    def tip_area(self) -> FRect:
        return FRect(self.rect.centerx - 150, self.rect.top + 6, 600, 66)

    @property
    def recent_moves_corner(self) -> Point:
        return self.rect.right - MARGIN, self.rect.bottom - MARGIN

    def plate(self, view: View, seat: int) -> FRect:
        """Clockwise from the bottom."""
        (below, aside, above), plate = _AROUND[view.rules.players], FRect((0, 0), PLATE)
        (x, y), rect = self.center, self.rect
        tops = (y + 10, y - 178) if aside == 2 else (y - 76,)

        def along(count: int, top: float) -> list[FRect]:
            return [
                plate.move_to(centerx=x + (n - (count - 1) / 2) * 300, top=top)
                for n in range(count)
            ]

        return [
            *reversed(along(below, y + 240)),
            *(plate.move_to(left=rect.left + MARGIN, top=top) for top in tops),
            *along(above, y - 310),
            *(plate.move_to(right=rect.right - MARGIN, top=top) for top in reversed(tops)),
        ][seat]


class SharedTableScene(RemoteTableScene):
    stage_type = SharedStage

    def side_controls(self, stage: Stage) -> Iterator[Widget]:
        go, rect, small = self.go, stage.rect, partial(Button, size=17)
        leave, words = row(FRect(rect.left + MARGIN, rect.top + 18, 470, 44), 132, None)
        yield small("menu", leave, "Leave", self.back, key_hint="Esc")
        yield from controls.game_title(self.shown, words)
        corner = FRect(rect.left + MARGIN, rect.bottom - MARGIN - 96, 280, 96)
        people, rules, log, settings = grid(corner, 2, 2, gap=8)
        yield self.people_button(people)
        yield small("rules", rules, "Rules", go.how_to_play, (Command.HELP,))
        yield small("moves", log, "Moves", partial(go.move_log, self.table), (Command.MOVE_LOG,))
        yield small("settings", settings, "Settings", partial(go.open, "settings"))
        if link := invitation_link(self.table):
            code = FRect(0, 0, 156, 156).move_to(topright=(rect.right - MARGIN, rect.top + 14))
            yield qr_code(link, code)
            caption = code.move(0, 156).move_to(height=30)
            yield Label("invite", caption, "Scan to join", size=SMALL, face="medium", centered=True)
