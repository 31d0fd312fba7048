"""`python main.py --serve` as a process."""

import os
import ssl
import sys

import aiohttp
import pytest

from .proxy import needs_caddy, served_through_a_proxy
from .serving import create, hear, join, play_a_round, play_out, run, serving


def test_it_serves_a_round_with_no_display_and_no_pygame(tmp_path):
    async def play(server):
        async with aiohttp.ClientSession() as session:
            link = await create(session, server, game="race", options={"players": 3}, timer="off")
            assert link.startswith(f"{server}/t/")
            return await play_a_round(session, link)

    with serving(tmp_path, python=["-X", "importtime"]) as (_, server):
        first, second = run(play(server))
    assert first["hands"] == second["hands"] and len(first["hands"]) == 3
    imported = (tmp_path / "errors.txt").read_text()
    assert "aiohttp" in imported and "pygame" not in imported


@pytest.mark.parametrize("how", ["killed", "stopped"])
def test_a_match_goes_on_after_a_restart(tmp_path, how):
    if how == "stopped" and sys.platform == "win32":
        pytest.skip("Windows has no SIGTERM")

    async def begin(process, server):
        async with aiohttp.ClientSession() as session:
            link = await create(session, server, options={"first": "you"})
            socket, token, _ = await join(session, link)
            await socket.send_json({"type": "start"})
            table = await hear(socket, "table", phase="playing")
            if how == "killed":
                process.kill()
            else:
                process.terminate()
                assert not (await hear(socket, "refused", code="host_away"))["final"]
            return link, token, table

    async def go_on(link, token, before):
        async with aiohttp.ClientSession() as session:
            socket, _, table = await join(session, link, token=token)
            assert all(table[field] == before[field] for field in ("revision", "hand", "legal"))
            assert (await play_out(socket, table))["phase"] == "over"

    with serving(tmp_path) as (process, server):
        left_off = run(begin(process, server))
        assert (process.wait(30) == 0) == (how == "stopped")
    with serving(tmp_path, port=server.rpartition(":")[2]):
        run(go_on(*left_off))
    assert (tmp_path / "errors.txt").read_text() == ""


@needs_caddy
def test_a_round_through_the_tls_proxy(tmp_path):
    async def play(proxy):
        async with aiohttp.ClientSession() as doubting:
            with pytest.raises(aiohttp.ClientConnectorCertificateError):
                await create(doubting, proxy.url)
        trusting = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=proxy.certificate))
        async with aiohttp.ClientSession(
            connector=trusting, headers={"Origin": proxy.url}
        ) as session:
            link = await create(session, proxy.url)
            owner, _ = await play_a_round(session, link)
            assert link.startswith(f"{proxy.url}/t/") and owner["invitation"]["link"] == link

    with served_through_a_proxy(tmp_path) as proxy:
        run(play(proxy))


@pytest.mark.slow
def test_a_move_that_a_guest_has_seen_outlasts_a_kill(tmp_path):
    kills, port, link, tokens, seen = int(os.environ.get("KILLS", "12")), 0, None, {}, None

    async def move_and_kill(process, server):
        nonlocal link
        async with aiohttp.ClientSession() as session:
            link = link or await create(session, server, options={"match": "500_points"})
            sockets = []
            for name in "Ann", "Bo":
                socket, tokens[name], table = await join(
                    session, link, name, token=tokens.get(name)
                )
                sockets.append(socket)
            assert seen is None or all(
                table[field] == seen[field] for field in ("revision", "hand")
            )
            if table["phase"] == "playing":
                mover = sockets[table["turn"]]
                own = table if table["turn"] else await hear(mover, "table")
                await mover.send_json(
                    {"type": "act", "revision": own["revision"], "action": own["legal"][0]}
                )
            for socket in sockets * (table["phase"] != "playing"):
                await socket.send_json({"type": "ready" if table["phase"] != "lobby" else "start"})
            after = await hear(sockets[1], "table", revision=table["revision"] + 1)
            process.kill()
            return after

    for _ in range(kills):
        with serving(tmp_path, port=port) as (process, server):
            port, seen = server.rpartition(":")[2], run(move_and_kill(process, server))
    assert seen["revision"] == kills
