"""The tables that this copy of the game can go back to, and how their hosts know it."""

import secrets
import time
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct, field

from ..storage import Format
from .links import TableLink, parse_table_link


class Nearby(NamedTuple):
    host: str
    link: TableLink


def _this_hour() -> int:
    return int(time.time() // 3600)


class Place(Struct, frozen=True):
    link: TableLink
    token: str
    hour: int = field(default_factory=_this_hour)
    """When the game was last there. Anything finer would have it saved after every move."""


class Places(Struct, frozen=True):
    secret: str = field(default_factory=secrets.token_hex)
    hosting: Place | None = None
    visiting: Place | None = None

    def still_kept(self) -> "Places":
        """Without the tables that their hosts will have deleted by now."""
        places = self.hosting, self.visiting
        kept = (place if place and _this_hour() - place.hour <= 24 else None for place in places)
        return Places(self.secret, *kept)

    def device_at(self, server: str) -> str:
        """Another for each host, so that none can pass for this device anywhere else."""
        return sha256(f"{self.secret} {server}".encode()).hexdigest()


def _check(places: Places) -> None:
    for place in filter(None, (places.hosting, places.visiting)):
        if parse_table_link(str(place.link)) != place.link:
            raise ValueError("a link is unsound")


PLACES_FORMAT = Format("places", Places, check=_check)
