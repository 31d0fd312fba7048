"""A new ranked tier, announced over the results."""

from collections.abc import Iterator

from pygame import FRect

from ....art import medals
from ....play.modes.ranked import START, TIERS, tier_of
from ....play.table.client import Client
from ....text import say
from ...drawing import motion, shouts
from ...drawing.canvas import PAGE, Canvas
from ...drawing.shouts import Shout
from ...drawing.theme import CREAM
from ...widgets import Button, Drawing, Label, Panel, Widget
from ..context import Context
from ..opening import OpeningScene

_PANEL = FRect(0, 0, 620, 620).move_to(center=PAGE.center)
_BADGE = FRect(0, 0, 280, 280).move_to(midtop=(PAGE.centerx, _PANEL.top + 130))


class PromotionScene(OpeningScene):
    overlay = must_be_read = True
    shows_awards = False
    default_id = "go on"

    def __init__(self, context: Context, tier: str, rating: float) -> None:
        super().__init__(context)
        self._tier, self._rating = tier, rating
        self.opening_seconds = self.pace.travel(motion.PODIUM)
        context.sounds.play("fanfare")

    def build(self) -> Iterator[Widget]:
        yield Panel(_PANEL, solid=True)
        yield Drawing("badge", _BADGE, say("ranked-promoted"), draw=self._draw, live=True)
        text = say("ranked-new_tier", tier=self._tier, rating=round(self._rating))
        rect = FRect(_PANEL.left, _BADGE.bottom + 30, _PANEL.width, 50)
        yield Label("tier", rect, text, size=34, face="serif", centered=True, live=True)
        rect = FRect(0, 0, 220, 56).move_to(midbottom=(PAGE.centerx, _PANEL.bottom - 36))
        yield Button(
            "go on",
            rect,
            say("widgets-go_on"),
            self.back,
            style="primary",
            size=21,
            key_hint="Enter",
        )

    def _draw(self, canvas: Canvas) -> None:
        landed = motion.overshoot(self.share(0, 0.4))
        shouts.draw_rays(canvas, _BADGE.center, 560, self.share(0.2, 0.5))
        at = _BADGE.centerx, _BADGE.centery - round(200 * (1 - landed))
        canvas.put(canvas.art(medals.tier_badge, self._tier, canvas.px(_BADGE.width)), at)
        zoom = motion.overshoot(self.share(0.3, 0.5))
        Shout(say("ranked-promoted"), 66).draw(canvas, (PAGE.centerx, _PANEL.top + 74), zoom)
        if 0 < (share := self.share(0.25, 1)) < 1:
            shouts.scatter_sparkles(canvas, share, _BADGE.center, 300, CREAM, 18)


def promotion(context: Context, client: Client) -> PromotionScene | None:
    """If the match that has just been rated has brought a new tier."""
    before, after = [START, START, *context.profile.statistics.value.ratings][-2:]
    if TIERS[tier_of(after)] > TIERS[tier_of(before)]:
        return PromotionScene(context, tier_of(after), after)
    return None
