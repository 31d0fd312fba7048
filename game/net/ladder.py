"""The ratings of the devices that have played ranked matches at this host."""

from collections.abc import Sequence

from msgspec import Struct

from ..play.modes.ranked import START, rating_after
from .protocol import Rung

_SHOWN = 10


class Ladder(Struct):
    rungs: dict[str, Rung] = {}
    """By device."""

    def record(self, finishers: Sequence[tuple[str, str, int]]) -> None:
        """Each is a device, a name and a place. Someone with no device is met, but not kept."""
        before = [self.rungs.get(device, Rung(name, rating=START)) for device, name, _ in finishers]
        for seat, (device, name, place) in enumerate(finishers):
            old, others = before[seat], [other for other in range(len(before)) if other != seat]
            places, ratings = [finishers[o][2] for o in others], [before[o].rating for o in others]
            rating = rating_after(old.rating, place, places, ratings)
            if device:
                self.rungs[device] = Rung(name, old.played + 1, old.won + (place == 1), rating)

    def best(self) -> list[Rung]:
        return sorted(self.rungs.values(), key=lambda rung: -rung.rating)[:_SHOWN]
