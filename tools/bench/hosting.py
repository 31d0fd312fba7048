"""Frames while the game hosts seven phones, which are played by another process."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import aiohttp

from game.ui.app.loop import STEP

from ..guests import Party
from .frames import SIZES, TimedDriver

_GUESTS = 7
_SECONDS = 25
_SECONDS_TO_THINK = 0.4


def hosting(folder: Path) -> Iterator[str]:
    """On the real clock, since the server's thread keeps to it."""
    for way, what in (("host", "a seat"), ("shared", "the shared table")):
        game = TimedDriver(folder / way, SIZES[0])
        party = Party(game)
        party.host(way, game="switch", timer="normal", options={"match": "500_points"})
        command = [sys.executable, "-m", "tools.bench.hosting", str(party.link)]
        with subprocess.Popen(command, env=os.environ) as phones:
            party.until(lambda: len(party.snapshot.people) > _GUESTS)  # noqa: B023
            party.start()
            game.forget()
            for step in range(round(_SECONDS / STEP)):
                began = time.perf_counter()
                if step % 30 == 0 and way == "host":
                    game.post_key("enter")
                game.tick()
                time.sleep(max(0, began + STEP - time.perf_counter()))
            phones.terminate()
        yield f"Hosting seven guests from {what}, {party.snapshot.revision} moves: {game.summary()}"
        game.close()
        game.app.sounds.close()


async def _phone(link: str) -> None:
    """Plays its first legal action, and fetches each picture once, as the page does."""
    page, key = link.split("#")
    fetched = set()
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{page}/ws") as socket:
        await socket.send_json({"type": "join", "v": 1, "key": key, "name": "Phone"})
        async for message in socket:
            table = message.json()
            for face in table.get("faces", []) + table.get("pile", []):
                if face["picture"] not in fetched:
                    fetched.add(face["picture"])
                    await (await session.get(page.partition("/t/")[0] + face["picture"])).read()
            if table.get("legal"):
                await asyncio.sleep(_SECONDS_TO_THINK)
                act = {"type": "act", "revision": table["revision"], "action": table["legal"][0]}
                await socket.send_json(act)
            elif "ready" in table.get("allowed", ()):
                await socket.send_json({"type": "ready"})


async def _phones(link: str) -> None:
    async with asyncio.timeout(4 * _SECONDS):
        await asyncio.gather(*(_phone(link) for _ in range(_GUESTS)))


if __name__ == "__main__":
    asyncio.run(_phones(sys.argv[1]))
