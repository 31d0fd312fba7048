"""`python -m tools.bench_server [PART…]`: what `--serve` costs, on Linux and loopback.

docs/server.md has the figures and explains them.
"""

import argparse
import asyncio
import gc
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any, NamedTuple

import aiohttp
import msgspec

from game.net.protocol.requests import GAME_VIEW

_ROOT = Path(__file__).parents[1]
_PARTS = ("busy", "plain", "games", "long", "crowded")
_WARMING_SECONDS = 4
_COMPUTER_BEAT = 0.7


class _Usage(NamedTuple):
    seconds: float
    saving_seconds: float
    peak_megabytes: float


def serve_and_report() -> None:
    """The real server, which also answers each line on its input with what it has used."""
    from game import cli
    from game.net.server.rooms import Rooms

    saving = [0.0]

    def timed(function: Callable[..., object]) -> Callable[..., object]:
        def call(*arguments: object) -> object:
            began = time.thread_time()
            result = function(*arguments)
            saving[0] += time.thread_time() - began
            return result

        return call

    def report() -> None:
        for _ in sys.stdin:
            peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
            print(time.process_time(), saving[0], int(peak) * 1024 / 1e6, flush=True)

    Rooms.save = timed(Rooms.save)  # type: ignore[method-assign, assignment]
    threading.Thread(target=report, daemon=True).start()
    cli.main(["--serve", "--port", "0"])


@contextmanager
def _server(root: Path, pace: float) -> Iterator[tuple[str, Callable[[], _Usage]]]:
    program = "from tools.bench_server import serve_and_report; serve_and_report()"
    command, pipe = [sys.executable, "-c", program], subprocess.PIPE
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"CRAZY_EIGHTS_HOME": home, "CRAZY_EIGHTS_PACE": str(pace)}
        with subprocess.Popen(command, cwd=root, env=env, stdin=pipe, stdout=pipe) as server:

            def usage() -> _Usage:
                assert server.stdin and server.stdout
                os.write(server.stdin.fileno(), b"\n")
                return _Usage(*map(float, server.stdout.readline().split()))

            try:
                assert server.stdout
                yield server.stdout.readline().split()[-1].decode(), usage
            finally:
                server.kill()


class _Heard(msgspec.Struct):
    type: str
    code: str = ""
    revision: int = 0
    legal: list[str] = []
    allowed: list[str] = []
    change: tuple[int, Any, Any, dict[str, Any]] | None = None
    """In place of the rest, when a guest that is the game is told of a move."""


_decode = msgspec.json.Decoder(_Heard).decode


class _Table:
    """Its people make random legal moves, match after match."""

    def __init__(self, load: _Load, random: Random) -> None:
        self._load, self._random = load, random
        self.sockets: list[aiohttp.ClientWebSocketResponse[Any]] = []
        self._revision = self._moved_from = self._yet_to_hear = 0
        self._moved_at = 0.0

    async def follow(self, socket: aiohttp.ClientWebSocketResponse[Any]) -> None:
        seen = asked = 0
        async for message in socket:
            heard = _decode(message.data)
            if heard.change:
                heard.revision, heard.legal = heard.change[0], heard.change[3].get("legal", [])
            if heard.type == "refused":
                raise RuntimeError(f"the server refused a guest: {heard.code}")
            if "ready" in heard.allowed and asked < heard.revision:
                asked = heard.revision
                await socket.send_json({"type": "ready"})
            if heard.revision > seen:
                seen = heard.revision
                self._note(seen)
                if heard.legal:
                    self._load.tasks.create_task(self._move(socket, heard))
        raise RuntimeError("the server dropped a guest")

    def _note(self, revision: int) -> None:
        if self._yet_to_hear and revision > self._moved_from:
            self._yet_to_hear -= 1
            if not self._yet_to_hear:
                self._load.waits.append(time.perf_counter() - self._moved_at)
        self._load.revisions += max(0, revision - self._revision)
        self._revision = max(revision, self._revision)

    async def _move(self, socket: aiohttp.ClientWebSocketResponse[Any], heard: _Heard) -> None:
        await asyncio.sleep(self._load.thinking * self._random.uniform(0.5, 1.5))
        plays = [action for action in heard.legal if (action == "draw") == self._load.drags_out]
        action = self._random.choice(plays or heard.legal)
        self._moved_at, self._moved_from = time.perf_counter(), heard.revision
        self._yet_to_hear = len(self.sockets)
        await socket.send_json({"type": "act", "revision": heard.revision, "action": action})


class _Load:
    def __init__(
        self,
        tables: int,
        people: int,
        thinking: float,
        joining: dict[str, object],
        drags_out: bool = False,
    ) -> None:
        """Those who drag a round out draw whenever they may."""
        self._joining, self.drags_out = joining, drags_out
        self._tables, self._people, self.thinking = tables, people, thinking
        self.tasks = asyncio.TaskGroup()
        self.waits: list[float] = []
        """From sending a move until the last person at its table has it."""
        self.revisions = 0

    async def run(self, url: str, usage: Callable[[], _Usage], seconds: float) -> _Usage:
        """What the server used while it was measured."""
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            try:
                async with asyncio.timeout(120 + seconds) as limit, self.tasks:
                    tables = [await self._seat(session, url, n) for n in range(self._tables)]
                    for table in tables:
                        await table.sockets[0].send_json({"type": "start"})
                        await asyncio.sleep(self.thinking / len(tables))
                    gc.disable()  # or this side's pauses would be counted as the server's
                    await asyncio.sleep(_WARMING_SECONDS)
                    self.waits, self.revisions, before = [], 0, usage()
                    await asyncio.sleep(seconds)
                    after = usage()
                    limit.reschedule(0)
                    await asyncio.Future()
            except TimeoutError:
                gc.enable()
        saving = after.saving_seconds - before.saving_seconds
        return _Usage(after.seconds - before.seconds, saving, after.peak_megabytes)

    async def _seat(self, session: aiohttp.ClientSession, url: str, number: int) -> _Table:
        options = {"players": 4, "match": "100_points"} | (
            {"draw": "any"} if self.drags_out else {}
        )
        new = {"game": "standard", "options": options, "timer": "normal"}
        async with session.post(f"{url}/tables", json=new) as answer:
            page, key = (await answer.json())["link"].split("#")
        table = _Table(self, Random(number))
        for seat in range(self._people):
            socket = await session.ws_connect(f"{page}/ws")
            join = {"type": "join", "v": 1, "key": key, "name": f"Guest {seat}"}
            await socket.send_json(join | self._joining)
            await socket.receive()
            table.sockets.append(socket)
            self.tasks.create_task(table.follow(socket))
        return table


def _measure(root: Path, load: _Load, pace: float, seconds: float) -> str:
    with _server(root, pace) as (url, usage):
        used = asyncio.run(load.run(url, usage, seconds))
    waits = [1000 * wait for wait in load.waits]
    return (
        f"{load.revisions / seconds:,.0f} moves a second; "
        f"{1000 * used.seconds / load.revisions:.3f} ms of processor time a move, "
        f"{used.saving_seconds / used.seconds:.0%} of it saving; "
        f"{used.peak_megabytes:.0f} MB at most; a move reaches every seat in "
        f"{median(waits):.1f} ms, {quantiles(waits, n=100)[-1]:.1f} ms at the 99th percentile "
        f"and {max(waits):.0f} ms at worst"
    )


def _part(name: str, as_the_game: dict[str, object]) -> tuple[_Load, float]:
    """Its load and its pace."""
    as_the_page: dict[str, object] = {"partial": True}
    return {
        "busy": (_Load(100, 4, 0, as_the_page), 0.0),
        "plain": (_Load(100, 4, 0, {}), 0.0),
        "games": (_Load(100, 4, 0, as_the_game), 0.0),
        "long": (_Load(100, 4, 0, as_the_game, drags_out=True), 0.0),
        "crowded": (_Load(1000, 3, 2, as_the_page), 2 / _COMPUTER_BEAT),
    }[name]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar=" | ".join(_PARTS))
    parser.add_argument("--seconds", type=float, default=30, help="to measure each part for")
    parser.add_argument("--beside", type=Path, help="a checkout of 2.0.0, to measure as well")
    arguments = parser.parse_args()
    if not {*arguments.parts} <= {*_PARTS}:
        parser.error(f"the parts are {', '.join(_PARTS)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in arguments.parts or _PARTS:
        print(
            f"{name}: {_measure(_ROOT, *_part(name, {'game_view': GAME_VIEW}), arguments.seconds)}",
            flush=True,
        )
        if arguments.beside:
            figures = _measure(arguments.beside, *_part(name, {"view": True}), arguments.seconds)
            print(f"  2.0.0: {figures}", flush=True)


if __name__ == "__main__":
    main()
