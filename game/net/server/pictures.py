"""The pictures under /art/, drawn by the game's own art code when they are first asked for."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

from aiohttp import web

from ...engine.cards import Suit, parse_card

# In pixels: sharp on a phone that has two or three of them to the point.
_CARD_WIDTH = 260
_PORTRAIT_SIZE = 132
_SUIT_SIZE = 160
_MARK_SIZE = 80
_ICON_SIZE = 48

_KEEP_FOR_A_DAY = {"Cache-Control": "public, max-age=86400"}

# One thread, so that drawing takes at most one core from the tables, and no picture is drawn twice.
_artist = ThreadPoolExecutor(1, thread_name_prefix="pictures")


class _Subject(NamedTuple):
    kind: str
    name: str
    wild: bool
    effect: str | None


def add_routes(app: web.Application) -> None:
    app.router.add_get("/art/{kind:back|icon}.png", _picture)
    app.router.add_get("/art/{kind:card|suit|mark|portrait}/{name}.png", _picture)


async def _picture(request: web.Request) -> web.Response:
    kind, name = request.match_info["kind"], request.match_info.get("name", "")
    marks = request.query if kind == "card" else dict[str, str]()
    subject = _Subject(kind, name, marks.get("wild") == "1", marks.get("effect") or None)
    try:
        png = await asyncio.get_running_loop().run_in_executor(_artist, _draw, subject)
    except ValueError:
        raise web.HTTPNotFound from None
    return web.Response(body=png, content_type="image/png", headers=_KEEP_FOR_A_DAY)


@lru_cache(maxsize=256)
def _draw(subject: _Subject) -> bytes:
    """Raises ValueError if there is no such picture."""
    # Imported late, so that a server whose guests need no pictures never loads pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ... import art

    # Most of a card in a phone's hand is covered, so its index has to do.
    style = art.DeckStyle(large_index=True)
    kind, name, wild, effect = subject
    if kind == "card":
        card = parse_card(name)
        if effect not in (None, *art.MARK_NAMES):
            raise ValueError("There is no such effect.")
        return art.as_png(art.card_face(card, _CARD_WIDTH, style, art.Marks(wild, effect)))
    if kind == "back":
        return art.as_png(art.card_back(_CARD_WIDTH, style))
    if kind == "icon":
        return art.as_png(art.app_icon(_ICON_SIZE))
    if kind == "suit":
        return art.as_png(art.suit_icon(Suit(name), _SUIT_SIZE, art.suit_color(Suit(name), style)))
    if kind == "mark":
        return art.as_png(art.mark_icon(name, _MARK_SIZE))
    if name not in (*art.EMBLEMS, *art.CHARACTERS):
        raise ValueError("There is no such portrait.")
    return art.as_png(art.portrait(name, "calm", _PORTRAIT_SIZE))
