"""The guests' page: its files from assets/web/, its fonts and its pictures."""

import asyncio
import gzip
import hashlib
import io
from functools import cache
from html import escape
from importlib.resources import files
from pathlib import Path, PurePosixPath
from string import Template
from typing import NamedTuple

from aiohttp import web
lazy from fontTools import subset, ttLib

from ...resources import ASSETS
from ...text import per_language, say
from ...text.languages import ENGLISH, current_language, language_folders
from . import media

_FOLDER = ASSETS / "web"

# Not from `mimetypes`: Windows' registry often calls JavaScript text/plain, which browsers refuse.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
}
_FONTS = {
    "fonts/regular.ttf": ("fontpkg_poppins", "Poppins-Regular.ttf"),
    "fonts/semibold.ttf": ("fontpkg_poppins", "Poppins-SemiBold.ttf"),
    "fonts/serif.ttf": ("fontpkg_dm_serif_display", "DMSerifDisplay-Regular.ttf"),
}


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str


def add_routes(app: web.Application) -> None:
    app.router.add_get("/static/{name:.+}", _static)
    media.add_routes(app)


def html(name: str, state: str = "", front: str = "") -> web.Response:
    response = web.Response(text=_with_words(name, state, front), content_type="text/html")
    response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Language"})
    response.enable_compression()
    return response


@per_language(32)
def _with_words(name: str, state: str, front: str) -> str:
    language = current_language()
    folders = [language_folders()[code] for code in dict.fromkeys([ENGLISH, language])]
    sources = [folder / file for folder in folders for file in ("names.ftl", "page.ftl")]
    words = "\n".join(source.read_text("utf-8") for source in sources if source.exists())
    return Template((_FOLDER / f"{name}.html").read_text("utf-8")).substitute(
        language=language,
        state=state,
        front=front,
        words=escape(words),
        needs_script=escape(say("page-needs_script")),
    )


async def _static(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in _FONTS and name not in _paths():
        raise web.HTTPNotFound
    file = await asyncio.to_thread(_load, name)
    # Code is checked at each visit, so that a new version of the game never meets an old page.
    caching = "public, max-age=86400" if name in _FONTS else "no-cache"
    headers = {"Cache-Control": caching, "ETag": file.tag, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = _TYPES[PurePosixPath(name).suffix]
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.packed, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.plain, headers=headers)


@cache
def _paths() -> dict[str, Path]:
    """A request is looked up here and never joined to a path, so it can't leave the folder."""
    found = (path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path for path in found}


@cache
def _load(name: str) -> _File:
    if name in _FONTS:
        package, file = _FONTS[name]
        plain = (files(package) / "files" / file).read_bytes()
        plain = latin_only(plain) if package == "fontpkg_poppins" else plain
    else:
        plain = _paths()[name].read_bytes()
    return _File(plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')


def latin_only(font: bytes) -> bytes:
    """Three quarters of Poppins is Devanagari. The style sheet's `unicode-range` matches this."""
    cut, file = ttLib.TTFont(io.BytesIO(font), recalcTimestamp=False), io.BytesIO()
    subsetter = subset.Subsetter(subset.Options(drop_tables=["GSUB", "GPOS", "GDEF"]))
    subsetter.populate(unicodes=[*range(0x250), *range(0x2000, 0x2300)])
    subsetter.subset(cut)
    cut.save(file)
    return file.getvalue()
