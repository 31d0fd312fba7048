"""A real `--serve` on loopback, and guests who know only the fixed part of the protocol."""

import asyncio
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
SECONDS = 60
"""For anything that should take a moment."""

_CAPPED = """
import runpy, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (400_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
runpy.run_path("main.py", run_name="__main__")
"""


@contextmanager
def serving(home, *arguments, port=0, python=()):
    """Gives the process and its address. It has no display, and caps on its memory and time."""
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    env |= {"CRAZY_EIGHTS_HOME": str(home), "CRAZY_EIGHTS_PACE": "0"}
    command = [sys.executable, *python, "-c", _CAPPED, "--serve", "--port", str(port), *arguments]
    home.mkdir(parents=True, exist_ok=True)
    with (
        (home / "errors.txt").open("a") as errors,
        subprocess.Popen(
            command, cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as process,
    ):
        try:
            line = process.stdout.readline()
            assert line.startswith("Serving on http://127.0.0.1:"), (
                home / "errors.txt"
            ).read_text()
            yield process, line.split()[-1]
        finally:
            process.kill()


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, SECONDS))


async def create(session, server, **new):
    async with session.post(f"{server}/tables", json={"game": "standard", **new}) as answer:
        return (await answer.json())["link"]


async def join(session, link, name="Ann", **fields):
    """Gives the socket, the token and the first table."""
    page, key = link.split("#")
    socket = await session.ws_connect(f"{page}/ws")
    await socket.send_json({"type": "join", "v": 1, "key": key, "name": name, **fields})
    return socket, (await socket.receive_json())["token"], await socket.receive_json()


async def hear(socket, kind, **fields):
    """The next such message."""
    while True:
        message = await socket.receive_json()
        if message["type"] == kind and fields.items() <= message.items():
            return message


async def play_out(socket, table):
    """Gives the table at the end of the round."""
    moved_at = None
    while table["phase"] not in ("results", "over"):
        if table.get("legal") and table["revision"] != moved_at:
            moved_at = table["revision"]
            await socket.send_json(
                {"type": "act", "revision": moved_at, "action": table["legal"][0]}
            )
        table = await hear(socket, "table")
    return table


async def play_a_round(session, link):
    """With two people."""
    first, _, lobby = await join(session, link)
    second, _, _ = await join(session, link, "Bo")
    await first.send_json({"type": "start"})
    async with first, second:
        return await asyncio.gather(play_out(first, lobby), play_out(second, lobby))
