"""Given a folder and a browser's command, plays a match on the page and prints how it ended.

The server is the real one, with a script added to its page that clicks as a player would.
"""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

from aiohttp import web

from game.net.protocol.requests import NewTable
from game.net.server import page
from game.net.server.app import Server
from game.net.server.guards import Guards

PLAYER = """
const report = (text) => fetch("/report", { method: "POST", body: text });
addEventListener("error", (event) => report(event.message));
addEventListener("unhandledrejection", (event) => report(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective));
const STEPS = [".identity button", ".lobby [data-main]",
  ".suit-choice", ".held[data-playable]", "[data-action]"];
setInterval(() => {
  const drawn = [...document.querySelectorAll(".podium img")].some((figure) => figure.naturalWidth);
  if (drawn) report(document.querySelector(".top small").textContent);
  STEPS.map((step) => document.querySelector(step)).find(Boolean)?.click();
}, 450);
"""


async def play(folder, browser):
    ending, add_routes, html = asyncio.Queue(), page.add_routes, page.html

    async def script(request):
        return web.Response(text=PLAYER, content_type="text/javascript")

    async def report(request):
        ending.put_nowait(await request.text())
        return web.Response()

    def with_more_routes(app):
        add_routes(app)
        app.add_routes([web.get("/player.js", script), web.post("/report", report)])

    def with_the_script(*arguments):
        response = html(*arguments)
        response.text = response.text.replace("<head>", '<head><script src="/player.js"></script>')
        return response

    page.add_routes, page.html = with_more_routes, with_the_script
    os.environ |= {"CRAZY_EIGHTS_PACE": "0", "HOME": str(folder)}
    server = Server(folder, Guards(), print)
    address = f"http://127.0.0.1:{await server.listen('127.0.0.1', 0)}"
    options = {"players": 3, "deck": "short", "hand": 4, "recycle": False}
    link = server.rooms.create(NewTable("standard", options), address, "")
    running = asyncio.create_task(server.run())
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen([*browser, str(link)], start_new_session=True, **quiet) as process:
        try:
            print(await asyncio.wait_for(ending.get(), 150))
        finally:
            os.killpg(process.pid, signal.SIGKILL)
    server.stop()
    await running


if __name__ == "__main__":
    asyncio.run(play(Path(sys.argv[1]), sys.argv[2:]))
