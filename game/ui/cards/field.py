"""All the cards of a scene: which sprite goes to which place when the layout changes."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import zip_longest

from ...art import Marks
from ...engine import Card
from ...engine.cards import JOKER
from ...play.table.pacing import CARD_GAP, DEAL
from ..drawing import motion
from ..drawing.canvas import Canvas
from ..drawing.motion import Pace, Pose
from .images import Face
from .sprite import Sprite, Target

Zones = dict[Hashable, list[Target]]
"""Groups of cards, such as a hand or the pile, in the order in which they are drawn."""
PILE = "pile"
"""The zone whose cards lie in a heap, and fly to it over all others."""


class CardField:
    """Cards in no zone are in the stock, and have no sprite."""

    def __init__(self, on_launch: Callable[[], None] = lambda: None) -> None:
        self.zones: dict[Hashable, list[Sprite]] = {}
        self._leaving: list[Sprite] = []
        self._moved: set[Sprite] = set()
        self._passed: set[Sprite] = set()
        self._on_launch = on_launch
        self._pace = Pace(1, False)
        self.at_rest = True

    def __iter__(self) -> Iterator[Sprite]:
        for zone in self.zones.values():
            yield from zone
        yield from self._leaving

    @property
    def dealing(self) -> bool:
        return not self.at_rest and any(sprite.delay > 0 for sprite in self)

    def wake(self) -> None:
        self.at_rest = False

    def move(self, source: Hashable, target: Hashable, card: Card, prefer: Sprite | None) -> None:
        """Say where a card came from, when the next layout alone would leave it open."""
        zone = self.zones.get(source, [])
        fitting = [sprite for sprite in zone if sprite.place.card in (card, None)]
        if fitting:
            sprite = prefer if prefer and prefer in fitting else fitting[len(fitting) // 2]
            zone.remove(sprite)
            sprite.outlined = False
            sprite.place = sprite.place._replace(face=sprite.place.face or Face(card, Marks()))
            self.zones.setdefault(target, []).append(sprite)
            self._moved.add(sprite)

    def pass_hands(self, givers: Sequence[int]) -> None:
        """Each seat's zone takes the cards of its giver's."""
        hands = [self.zones.get(giver, []) for giver in givers]
        for seat, hand in enumerate(hands):
            self.zones[seat] = hand
            if givers[seat] != seat:
                self._passed.update(hand)
        for sprite in self._passed:
            sprite.outlined, sprite.dragged_to = False, None

    def gather(self, source: Hashable, stock: Pose) -> None:
        """Riffle all but the last card of a zone into the stock."""
        zone = self.zones.get(source, [])
        for number, sprite in enumerate(reversed(zone[-13:-1])):
            self._send_to_stock(sprite, stock._replace(angle=6 if number % 2 else -6))
            sprite.delay = self._pace.travel(number * CARD_GAP / 2)
        del zone[:-1]

    def arrange(self, zones: Zones, stock: Pose, pace: Pace) -> None:
        """Give every place a sprite: one already in its zone, else a spare one, else a new one."""
        self._pace = pace
        spare: list[Sprite] = []
        kept = {name: _keep(self.zones.get(name, []), zones[name], spare) for name in zones}
        fresh: list[tuple[int, Sprite]] = []
        self.zones = {}
        for name, places in zones.items():
            self.zones[name] = []
            for number, (place, sprite) in enumerate(zip(places, kept[name], strict=True)):
                if sprite and sprite in self._passed:
                    sprite.aim(place, pace.travel(motion.PASS_HANDS - 0.02 * (number % 8)), True)
                elif sprite:
                    flying = sprite in self._moved
                    sprite.aim(
                        place, pace.travel(motion.MOVE if flying else motion.RELAYOUT), flying
                    )
                elif sprite := _take_spare(spare, place.card):
                    sprite.aim(place, pace.travel(motion.MOVE), flying=True)
                else:
                    sprite = Sprite(stock)
                    sprite.aim(place, pace.travel(motion.DRAW), flying=True)
                    if place.buried:
                        sprite.settle()
                    else:
                        fresh.append((number + (1000 if name == PILE else 0), sprite))
                self.zones[name].append(sprite)
        for sprite in spare:
            self._send_to_stock(sprite, stock)
        self._moved.clear()
        self._passed.clear()
        self._tell_jokers_apart()
        self._stagger([sprite for _, sprite in sorted(fresh, key=lambda entry: entry[0])])
        self.wake()
        if not pace.travel(1):
            self.settle()

    def _tell_jokers_apart(self) -> None:
        """To the engine they are one card. Each that shows takes the picture less in use."""
        jokers = [sprite for sprite in self if sprite.place.card is JOKER]
        for sprite in jokers:
            if sprite.joker_variant is None:
                sprite.joker_variant = min((0, 1), key=[s.joker_variant for s in jokers].count)

    def _stagger(self, fresh: list[Sprite]) -> None:
        """Cards leave the stock one by one, round the table, after any that are returning to it."""
        start = max((sprite.delay + motion.MOVE / 2 for sprite in self._leaving), default=0)
        gap = min(CARD_GAP, DEAL / max(1, len(fresh)))
        for number, sprite in enumerate(fresh):
            sprite.delay = start + self._pace.travel(number * gap)
        if fresh and (fresh[0].delay == 0 or not self._pace.travel(1)):
            self._on_launch()

    def _send_to_stock(self, sprite: Sprite, stock: Pose) -> None:
        sprite.dragged_to, sprite.outlined = None, False
        sprite.aim(Target(None, stock), self._pace.travel(motion.MOVE), flying=True)
        self._leaving.append(sprite)

    def hide_faces(self) -> None:
        """All but the pile's."""
        for sprite in set(self) - set(self.zones[PILE]):
            sprite.hide_face()

    def settle(self) -> None:
        self._leaving.clear()
        for sprite in self:
            sprite.settle()

    def step(self, seconds: float) -> bool:
        if self.at_rest:
            return False
        self.at_rest = True
        flip = self._pace.travel(motion.FLIP)
        for sprite in self:
            waiting = sprite.delay > 0
            if sprite.step(seconds, flip):
                self.at_rest = False
            if waiting and sprite.delay <= 0 and sprite not in self._leaving:
                self._on_launch()
        self._leaving = [sprite for sprite in self._leaving if not sprite.arrived]
        return True

    def draw(self, canvas: Canvas, blend: float) -> None:
        showing = [sprite for zone in self.zones.values() for sprite in _in_sight(zone)]
        airborne = [sprite for sprite in self.zones[PILE] if sprite.flying]
        for sprite in *reversed(self._leaving), *sorted(showing, key=airborne.__contains__):
            sprite.draw(canvas, blend)


def _in_sight(zone: list[Sprite]) -> Iterator[Sprite]:
    landing = any(sprite.flying for sprite in zone)
    for sprite, above in zip_longest(zone, zone[1:]):
        # A buried card shows until the one that buries it has landed.
        showing = not sprite.place.buried or (landing and above and not above.place.buried)
        if showing and sprite.delay <= 0 and not sprite.dragged_to:
            yield sprite


def _keep(sprites: list[Sprite], places: list[Target], spare: list[Sprite]) -> list[Sprite | None]:
    """The zone's own sprite for each place, if it has one. The rest are added to `spare`."""
    by_card: dict[Card | None, list[Sprite]] = {}
    for sprite in reversed(sprites):
        by_card.setdefault(sprite.place.card, []).append(sprite)
    kept = [by_card[place.card].pop() if by_card.get(place.card) else None for place in places]
    left = [sprite for sprite in reversed(sprites) if sprite in by_card[sprite.place.card]]
    # What is left may be the same cards, turned over where they lie.
    kept = [
        sprite or _take_spare(left, place.card) for sprite, place in zip(kept, places, strict=True)
    ]
    spare += left
    return kept


def _take_spare(spare: list[Sprite], card: Card | None) -> Sprite | None:
    same = [sprite for sprite in spare if sprite.place.card is card]
    usable = same or [sprite for sprite in spare if card is None or sprite.place.card is None]
    if not usable:
        return None
    spare.remove(usable[-1])
    return usable[-1]
