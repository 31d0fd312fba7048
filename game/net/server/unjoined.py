"""The connections that haven't joined a table, which may be neither many nor idle for long."""

from aiohttp import web

MOST_UNJOINED = 1000
_IDLE_SECONDS = 15
"""Longer than the time to join, so that a socket is told why before it is cut."""


class UnjoinedConnections:
    def __init__(self) -> None:
        self._now = 0.0
        self._heard_at: dict[web.RequestHandler, float] = {}
        """The longest idle first."""

    def heard_from(self, connection: web.RequestHandler) -> None:
        """The oldest makes room, since turning the newest away would keep out a returning guest."""
        self.forget(connection)
        self._heard_at[connection] = self._now
        if len(self._heard_at) > MOST_UNJOINED:
            self._cut(next(iter(self._heard_at)))

    def forget(self, connection: web.RequestHandler) -> None:
        self._heard_at.pop(connection, None)

    def tick(self, seconds: float) -> None:
        self._now += seconds
        since = self._now - _IDLE_SECONDS
        for connection in [one for one, heard_at in self._heard_at.items() if heard_at <= since]:
            self._cut(connection)

    def _cut(self, connection: web.RequestHandler) -> None:
        self.forget(connection)
        if connection.transport:
            connection.transport.abort()
