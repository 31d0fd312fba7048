"""The ratings of the devices that have played ranked matches at this host."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ...play.modes.ranked import START, rating_after
from ...play.player import Alias, Name, NameNumber, Player, shown_name
from ...play.profile.migrations import unworded
from ...storage import Format
from ..protocol.messages import LadderEntry

_SHOWN = 10
_KEPT = 2000


class Rated(Struct, frozen=True):
    """One device's record, under the name that it last played by."""

    name: Name
    played: int = 0
    won: int = 0
    rating: float = START
    alias: Alias | None = None
    number: NameNumber = 0

    @property
    def shown(self) -> LadderEntry:
        name = shown_name(self.name, self.alias, self.number)
        return LadderEntry(name, self.played, self.won, self.rating)


class Ladder(Struct):
    entries: dict[str, Rated] = {}
    """By device, the one that played longest ago first."""

    def record(self, finishers: Sequence[tuple[str, Player, int]]) -> None:
        """Each is a device, a player and a place. Someone with no device is met, but not kept."""
        before = [self.entries.get(device, Rated("")) for device, _, _ in finishers]
        for seat, (device, player, place) in enumerate(finishers):
            old, others = before[seat], [other for other in range(len(before)) if other != seat]
            places, ratings = [finishers[o][2] for o in others], [before[o].rating for o in others]
            rating = rating_after(old.rating, place, places, ratings)
            if device:
                won = old.won + 1 if place == 1 else old.won
                self.entries.pop(device, None)
                self.entries[device] = Rated(
                    player.typed_name, old.played + 1, won, rating, player.alias, player.number
                )
        for device in [*self.entries][:-_KEPT]:
            del self.entries[device]

    def keep_the_longer_record(self, device: str, other: Rated) -> None:
        self.entries[device] = max(self.entries.get(device, other), other, key=lambda r: r.played)

    def best(self) -> list[LadderEntry]:
        ranked = sorted(self.entries.values(), key=lambda entry: -entry.rating)
        return [entry.shown for entry in ranked[:_SHOWN]]


def _ladder_1(ladder: Any) -> Any:
    entries = ladder.get("rungs", {}).items()
    return {"entries": {device: entry | unworded(entry["name"]) for device, entry in entries}}


LADDER_FORMAT = Format("ladder", Ladder, [_ladder_1])
