"""What the stall has on sale, and its prices."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ....engine import Rules
from ....engine.chains.charms import CHARMS
from ....engine.chains.stamps import STAMPS
from ....engine.chains.tricks import TRICKS
from ..seeds import in_seeded_order, seeded_number
from .course import Prize

CHARM_PRICES = {"common": 4, "uncommon": 6, "rare": 9}
TRICK_PRICE, STAMP_PRICE, FIRST_RESTOCK = 4, 4, 2
_RARITIES = ("rare", *["uncommon"] * 8, *["common"] * 11)
_CHARMS_ON_SALE, _TRICKS_ON_SALE = 3, 2
CARDS = tuple(map(str, Rules().cards))

Tickets = Annotated[int, Meta(ge=0, le=10**6)]


class Ware(Struct, frozen=True, omit_defaults=True):
    kind: Literal["charm", "trick", "stamp"]
    name: str
    price: Tickets
    card: str = ""
    """That a stamp is for."""
    sold: bool = False

    @property
    def is_sound(self) -> bool:
        if self.kind == "stamp":
            return self.name in STAMPS and self.card in CARDS
        return self.name in (CHARMS if self.kind == "charm" else TRICKS)


def charm_price(name: str) -> int:
    return CHARM_PRICES[CHARMS[name].rarity]


def stock(salt: str, barred: Collection[str], prize: Prize | None = None) -> tuple[Ware, ...]:
    """Three charms, two tricks and a stamp, with none of the charms or cards that are `barred`."""
    charms: list[Ware] = []
    left = [name for name in in_seeded_order(CHARMS, salt) if name not in barred]
    for place in range(_CHARMS_ON_SALE):
        is_the_prize = prize == "rare" and place == 0
        rarity = _RARITIES[0 if is_the_prize else seeded_number(salt, place) % len(_RARITIES)]
        name = next((name for name in left if CHARMS[name].rarity == rarity), left[0])
        left.remove(name)
        charms.append(Ware("charm", name, charm_price(name)))
    names = in_seeded_order(TRICKS, salt)[:_TRICKS_ON_SALE]
    tricks = [Ware("trick", name, TRICK_PRICE) for name in names]
    if prize == "trick":
        tricks[0] = replace(tricks[0], price=0)
    # A two stings already, and an eight links already.
    card = min(in_seeded_order(CARDS, salt), key=lambda card: card in barred or card[0] in "28")
    price = 0 if prize == "stamp" else STAMP_PRICE
    return *charms, *tricks, Ware("stamp", in_seeded_order(STAMPS, salt)[0], price, card)
