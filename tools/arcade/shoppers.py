"""Ways to spend tickets: at random, by one ranking of the charms, or for a plan."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.engine.chains.charms import CHARMS, MOST_CHARMS
from game.play.modes.arcade.attempt import AttemptView
from game.play.modes.arcade.course import TABLES
from game.play.modes.arcade.errands import Errand, hindrance, price

RANKING = [
    "drum",
    "strongbox",
    "snowball",
    "mousetrap",
    "sunflower",
    "hot_air",
    "chameleon",
    "cups",
    "cannon",
    "slide",
    "lucky_seven",
    "fireworks",
    "music_box",
    "crystal_ball",
    "golden_ticket",
    "ladder",
    "black_pearl",
    "ruby",
    "anvil",
    "roller_skate",
    "encore",
    "kite",
    "dice",
    "magic_wand",
    "acorn",
    "stilts",
    "carpet_bag",
    "rose_glasses",
    "toffee_apple",
    "scepter",
    "yo_yo",
    "clover",
    "magnet",
    "mirror",
    "parrot",
    "firecracker",
    "matchstick",
    "wind_up_key",
    "spyglass",
    "royal_fan",
    "cotton_candy",
    "steady_hand",
    "top_hat",
    "locket",
    "tightrope",
    "tricycle",
    "fishing_rod",
    "skeleton_key",
    "paint_pot",
    "umbrella",
    "stamp_album",
    "piggy_bank",
    "honey_pot",
    "bee_sting",
]
"""By what each adds to three random others, as `--part charms` lists them."""


_GOOD_TRICKS = ("conjure", "drumroll", "parcel", "lucky_dip", "twin")


@dataclass(frozen=True)
class Plan:
    wanted: str = ""
    """Charms that rank higher, the more of them are held. The first is the key."""
    feared: str = ""
    """Twists."""
    keeps: int = 0
    """Tickets that it saves, if it can."""

    @property
    def key(self) -> str:
        return self.wanted.split()[0]

    def worth(self, charm: str, held: list[str]) -> float:
        """Points, added multiplier and multiplying multiply one another, so it wants them all."""
        wanted, others = self.wanted.split(), [name for name in held if name != charm]
        worth = 1 - RANKING.index(charm) / len(RANKING)
        if charm in wanted:
            partners = sum(other in wanted for other in others) + (self.key in others)
            worth = max(worth, 0.45 + 0.2 * min(partners, 3)) + 0.3 * (charm == self.key)
        role = _role(charm)
        alike = sum(_role(other) == role for other in others)
        if role in ("points", "plus"):
            worth += 0.45 if not alike else -0.35
        return worth

    def __call__(self, run: AttemptView, random: Random) -> Errand | int:
        errands = (one for one in self._errands(run) if not hindrance(run, one))
        if errand := next(errands, None):
            return errand
        return min(range(len(run.stops)), key=lambda n: run.stops[n].twist in self.feared.split())

    def _errands(self, run: AttemptView) -> Iterator[Errand]:
        held = [one.charm for one in run.charms]
        spare = run.tickets - (self.keeps if self.wanted and self.key in held else 0)
        on_sale = [(n, w) for n, w in enumerate(run.wares) if w.kind == "charm" and not w.sold]
        for place, ware in sorted(on_sale, key=lambda one: -self.worth(one[1].name, held)):
            if len(held) < MOST_CHARMS:
                if self.worth(ware.name, held) > (0.3 if len(held) < 3 else 0.6):
                    yield Errand("buy", place)
                continue
            worst = min(held, key=lambda name: self.worth(name, [*held, ware.name]))
            sale, rest = Errand("sell_charm", held.index(worst)), [n for n in held if n != worst]
            gain = self.worth(ware.name, rest) - self.worth(worst, rest)
            if gain > 0.1 and ware.price + price(run, sale) <= run.tickets:
                yield sale
        for place, ware in enumerate(run.wares):
            if ware.name in _GOOD_TRICKS and spare >= ware.price and len(held) >= 3:
                yield Errand("buy", place)
        if spare >= price(run, Errand("restock")) + 6:
            yield Errand("restock")
        for place, ware in enumerate(run.wares):
            is_spare = spare >= ware.price + (4 if run.number < TABLES else 0)
            if ware.kind != "charm" and (is_spare or not ware.price):
                yield Errand("buy", place)
        order = in_firing_order(held)
        yield from (
            Errand("move", held.index(n), to) for to, n in enumerate(order) if n != held[to]
        )


def _role(name: str) -> str:
    gives = CHARMS[name].gives
    if gives.points or gives.multiplier:
        return "points" if gives.points else "plus"
    return "times" if gives.percent != 100 else "other"


def in_firing_order(held: list[str]) -> list[str]:
    """Adding comes before multiplying, and a copier gets the strongest charm that it can."""
    order = sorted(held, key=lambda name: (_role(name) == "times", -RANKING.index(name)))
    scoring = [name for name in order if _role(name) != "other"]
    if scoring and "parrot" in order:
        order.insert(0, order.pop(order.index(scoring[-1])))
    if scoring and "mirror" in order:
        order.remove("mirror")
        order.insert(order.index(scoring[-1]), "mirror")
    return order


def at_random(run: AttemptView, random: Random) -> Errand | int:
    purchases = (Errand("buy", place) for place in range(len(run.wares)))
    possible = [errand for errand in purchases if not hindrance(run, errand)]
    return random.choice(possible) if possible else random.randrange(len(run.stops))


BY_RANKING = Plan()
PLANS = {
    "long chains": Plan(
        "ladder slide lucky_seven carpet_bag fireworks drum hot_air kite snowball fishing_rod",
        "short_leash tame_eights tight_sleeves slow_service uphill plain_tastes",
    ),
    "one suit": Plan(
        "rose_glasses paint_pot toffee_apple roller_skate yo_yo slide ruby",
        "cold_hearts mixed_drinks short_leash",
    ),
    "one rank": Plan(
        "dice cups magnet chameleon kite lucky_seven fishing_rod",
        "odd_couples hush plain_tastes",
    ),
    "eights": Plan(
        "top_hat magic_wand lucky_seven crystal_ball music_box mirror",
        "dull_eights tame_eights hush",
    ),
    "faces": Plan(
        "royal_fan locket scepter magnet music_box dice encore",
        "no_royalty hush",
    ),
    "starving the host": Plan(
        "firecracker bee_sting spyglass anvil mousetrap",
        "thick_skin poker_face nine_lives hop",
    ),
    "tickets": Plan("strongbox golden_ticket honey_pot", "toll", keeps=30),
}
