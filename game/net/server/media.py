"""The pictures and sounds under /art/, made by the game's own code when first asked for."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from typing import NamedTuple

from aiohttp import web

from ...engine.cards import Suit, parse_card
lazy from ... import art
lazy from ...art import CHARACTERS, MOODS, as_jpeg, as_png, figures, places
lazy from ...art.sound.score import compose
lazy from ...art.sound.synth import as_wav

# In pixels: sharp on a phone that has two or three of them to the point.
_CARD_WIDTH = 260
_PORTRAIT_SIZE = 132
_SUIT_SIZE = 160
_MARK_SIZE = 80
_ICON_SIZE = 48

_FIGURE_SIZE = 288
_PLACE_SIZE = 1920, 1200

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
    app.router.add_get("/art/figure/{name}-{mood}.png", _figure)
    app.router.add_get("/art/place/{name}.jpg", _place)
    app.router.add_get("/art/sound/{name}.wav", _sound)


async def _picture(request: web.Request) -> web.Response:
    kind, name = request.match_info["kind"], request.match_info.get("name", "")
    marks = request.query if kind == "card" else dict[str, str]()
    subject = _Subject(kind, name, marks.get("wild") == "1", marks.get("effect") or None)
    return await _made("image/png", partial(_draw, subject))


async def _figure(request: web.Request) -> web.Response:
    return await _made("image/png", partial(_draw_figure, **request.match_info))


async def _place(request: web.Request) -> web.Response:
    return await _made("image/jpeg", partial(_draw_place, **request.match_info))


async def _sound(request: web.Request) -> web.Response:
    return await _made("audio/wav", partial(_record, **request.match_info))


async def _made(content_type: str, make: Callable[[], bytes]) -> web.Response:
    """`make` raises ValueError if there is no such thing."""
    # The art is imported late, so that a server whose guests need none never loads pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        body = await asyncio.get_running_loop().run_in_executor(_artist, make)
    except ValueError:
        raise web.HTTPNotFound from None
    return web.Response(body=body, content_type=content_type, headers=_KEEP_FOR_A_DAY)


@cache
def _draw_figure(name: str, mood: str) -> bytes:
    if name not in CHARACTERS or mood not in MOODS:
        raise ValueError("There is no such figure.")
    return as_png(figures.figure(name, mood, _FIGURE_SIZE))


@cache
def _draw_place(name: str) -> bytes:
    if name not in places.PLACES:
        raise ValueError("There is no such place.")
    return as_jpeg(places.backdrop(name, _PLACE_SIZE))


def _record(name: str) -> bytes:
    if name not in _sounds():
        raise ValueError("There is no such sound.")
    return _sounds()[name]


@cache
def _sounds() -> dict[str, bytes]:
    return {cue: as_wav(takes[len(takes) // 2]) for cue, takes in compose().items()}


@lru_cache(maxsize=256)
def _draw(subject: _Subject) -> bytes:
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
