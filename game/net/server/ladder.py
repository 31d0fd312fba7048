"""The ratings of the devices that have played ranked matches at this host."""

from collections.abc import Sequence

from msgspec import Struct, field

from ...play.modes.ranked import rating_after
from ..protocol.messages import LadderEntry

_SHOWN = 10
_KEPT = 2000


class Ladder(Struct):
    entries: dict[str, LadderEntry] = field(default_factory=dict, name="rungs")
    """By device, the one that played longest ago first."""

    def record(self, finishers: Sequence[tuple[str, str, int]]) -> None:
        """Each is a device, a name and a place. Someone with no device is met, but not kept."""
        before = [self.entries.get(device, LadderEntry(name)) for device, name, _ in finishers]
        for seat, (device, name, place) in enumerate(finishers):
            old, others = before[seat], [other for other in range(len(before)) if other != seat]
            places, ratings = [finishers[o][2] for o in others], [before[o].rating for o in others]
            rating = rating_after(old.rating, place, places, ratings)
            if device:
                self.entries.pop(device, None)
                self.entries[device] = LadderEntry(
                    name, old.played + 1, old.won + (place == 1), rating
                )
        for device in [*self.entries][:-_KEPT]:
            del self.entries[device]

    def keep_the_longer_record(self, device: str, entry: LadderEntry) -> None:
        self.entries[device] = max(
            self.entries.get(device, entry), entry, key=lambda one: one.played
        )

    def best(self) -> list[LadderEntry]:
        return sorted(self.entries.values(), key=lambda entry: -entry.rating)[:_SHOWN]
