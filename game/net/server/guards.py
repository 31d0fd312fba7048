"""Which requests a server answers at all, and the headers that keep its page safe."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from ...text import say
from ..protocol.links import parse_server
from ..reach.addresses import is_nearby, parse_address


@dataclass
class Guards:
    private_only: bool = False
    public_url: str | None = None
    from_afar: bool = False
    """For a tunnel's end, where everyone seems to be on this machine and no one is."""

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self.private_only and not is_nearby(request.remote):
            raise web.HTTPForbidden(text=say("together-http-not_nearby"))
        if not self._knows_the_host(request):
            raise web.HTTPForbidden(text=say("together-http-other_host"))
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() not in (self.public_url, _direct(request)):
            raise web.HTTPForbidden(text=say("together-http-other_site"))
        return await handler(request)

    def _knows_the_host(self, request: web.Request) -> bool:
        """Any other name may be another site's, pointed at this machine to get inside."""
        try:
            name = urlsplit(_direct(request)).hostname or ""
        except ValueError:
            return False
        public = urlsplit(self.public_url or "").hostname
        if self.from_afar:
            return name == public
        return bool(parse_address(name)) or name in ("localhost", public) or name.endswith(".local")

    def server(self, request: web.Request) -> str:
        """The address to put in links."""
        return self.public_url or _direct(request)

    def creator(self, request: web.Request) -> str:
        """The address that a new table counts against. It is empty for this machine's own."""
        peer = parse_address(request.remote)
        if peer and peer.is_loopback and self.public_url:
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", []))
            peer = (
                parse_address(forwarded.rpartition(",")[2]) or peer
            )  # the entry that our proxy added
        if isinstance(peer, IPv6Address) and not peer.is_loopback:
            return str(ip_network((int(peer), 64), strict=False))  # one home has all of these
        return "" if peer and peer.is_loopback else str(peer)

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Safari doesn't count a socket as 'self', so it is named.
        known = self._knows_the_host(request)
        socket = self.server(request).replace("http", "ws", 1) if known else ""
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; connect-src 'self' {socket}; base-uri 'none'; "
            "form-action 'self'; frame-ancestors 'none'"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"


def _direct(request: web.Request) -> str:
    """Raises ValueError unless the Host header is plainly a name or an address."""
    return parse_server(f"http://{request.host}")
