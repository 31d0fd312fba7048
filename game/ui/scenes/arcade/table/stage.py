"""The fixed places of a chain table, and where each card belongs on it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from .....art import CARD_RATIO
from .....engine import Card, View
from .....engine.chains.parts import HOST, PLAYER
from ....cards.field import PILE, Zones
from ....cards.images import Face
from ....cards.sprite import Target
from ....drawing.canvas import Point
from ....drawing.motion import Pose
from ...table.layout import pile_places
from ...table.stage import MARGIN, Spot, Stage

CHAIN = "chain"
CHARM_SIZE = 60
CARD_WIDTH, HOSTS_CARD_WIDTH = 114, 70
_COLUMN = 262


class ChainStage(Stage):
    @property
    def center(self) -> Point:
        return self.rect.centerx, 460 + (self.rect.bottom - 800) * 0.4

    @property
    def stock(self) -> Pose:
        return Pose(*self.beside_center(-560), CARD_WIDTH)

    @property
    def pile(self) -> Pose:
        return Pose(*self.beside_center(-425), CARD_WIDTH)

    @property
    def aside(self) -> Point:
        return self.center

    @property
    def chain(self) -> FRect:
        return FRect(0, 0, 640, CARD_WIDTH * CARD_RATIO).move_to(center=self.beside_center(20))

    @property
    def hand(self) -> FRect:
        left = self.rect.left + 2 * MARGIN + 5 * CHARM_SIZE + 12
        return FRect(left, self.rect.bottom - 150, self.right(0, 0).left - 14 - left, 150)

    @property
    def prompt_middle(self) -> float:
        return self.rect.bottom - 230

    @property
    def tip_area(self) -> FRect:
        return FRect(self.rect.left + MARGIN, self.rect.bottom - 246, 300, 130)

    def left(self, top: float, height: float) -> FRect:
        return FRect(self.rect.left + MARGIN, self.rect.top + top, _COLUMN, height)

    def right(self, above_the_bottom: float, height: float) -> FRect:
        left = self.rect.right - MARGIN - _COLUMN
        return FRect(left, self.rect.bottom - above_the_bottom, _COLUMN, height)

    def charm(self, slot: int) -> FRect:
        left = self.rect.left + MARGIN + slot * (CHARM_SIZE + 4)
        return FRect(left, self.rect.bottom - CHARM_SIZE - 18, CHARM_SIZE, CHARM_SIZE)

    def spot(self, view: View, seat: int) -> Spot:
        if seat == PLAYER:
            return Spot(self.hand, self.hand, self.hand.midtop, CARD_WIDTH, 0, False)
        spot = self.on_the_rim(0, 1)
        plate = FRect(0, 0, 360, 30).move_to(midtop=(spot.fan[0], spot.fan[1] + 62))
        return spot._replace(plate=plate, card_width=HOSTS_CARD_WIDTH, reach=420)


class Held(NamedTuple):
    """A card in the player's hand, as it is shown."""

    card: Card
    lit: bool = True
    raised: bool = False


def card_places(
    stage: ChainStage, view: View, hand: Sequence[Held], laid: Sequence[Card], choosing: bool
) -> Zones:
    """While the player is `choosing`, the cards that can't be chosen are dimmed."""

    def face(card: Card, seat: int = PLAYER) -> Face:
        return Face.of(card, view.rules.of_seat(seat), view.seat_rules[seat])

    spot, shown = stage.spot(view, HOST), view.exposed[HOST]
    hosts = [face(card, HOST) for card in shown] + [None] * (view.counts[HOST] - len(shown))
    xs = _spread(spot.fan[0], spot.reach, HOSTS_CARD_WIDTH, len(hosts), HOSTS_CARD_WIDTH + 6)
    zones: Zones = {
        HOST: [
            Target(f, Pose(x, spot.fan[1] + 8, HOSTS_CARD_WIDTH))
            for f, x in zip(hosts, xs, strict=True)
        ],
        PILE: pile_places(stage.pile, view.rules, view.pile, view.log),
        CHAIN: [],
        PLAYER: [],
    }
    middle, y = stage.chain.center
    for place, x in enumerate(_spread(middle, stage.chain.width, CARD_WIDTH, len(laid), 92)):
        pose = Pose(x, y + (-3, 3)[place % 2], CARD_WIDTH, (-2, 2)[place % 2])
        zones[CHAIN].append(Target(face(laid[place]), pose))
    area = stage.hand
    xs = _spread(area.centerx, area.width, CARD_WIDTH, len(hand), 88)
    for (card, lit, raised), x in zip(hand, xs, strict=True):
        y = area.top + CARD_WIDTH * CARD_RATIO / 2 - (34 if raised else 14 if lit else -6)
        zones[PLAYER].append(
            Target(face(card), Pose(x, y, CARD_WIDTH), dim=choosing and not (lit or raised))
        )
    return zones


def _spread(middle: float, room: float, width: float, count: int, widest: float) -> list[float]:
    step = min(widest, (room - width) / max(1, count - 1))
    return [middle + (number - (count - 1) / 2) * step for number in range(count)]


def strips(places: Sequence[Target], bottom: float) -> list[FRect]:
    """The part of each card in a row that the next leaves in sight."""
    poses = [place.pose for place in places]
    found = []
    for number, (x, y, width, _) in enumerate(poses):
        showing = min(width, poses[number + 1].x - x) if poses[number + 1 :] else width
        top = y - width * CARD_RATIO / 2
        found.append(FRect(x - width / 2, top, showing, min(width * CARD_RATIO, bottom - top)))
    return found
