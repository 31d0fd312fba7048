"""A table's link and a server's address, as people paste them.

>>> parse_table_link("Join us! HTTP://192.168.1.20:8808/t/K3XW9P#a1b2c3d4e5f6a7b8.")
TableLink(server='http://192.168.1.20:8808', table='k3xw9p', key='a1b2c3d4e5f6a7b8')
>>> parse_server(" Cards.example.org/ ")
'https://cards.example.org'
"""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from ...play.modes.links import MAX_TEXT_BYTES, fault
from ...text import say

DEFAULT_PORT = 8808

_HOST = r"(?P<host>\[[0-9a-f:.]{2,45}\]|[a-z0-9][a-z0-9.-]{0,252})(?::(?P<port>\d{1,5}))?"
_SERVER = rf"(?:(?P<scheme>https?)://)?{_HOST}"
_TABLE = rf"(?<![\w.-]){_SERVER}/t/(?P<table>[a-z0-9]{{1,32}})/?(?:\?[\w=&%.-]*)?"
_KEY = r"(?:(?:#|%23)(?P<key>[a-z0-9]{0,64}))?"


class TableLink(NamedTuple):
    server: str
    table: str
    key: str = ""
    """Without it, the owner has to let the guest in."""

    @property
    def page(self) -> str:
        return f"{self.server}/t/{self.table}"

    @property
    def port(self) -> int:
        return urlsplit(self.server).port or DEFAULT_PORT

    def __str__(self) -> str:
        return f"{self.page}#{self.key}" if self.key else self.page


class Nearby(NamedTuple):
    """A table that is announced on the local network."""

    host: str
    link: TableLink


def is_web_address(text: str) -> bool:
    """Whether `text` is meant as a table's link or a server's address, sound or not."""
    return bool(re.search(r"https?://|[\w\]]:\d+/t/", text[:MAX_TEXT_BYTES], re.I))


def parse_table_link(text: str) -> TableLink | None:
    """The one link in `text`, if it has any. Raises ValueError with the reason."""
    if len(text) > MAX_TEXT_BYTES:
        raise fault("too_long")
    found = re.finditer(_TABLE + _KEY, text.lower(), re.ASCII)
    links = {TableLink(_server(link), link["table"], link["key"] or "") for link in found}
    if len(links) > 1:
        raise ValueError(say("together-link-several"))
    return links.pop() if links else None


def parse_server(text: str) -> str:
    """Raises ValueError with the reason."""
    found = re.fullmatch(_SERVER + "/?", text.strip().lower(), re.ASCII)
    if not found or not re.search("[.:]", found[0]):  # a bare word is no address
        raise ValueError(say("together-link-none"))
    return _server(found)


def _server(found: re.Match[str]) -> str:
    """Typed with no scheme, an address with a port is a laptop's, and one without is a site's."""
    host, port = found["host"], found["port"]
    if port and not 0 < int(port) < 65536:
        raise ValueError(say("together-link-bad_port"))
    scheme = found["scheme"] or ("http" if port else "https")
    usual = port and int(port) == {"http": 80, "https": 443}[scheme]
    return f"{scheme}://{host}:{int(port)}" if port and not usual else f"{scheme}://{host}"
