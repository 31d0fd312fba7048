"""The ratings of the devices that have played ranked matches at this host."""

from collections.abc import Sequence

from msgspec import Struct

from ..play.modes.ranked import rating_after
from .protocol import Rung

_SHOWN = 10
_KEPT = 2000


class Ladder(Struct):
    rungs: dict[str, Rung] = {}
    """By device, the one that played longest ago first."""

    def record(self, finishers: Sequence[tuple[str, str, int]]) -> None:
        """Each is a device, a name and a place. Someone with no device is met, but not kept."""
        before = [self.rungs.get(device, Rung(name)) for device, name, _ in finishers]
        for seat, (device, name, place) in enumerate(finishers):
            old, others = before[seat], [other for other in range(len(before)) if other != seat]
            places, ratings = [finishers[o][2] for o in others], [before[o].rating for o in others]
            rating = rating_after(old.rating, place, places, ratings)
            if device:
                self.rungs.pop(device, None)
                self.rungs[device] = Rung(name, old.played + 1, old.won + (place == 1), rating)
        for device in [*self.rungs][:-_KEPT]:
            del self.rungs[device]

    def keep_the_longer_record(self, device: str, rung: Rung) -> None:
        self.rungs[device] = max(self.rungs.get(device, rung), rung, key=lambda one: one.played)

    def best(self) -> list[Rung]:
        return sorted(self.rungs.values(), key=lambda rung: -rung.rating)[:_SHOWN]
