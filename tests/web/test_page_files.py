import io
import re
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pygame
import pytest
from PIL import Image

from game import art
from game.net.server.page import latin_only
from game.play.player import CHARACTERS
from game.resources import ASSETS


def get(url, **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(url, headers=headers)) as answer:
            return answer.status, answer.headers, answer.read()
    except HTTPError as error:
        return error.code, error.headers, b""


def test_a_script_is_typed_packed_and_not_sent_twice(server):
    url = f"{server}/static/js/main.js"
    _, headers, body = get(url)
    assert headers["Content-Type"].startswith("text/javascript")
    assert body == (ASSETS / "web/js/main.js").read_bytes()
    assert get(url, **{"Accept-Encoding": "gzip"})[1]["Content-Encoding"] == "gzip"
    assert get(url, **{"If-None-Match": headers["ETag"]})[0] == 304


def test_every_kind_of_picture_is_drawn(server):
    for name in ("back", "icon", "card/wild%2B4", "card/joker", "suit/Y", "portrait/fox"):
        status, headers, body = get(f"{server}/art/{name}.png")
        assert status == 200
        assert "max-age" in headers["Cache-Control"]
        assert Image.open(io.BytesIO(body)).getbbox()


def test_a_card_bears_the_marks_asked_for(server):
    queries = ("", "?wild=1", "?effect=draw2", "?wild=1&effect=draw2")
    assert len({get(f"{server}/art/card/2H.png{query}")[2] for query in queries}) == 4


def test_what_is_unknown_is_not_found(server):
    pictures = ("card/1X.png", "card/2H.png?effect=x", "suit/Z.png", "mark/x.png", "portrait/x.png")
    paths = [*(f"art/{name}" for name in pictures), "static/x.js", "static/..%2Fthemes.toml"]
    assert {path: get(f"{server}/{path}")[0] for path in paths} == dict.fromkeys(paths, 404)


def test_pictures_drawn_on_a_thread_match_those_of_a_game_that_is_drawing_too():
    def back():
        return art.as_png(art.card_back(120, art.DeckStyle()))

    with ThreadPoolExecutor(1) as thread:
        aside = [thread.submit(back) for _ in range(5)]
        assert [back() for _ in aside] == [picture.result() for picture in aside]


def test_a_png_keeps_the_picture_to_within_its_rounding():
    picture = art.portrait("owl", "calm", 48)
    read = Image.open(io.BytesIO(art.as_png(picture))).tobytes()
    pairs = zip(read, pygame.image.tobytes(picture, "RGBA"), strict=True)
    assert max(abs(a - b) for a, b in pairs) <= 4


@pytest.mark.parametrize("weight", ["Regular", "SemiBold"])
def test_a_cut_font_draws_latin_as_the_whole_one_does(weight):
    whole = (files("fontpkg_poppins") / "files" / f"Poppins-{weight}.ttf").read_bytes()
    cut = latin_only(whole)
    pygame.font.init()

    def letters(data):
        font = pygame.Font(io.BytesIO(data), 40)
        drawn = (font.render(letter, True, "white") for letter in "Ag8?éÅßłŐ·’…")
        return [pygame.image.tobytes(letter, "RGBA") for letter in drawn]

    assert letters(cut) == letters(whole)
    assert len(cut) < len(whole) / 3


def test_the_join_form_offers_the_games_characters():
    script = (ASSETS / "web/js/widgets.js").read_text(encoding="utf-8")
    listed = re.search(r"CHARACTERS = \[(.*?)\]", script, re.DOTALL)[1]
    assert tuple(re.findall(r"\w+", listed)) == CHARACTERS
