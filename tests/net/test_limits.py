"""Each limit and guard, through real sockets on loopback."""

import asyncio
import socket as sockets
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
import pytest
from aiohttp import WSMsgType, web
from aiohttp.test_utils import make_mocked_request

from game.net.protocol.requests import NewTable
from game.net.server import unjoined as strangers
from game.net.server.app import Server
from game.net.server.guards import Guards, is_nearby

from .serving import create, hear, join, play_a_round, run, serving

PUBLIC = "https://cards.example.org"


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """One server takes all that these tests do, and must outlive it with nothing to report."""
    home = tmp_path_factory.mktemp("capped")
    with serving(home) as (process, server):
        yield server
        assert process.poll() is None
    assert (home / "errors.txt").read_text() == ""


def with_a_session(test):
    """Runs an async test of the capped server."""

    def run_it(capped):
        async def in_a_session():
            async with aiohttp.ClientSession() as session:
                await test(session, capped)

        run(in_a_session())

    return run_it


@asynccontextmanager
async def in_process(folder, guards):
    """Its clock moves only when the test calls `tick`."""
    server = Server(folder, guards, pytest.fail)
    url = f"http://127.0.0.1:{await server.listen('127.0.0.1', 0)}"
    try:
        async with aiohttp.ClientSession() as session:
            yield server, session, url
    finally:
        await server.close()


async def open_plainly(url):
    return await asyncio.open_connection("127.0.0.1", urlsplit(url).port)


async def status(request):
    async with request as answer:
        return answer.status


@with_a_session
async def test_a_message_is_4_kb_at_most(session, server):
    socket, _, _ = await join(session, await create(session, server))
    await socket.send_str("x" * 4097)
    await hear(socket, "refused", code="too_big")
    await socket.send_bytes(b"\xff\x00")
    await hear(socket, "refused", code="bad_message")
    await socket.send_str("x" * 70_000)
    assert (await socket.receive()).type in (WSMsgType.CLOSE, WSMsgType.CLOSED, WSMsgType.ERROR)


@with_a_session
async def test_a_flood_of_messages_is_refused(session, server):
    socket, _, _ = await join(session, await create(session, server))
    for _ in range(200):
        await socket.send_json({"type": "ping"})
    await hear(socket, "refused", code="too_fast")
    assert (await socket.receive()).type is WSMsgType.CLOSE


@with_a_session
async def test_a_flood_of_the_sockets_own_pings_is_refused(session, server):
    socket, _, _ = await join(session, await create(session, server))
    for _ in range(200):
        await socket.ping()
    await hear(socket, "refused", code="too_fast")


@with_a_session
async def test_a_seventeenth_is_refused_and_a_token_gets_in(session, server):
    link = await create(session, server)
    guests = [await join(session, link) for _ in range(16)]
    page, key = link.split("#")
    extra = await session.ws_connect(f"{page}/ws")
    await extra.send_json({"type": "join", "v": 1, "key": key, "name": "Extra"})
    assert (await extra.receive_json())["code"] == "full"
    assert (await join(session, link, token=guests[1][1]))[2]["seat"] == 1
    await hear(guests[1][0], "refused", code="replaced")


@with_a_session
async def test_there_is_no_such_table(session, server):
    socket = await session.ws_connect(f"{server}/t/nothing/ws")
    assert (await hear(socket, "refused", code="no_table"))["final"]


@with_a_session
async def test_a_bad_request_for_a_table_is_refused(session, server):
    for body, expected in [
        (b"", 400),
        (b'{"game": "snap"}', 400),
        (b'{"options": {"players": 9}}', 400),
        (b'{"options": {"a":' + b"[" * 2000 + b"]" * 2000 + b"}}", 400),
        (b" " * 5000, 413),
    ]:
        async with session.post(f"{server}/tables", data=body) as answer:
            assert (answer.status, bool((await answer.json())["text"])) == (expected, True)
    squeezed = {"Content-Encoding": "gzip"}
    assert await status(session.post(f"{server}/tables", data=b"{}", headers=squeezed)) == 400


@with_a_session
async def test_broken_http_is_not_logged(session, server):
    reader, writer = await open_plainly(server)
    writer.write(b"GET /t/abc#0123456789abcdef \0 HTTP/1.1\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()


@with_a_session
async def test_origin_and_host_are_checked(session, server):
    page = (await create(session, server)).partition("#")[0]
    for origin in ("http://evil.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(f"{page}/ws", origin=origin)
        assert await status(session.post(f"{server}/tables", headers={"Origin": origin})) == 403
    await session.ws_connect(f"{page}/ws", origin=server)
    for host in ("evil.example", "a@127.0.0.1", "a" * 4000 + ".local", "x; script-src *.local"):
        assert await status(session.get(f"{server}/games", headers={"Host": host})) == 403
    async with session.get(f"{server}/games", headers={"Host": "laptop.local:8808"}) as answer:
        assert answer.status == 200
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]


@with_a_session
async def test_a_guest_who_stops_reading_is_dropped_and_delays_no_one(session, server):
    link = await create(session, server)
    owner, token, _ = await join(session, link)
    page, key = link.split("#")
    # A small window, or the system would take in megabytes before the server saw any wait.
    with sockets.socket() as deaf:
        deaf.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
        deaf.connect(("127.0.0.1", urlsplit(server).port))
        deaf.sendall(
            f"GET {urlsplit(page).path}/ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(1024)
        joining = f'{{"type": "join", "v": 1, "key": "{key}", "name": "Deaf"}}'.encode()
        deaf.sendall(bytes([0x81, 0x80 | len(joining), 0, 0, 0, 0]) + joining)
        assert (await hear(owner, "table"))["people"][1]["present"]

        # Each connection of the owner's may make only a few changes in a second.
        for _ in range(400):
            socket, _, table = await join(session, link, token=token)
            if not table["people"][1]["present"]:
                return
            for _ in range(15):
                await socket.send_json({"type": "rename", "name": "Talker"})
                await hear(socket, "table")
            await socket.close()
        raise AssertionError("the guest who doesn't read is still there")


@with_a_session
async def test_a_round_is_played(session, server):
    tables = await play_a_round(session, await create(session, server))
    assert [table["phase"] for table in tables] == ["over", "over"]


def test_connections_that_never_join_neither_stay_nor_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr(strangers, "MOST_UNJOINED", 5)

    async def try_it():
        async with in_process(tmp_path, Guards()) as (server, session, url):
            link = await create(session, url)
            guest, token, _ = await join(session, link)
            silent = [await open_plainly(url) for _ in range(10)]
            for reader, _ in silent[:5]:
                assert await reader.read() == b""
            guest, _, _ = await join(session, link, token=token)
            slow = await session.ws_connect(link.partition("#")[0] + "/ws")
            for _ in range(20):
                await server.tick(0.5)
            await hear(slow, "refused", code="too_slow")
            for _ in range(12):
                await server.tick(0.5)
            for reader, writer in silent:
                assert await reader.read() == b""
                writer.close()
            await guest.send_json({"type": "ping"})
            await hear(guest, "pong")

    run(try_it())


@pytest.mark.parametrize(("public_url", "last"), [(PUBLIC, 429), (None, 200)])
def test_a_forwarded_address_has_20_tables_only_under_a_public_url(tmp_path, public_url, last):
    async def try_it():
        async with in_process(tmp_path, Guards(public_url=public_url)) as (_, session, url):

            def make(forwarded):
                headers = {"X-Forwarded-For": forwarded}
                return status(session.post(f"{url}/tables", json={}, headers=headers))

            made = [await make(f"198.51.100.{number}, 203.0.113.9") for number in range(21)]
            assert made == [*[200] * 20, last]
            assert await make("203.0.113.10") == 200

    run(try_it())


def test_a_closed_lid_restarts_the_turn_timer(tmp_path):
    async def try_it():
        async with in_process(tmp_path, Guards()) as (server, session, url):
            socket, _, _ = await join(
                session, await create(session, url, options={"first": "you"}, timer="normal")
            )
            await socket.send_json({"type": "start"})
            await hear(socket, "table", phase="playing")
            for seconds in (*[0.5] * 48, 3600):
                await server.tick(seconds)
            assert (await hear(socket, "table"))["time_left"] == [24.5, 25]

    run(try_it())


def test_a_hosting_game_makes_no_tables_for_others(tmp_path):
    async def try_it():
        async with in_process(tmp_path, Guards(private_only=True)) as (server, session, url):
            link = server.rooms.create(NewTable(), url, "", hosted=True)
            server.hosted_table = link.table
            assert await status(session.post(f"{url}/tables", json={})) == 404
            async with session.get(url, allow_redirects=False) as answer:
                assert answer.headers["Location"] == f"/t/{link.table}"

    run(try_it())


def request_from(peer, **headers):
    """Made up, since a test sends nothing beyond loopback."""
    return make_mocked_request("GET", "/", {"Host": "127.0.0.1", **headers}).clone(remote=peer)


def test_a_hosted_table_serves_only_nearby_addresses():
    nearby = "127.0.0.1 ::1 10.1.2.3 172.31.0.1 ::ffff:192.168.1.2 169.254.0.9 fe80::1%en0 fd00::1"
    assert all(map(is_nearby, nearby.split()))
    for peer in ("203.0.113.9", "172.32.0.1", "::ffff:203.0.113.9", "2001::1", "2001:db8::1", ""):
        request = request_from(peer, **{"X-Forwarded-For": "192.168.1.2"})
        with pytest.raises(web.HTTPForbidden):
            run(Guards(private_only=True).check(request, None))


def test_a_forwarded_address_is_believed_only_from_loopback():
    guards, forwarded = Guards(public_url=PUBLIC), {"X-Forwarded-For": "2001:db8::5"}
    assert guards.creator(request_from("203.0.113.9", **forwarded)) == "203.0.113.9"
    assert guards.creator(request_from("::1", **forwarded)) == "2001:db8::/64"
