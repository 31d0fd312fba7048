"""`python main.py --serve` as a process."""

import asyncio
import sqlite3
import ssl
import sys
from contextlib import closing

import aiohttp
import pytest

from game.net.server.saves import TABLE_FORMAT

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


def saved_revision(home):
    with closing(sqlite3.connect(home / "server" / "tables.db")) as database:
        row = database.execute("SELECT data FROM tables").fetchone()
    return row and TABLE_FORMAT.decode(row[0]).revision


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
                while saved_revision(tmp_path) != table["revision"]:
                    await asyncio.sleep(0.05)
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
