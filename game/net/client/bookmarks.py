"""The tables that this copy of the game can go back to, and how their hosts know it."""

import secrets
import time
from hashlib import sha256

from msgspec import Struct, field

from ...storage import Format
from ..protocol.links import TableLink, parse_table_link


def _this_hour() -> int:
    return int(time.time() // 3600)


class Bookmark(Struct, frozen=True):
    link: TableLink
    token: str
    hour: int = field(default_factory=_this_hour)
    """When the game was last there. Anything finer would have it saved after every move."""


class Bookmarks(Struct, frozen=True):
    secret: str = field(default_factory=secrets.token_hex)
    hosting: Bookmark | None = None
    visiting: Bookmark | None = None

    def still_kept(self) -> Bookmarks:
        """Without the tables that their hosts will have deleted by now."""
        bookmarks = self.hosting, self.visiting
        kept = (
            bookmark if bookmark and _this_hour() - bookmark.hour <= 24 else None
            for bookmark in bookmarks
        )
        return Bookmarks(self.secret, *kept)

    def device_at(self, server: str) -> str:
        """Another for each host, so that none can pass for this device anywhere else."""
        return sha256(f"{self.secret} {server}".encode()).hexdigest()


def _check(bookmarks: Bookmarks) -> None:
    for bookmark in filter(None, (bookmarks.hosting, bookmarks.visiting)):
        if parse_table_link(str(bookmark.link)) != bookmark.link:
            raise ValueError("a link is unsound")


BOOKMARKS_FORMAT = Format("places", Bookmarks, check=_check)
