"""A stamp marks a rank and suit for the rest of a run, and counts when the player plays it."""

from .parts import Bonus, Stamp

STAMPS: dict[str, Stamp] = {
    "gold": Stamp(Bonus(points=100)),
    "star": Stamp(Bonus(multiplier=12)),
    "double": Stamp(Bonus(percent=200)),
    "echo": Stamp(repeats=3),
    "link": Stamp(links=True),
    "ticket": Stamp(tickets=4),
    "sting": Stamp(Bonus(points=30), stings=True),
}
