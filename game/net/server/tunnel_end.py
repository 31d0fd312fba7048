"""Where a tunnel ends: a listener of its own, which answers only to the tunnel's name."""

import secrets
from collections.abc import Awaitable, Callable

from aiohttp import web

from ..protocol.links import parse_server
from .guards import Guards


class TunnelEnd:
    def __init__(self) -> None:
        self.guards = Guards(from_afar=True)
        self._answers: dict[str, bytes] = {}

    async def answer_probe(self, request: web.Request) -> web.Response:
        if answer := self._answers.pop(request.match_info["question"], None):
            return web.Response(body=answer, headers={"Cache-Control": "no-store"})
        raise web.HTTPNotFound

    async def is_behind(self, address: str, fetch: Callable[[str], Awaitable[bytes]]) -> bool:
        """The answer is no part of the question, so a site that echoes can't pass for the table."""
        question, answer = secrets.token_hex(16), secrets.token_hex(16).encode()
        try:
            self.guards.public_url = parse_server(address)
        except ValueError:
            return False
        self._answers = {question: answer}
        return await fetch(f"{address}/probe/{question}") == answer
