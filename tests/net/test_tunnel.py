"""A tunnel's program, played by stand-ins that only print. Every address leads to loopback."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web

from game.net.client.connection import first_bytes
from game.net.protocol.requests import NewTable
from game.net.reach import services, tunnel
from game.net.reach.services import Service, tunnel_service
from game.net.server.app import Server
from game.net.server.guards import Guards
from game.net.server.tunnel_end import TunnelEnd

from .serving import ROOT, SECONDS, hear, run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")


def stand_in(script):
    """With no certificate to hand, it announces plain addresses."""
    script = f"import os, time; open('pid', 'w').write(str(os.getpid())); {script}"
    return Service("Stand-in", (sys.executable, "-uc", script), r"(http://\S+)", renames=True)


HONEST = stand_in("print('http://127.0.0.1:{port}'); time.sleep(600)")


@asynccontextmanager
async def opening(folder, service):
    """Gives a hosted table's link, and a queue of the tunnel's states."""
    server, end, states = (
        Server(folder, Guards(private_only=True), print),
        TunnelEnd(),
        asyncio.Queue(),
    )
    link = server.rooms.create(NewTable(), "", "", hosted=True)
    server.hosted_table = link.table
    async with server.listening_for(end) as port:
        leads_here = partial(end.is_behind, fetch=first_bytes)
        task = asyncio.create_task(
            tunnel.Tunnel(service, folder, port, leads_here, states.put_nowait).keep_open()
        )
        try:
            yield link, states
        finally:
            task.cancel()
            await asyncio.wait([task])


async def reached(states, stage):
    while (state := await states.get()).stage != stage:
        assert state.stage not in ("open", "failed")
    return state


def is_running(folder):
    with suppress(OSError):
        return "zombie" not in Path(f"/proc/{(folder / 'pid').read_text()}/status").read_text()
    return False


def test_a_visitor_through_it_needs_the_key_and_the_tunnels_name(tmp_path):
    async def visit():
        async with opening(tmp_path, HONEST) as (link, states), aiohttp.ClientSession() as session:
            address = (await reached(states, "open")).address
            page = f"{address}/t/{link.table}"
            for key, answer in ("", "refused"), (link.key, "welcome"):
                async with session.ws_connect(f"{page}/ws") as socket:
                    await socket.send_json({"type": "join", "v": 1, "key": key})
                    assert await hear(socket, answer)
            async with session.get(page, headers={"Host": "localhost"}) as other_name:
                assert other_name.status == 403
            async with session.get(address, allow_redirects=False) as front:
                assert link.table not in await front.text() + str(front.headers)

    run(visit())
    assert not is_running(tmp_path)


@linux_only
def test_a_tunnel_that_drops_is_opened_again(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "SECONDS_BETWEEN_TRIES", 0.05)

    async def cut():
        async with opening(tmp_path, HONEST) as (_, states):
            await reached(states, "open")
            os.kill(int((tmp_path / "pid").read_text()), 9)
            assert not (await reached(states, "reopening")).address
            await reached(states, "open")
            assert is_running(tmp_path)

    run(cut())


@pytest.mark.parametrize(
    ("service", "reason"),
    [
        (Service("Stand-in", ("no-such-program",), ""), "no program called no-such-program"),
        (stand_in("time.sleep(600)"), "gave no link"),
        (stand_in("print('Permission denied.')"), "stopped before the link worked"),
    ],
    ids=["missing", "silent", "ended"],
)
def test_a_failure_says_what_to_try(tmp_path, monkeypatch, service, reason):
    if "no link" in reason:
        monkeypatch.setattr(tunnel, "SECONDS_FOR_AN_ADDRESS", 0.3)

    async def fail():
        async with opening(tmp_path, service) as (_, states):
            return await reached(states, "failed")

    assert reason in run(fail()).reason
    assert not is_running(tmp_path)


@pytest.mark.parametrize("trick", ["echo", "redirect"])
def test_an_address_that_leads_elsewhere_is_never_shown_and_learns_no_key(
    tmp_path, monkeypatch, trick
):
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 1)
    asked = []

    async def answer(request):
        asked.append(f"{request.url} {request.headers}")
        if trick == "redirect":
            raise web.HTTPFound("/followed")
        return web.Response(text=request.path.rpartition("/")[2])

    async def mislead():
        other = await asyncio.get_running_loop().create_server(web.Server(answer), "127.0.0.1", 0)
        address = f"http://127.0.0.1:{other.sockets[0].getsockname()[1]}"
        async with (
            other,
            opening(tmp_path, stand_in(f"print('{address}'); time.sleep(600)")) as (link, states),
        ):
            return link, await reached(states, "failed")

    link, state = run(mislead())
    assert "doesn't lead to this table" in state.reason
    assert not [one for one in asked if link.key in one or link.table in one or "followed" in one]


@linux_only
def test_the_program_ends_with_a_game_that_is_killed(tmp_path):
    game = (
        "import pathlib, sys; from game.desktop.children import start_child;"
        f"child = start_child({HONEST.command_for(1)!r}, pathlib.Path(sys.argv[1]));"
        "print(child.stdout.readline(), flush=True); input()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", game, tmp_path], cwd=ROOT, stdin=pipe, stdout=pipe
    ) as process:
        process.stdout.readline()
        assert is_running(tmp_path)
        process.kill()
    deadline = time.monotonic() + SECONDS
    while is_running(tmp_path):
        assert time.monotonic() < deadline


def test_each_services_own_address_is_picked_out_of_what_it_prints():
    cloudflare = [
        "INF Read https://www.cloudflare.com/website-terms/",
        'ERR Post "https://api.trycloudflare.com/tunnel": timeout',
        "INF |  https://two-words.trycloudflare.com   |",
    ]
    ssh = [
        "See https://localhost.run/docs/",
        "a1.lhr.life tunneled with tls termination, \x1b[32mhttps://a1.lhr.life\x1b[0m\r",
    ]
    assert [*map(services.CLOUDFLARE.address_in, cloudflare)] == [
        None,
        None,
        "https://two-words.trycloudflare.com",
    ]
    assert [*map(services.LOCALHOST_RUN.address_in, ssh)] == [None, "https://a1.lhr.life"]


def test_a_game_kept_to_one_address_opens_only_a_tunnel_that_is_named(monkeypatch):
    monkeypatch.setenv("CRAZY_EIGHTS_ADDRESS", "127.0.0.1")
    monkeypatch.delenv("CRAZY_EIGHTS_TUNNEL", raising=False)
    assert tunnel_service() is None
    monkeypatch.setenv("CRAZY_EIGHTS_TUNNEL", ' "my tunnel" --to {port} ; $HOME')
    assert tunnel_service().command_for(7) == ["my tunnel", "--to", "7", ";", "$HOME"]
