"""Where every card on the table belongs: a pure function of the view and the stage."""

import math
from collections.abc import Sequence
from itertools import islice, takewhile

from pygame import FRect

from ....art import CARD_RATIO
from ....engine import Card, Event, Rules, View
from ....engine.events import Played
from ....play.table.sorting import sorted_hand
from ...cards.field import PILE, Zones
from ...cards.images import CARD_WIDTH, Face
from ...cards.sprite import Target
from ...drawing.motion import Pose
from .stage import MARGIN, SIDE_COLUMN, Spot, Stage

_RISE = 22
# The most cards that fit, the card width, and each row's top above the window's bottom edge.
_HAND_ROWS = ((22, CARD_WIDTH, (172,)), (58, 104, (178, 96)), (999, 84, (190, 128, 66)))
# Angle and offset, repeating, so that each card that lands hides the oldest one showing.
_ASKEW: tuple[tuple[float, float, float], ...] = (
    (-3, 0, 0),
    (6, 5, -2),
    (-8, -5, 2),
    (2.5, 2, 3),
    (10, -2, -3),
)
_MOST_BACKS_DRAWN = 12


def card_places(
    stage: Stage, view: View, hand: Sequence[Card | None], face_up: Sequence[Sequence[Card]] = ()
) -> Zones:
    """A place for every card in sight.

    `hand` is the viewer's, in the order that it is held. `face_up` is what shows of each other.
    """
    zones: Zones = {}
    for seat, count in enumerate(view.counts):
        if seat != stage.viewer(view):
            spot, shown = stage.spot(view, seat), face_up[seat] if face_up else ()
            zones[seat] = _laid_out(spot, view, seat, shown) if shown else _fan(spot, count)
    zones[PILE] = pile_places(stage.pile, view.rules, view.pile, view.log)
    if stage.viewer(view) is not None:
        zones[view.seat] = _hand(stage, view, hand)
    return zones


def pile_places(at: Pose, rules: Rules, pile: Sequence[Card], log: Sequence[Event]) -> list[Target]:
    """Each card is marked as it was for its player. Those of the last run lie side by side."""
    plays = [*islice((e for e in reversed(log) if isinstance(e, Played)), len(pile))][: len(_ASKEW)]
    run = [
        *takewhile(lambda p: (p.seat, p.card.rank) == (plays[0].seat, plays[0].card.rank), plays)
    ]
    places = []
    for number, card in enumerate(pile):
        depth = len(pile) - 1 - number
        played = plays[depth] if depth < len(plays) else None
        theirs = rules.of_seat(played.seat if played else None)
        face = Face.of(card, theirs)
        if rules.top_level > 1 and card.suit:  # a level makes it wild only for a while
            face = face._replace(marks=face.marks._replace(wild=bool(played and played.wild)))
        angle, right, down = _ASKEW[number % len(_ASKEW)]
        if theirs.has_runs and depth < len(run) > 1:
            step = (len(run) - 1) / 2 - depth
            angle, right, down = 5 * step, at.width * (0.06 + step * min(0.22, 0.5 / len(run))), 0
        pose = Pose(at.x + right, at.y + down, at.width, angle)
        places.append(Target(face, pose, buried=depth >= len(_ASKEW)))
    return places


def _fan(spot: Spot, count: int) -> list[Target]:
    """However many cards it holds, a fan stays between its owner's paws."""
    gaps, width = max(1, count - 1), spot.card_width
    step, turn = min(width * 0.3, width * 1.5 / gaps), min(7, 40 / gaps)
    every = math.ceil(count / _MOST_BACKS_DRAWN)
    places = []
    for number in range(count):
        offset = number - (count - 1) / 2
        x, y = spot.fan[0] + offset * step, spot.fan[1] + (offset * step) ** 2 / (5 * width)
        pose = Pose(x, y, width, 2 * round(offset * turn / 2))
        places.append(Target(None, pose, buried=(count - 1 - number) % every > 0))
    return places


def _laid_out(spot: Spot, view: View, seat: int, hand: Sequence[Card]) -> list[Target]:
    """Face up, and larger, in as many rows as it takes to show each index."""
    rules, own, width = view.rules.of_seat(seat), view.seat_rules[seat], spot.card_width + 20
    per_row = min(len(hand), int((spot.reach - width) / (width * 0.27)) + 1)
    step, rows = (
        min(width * 0.6, (spot.reach - width) / max(1, per_row - 1)),
        -(-len(hand) // per_row),
    )
    places = []
    for number, card in enumerate(sorted_hand(hand, "suit", rules, own)):
        row, column = divmod(number, per_row)
        x = spot.fan[0] + (column - (min(per_row, len(hand) - row * per_row) - 1) / 2) * step
        y = spot.fan[1] + width * 0.05 - (rows - 1 - row) * min(width * 0.55, 120 / rows)
        places.append(Target(Face.of(card, rules, own), Pose(x, y, width)))
    return places


def _hand(stage: Stage, view: View, hand: Sequence[Card | None]) -> list[Target]:
    playable = view.playable
    width, tops = next((w, tops) for most, w, tops in _HAND_ROWS if len(hand) <= most)
    room = min(1120, stage.rect.width - 2 * (SIDE_COLUMN + 2 * MARGIN)) - width
    if len(tops) == 1:
        room -= 30  # a fan's ends lean outward
    per_row = math.ceil(len(hand) / len(tops))
    step = min(94, room / max(1, per_row - 1))
    places = []
    for number, card in enumerate(hand):
        row, column = divmod(number, per_row)
        offset = (column - (min(per_row, len(hand) - row * per_row) - 1) / 2) * step
        y = stage.rect.bottom - tops[row] + width * CARD_RATIO / 2
        angle = 0.0
        if len(tops) == 1:
            y += offset**2 / 5200 - (_RISE if card in playable else 0)
            angle = round(offset / 46)
        elif card in playable:
            y -= 8
        dim = bool(view.legal) and card not in playable
        face = Face.of(card, view.rules, view.own_rules) if card else None
        places.append(Target(face, Pose(stage.rect.centerx + offset, y, width, angle), dim))
    return places


def exposed_strips(places: Sequence[Target], bottom: float) -> list[FRect]:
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
