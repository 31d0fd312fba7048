"""The tables that this copy of the game can go back to, and how their hosts know it."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct, field

from ..storage import Format
from .links import TableLink


class Nearby(NamedTuple):
    host: str
    link: TableLink


class Place(Struct, frozen=True):
    link: TableLink
    token: str


class Places(Struct, frozen=True):
    secret: str = field(default_factory=secrets.token_hex)
    hosting: Place | None = None
    visiting: Place | None = None

    def device_at(self, server: str) -> str:
        """Another for each host, so that none can pass for this device anywhere else."""
        return sha256(f"{self.secret} {server}".encode()).hexdigest()


PLACES_FORMAT = Format("places", Places)
