"""What the player can do between two tables."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from ....engine.chains.charms import CHARMS, MOST_CHARMS
from ....engine.chains.table import HeldCharm, StampedCard
from ....engine.chains.tricks import MOST_TRICKS
from .attempt import Attempt, AttemptView
from .stall import FIRST_RESTOCK, TRICK_PRICE, Ware, charm_price, stock

Hindrance = Literal["closed", "sold", "too_dear", "charms_full", "tricks_full"]


class Errand(NamedTuple):
    kind: Literal["buy", "sell_charm", "sell_trick", "move", "restock", "go_on"]
    place: int = 0
    """Among the wares, or the charms or tricks held."""
    to: int = 0


def price(run: AttemptView, errand: Errand) -> int:
    """Below zero for a sale, which pays half."""
    match errand.kind:
        case "buy":
            return run.wares[errand.place].price
        case "sell_charm":
            return -(charm_price(run.charms[errand.place].charm) // 2)
        case "sell_trick":
            return -(TRICK_PRICE // 2)
        case "restock":
            return FIRST_RESTOCK + run.restocks
    return 0


def hindrance(run: AttemptView, errand: Errand) -> Hindrance | None:
    if not run.wares:
        return "closed"
    ware = run.wares[errand.place] if errand.kind == "buy" else None
    if ware and ware.sold:
        return "sold"
    if price(run, errand) > run.tickets:
        return "too_dear"
    if ware and ware.kind == "charm" and len(run.charms) == MOST_CHARMS:
        return "charms_full"
    if ware and ware.kind == "trick" and len(run.tricks) == MOST_TRICKS:
        return "tricks_full"
    return None


def after_errand(run: Attempt, errand: Errand) -> Attempt:
    """Raises ValueError if there is a `hindrance`."""
    if cause := hindrance(run, errand):
        raise ValueError(cause)
    run = replace(run, tickets=run.tickets - price(run, errand))
    charms, tricks, wares = [*run.charms], [*run.tricks], [*run.wares]
    match errand.kind:
        case "buy":
            wares[errand.place] = replace(wares[errand.place], sold=True)
            return replace(_with(run, wares[errand.place]), wares=tuple(wares))
        case "restock":
            run = replace(run, restocks=run.restocks + 1)
            shown = {ware.name for ware in wares if ware.kind == "charm"}
            return replace(run, wares=stock(run.salt, run.barred | shown))
        case "go_on":
            return replace(run, endless=True)
        case "sell_charm":
            del charms[errand.place]
        case "sell_trick":
            del tricks[errand.place]
        case "move":
            charms.insert(errand.to, charms.pop(errand.place))
    return replace(run, charms=tuple(charms), tricks=tuple(tricks))


def _place_for(name: str, run: Attempt) -> int:
    """A charm that adds to the multiplier is worth more ahead of those that multiply it."""
    held = (CHARMS[one.charm] for one in run.charms)
    multiplying = (n for n, one in enumerate(held) if one.gives.percent != 100 or one.copies)
    return next(multiplying, len(run.charms)) if CHARMS[name].gives.multiplier else len(run.charms)


def _with(run: Attempt, ware: Ware) -> Attempt:
    if ware.kind == "charm":
        charms = [*run.charms]
        charms.insert(_place_for(ware.name, run), HeldCharm(ware.name))
        return replace(run, charms=tuple(charms))
    if ware.kind == "trick":
        return replace(run, tricks=(*run.tricks, ware.name))
    others = (one for one in run.stamps if one.card != ware.card)
    return replace(run, stamps=(*others, StampedCard(ware.card, ware.name)))
