"""A client written from the protocol.md of 2.0.0 goes on working."""

import asyncio

import aiohttp

from .serving import create, join, run, serving

ALWAYS = "revision phase you seat allowed prompt setup people players"
IN_PLAY = """round turn direction hand faces legal buttons counts stock debt scores top suit pile
    time_left events moves"""
FIELDS = {
    "setup": """title game name options timer ranked level computers most back suits reactions
        portraits specials lines""",
    "result": "heading reason winners faces penalties points scores places",
    "people": "id name portrait seat owner present wants_seat waiting ready wins",
    "players": "name portrait person level out away",
    "moves": "text card suit spoken",
}


def has(value, fields):
    return all(
        {*fields.split()} <= one.keys() for one in (value if type(value) is list else [value])
    )


async def play_a_match(socket):
    moved_at = None
    async for message in socket:
        table = message.json()
        assert table["type"] == "table" and has(table, ALWAYS)
        assert table["phase"] == "lobby" or has(table, IN_PLAY)
        assert all(has(table[name], fields) for name, fields in FIELDS.items() if name in table)
        if table["phase"] == "over":
            return table
        if table["phase"] != "lobby" and table["revision"] != moved_at:
            moved_at = table["revision"]
            if "ready" in table["allowed"]:
                await socket.send_json({"type": "ready"})
            elif table["legal"]:
                await socket.send_json(
                    {"type": "act", "revision": moved_at, "action": table["legal"][0]}
                )
    raise AssertionError("the socket closed")


def test_it_plays_a_match_of_several_rounds(tmp_path):
    async def play(server):
        async with aiohttp.ClientSession() as session:
            link = await create(session, server, options={"players": 3, "match": "3_wins"})
            sockets = [(await join(session, link, name, portrait="star"))[0] for name in "AB"]
            await sockets[0].send_json({"type": "start"})
            return await asyncio.gather(*map(play_a_match, sockets))

    with serving(tmp_path) as (_, server):
        first, second = run(play(server))
    assert first["scores"] == second["scores"] and max(first["scores"]) == 3
