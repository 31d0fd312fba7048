"""The Fluent files and the code that names their messages agree."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast

from game.engine import Refusal
from game.play.modes.mode import Practice
from game.text import listed, per_language, say, speaking
from game.text.languages import closest_language
from tests.text.messages import entries, ids_under, messages
from tools.pseudo_language import PSEUDO

ROOT = Path(__file__).parents[2]
FILES = "|".join({file.stem for file, _ in entries()})
SOURCE = "".join(
    path.read_text("utf-8")
    for pattern in ("game/**/*.py", "assets/web/js/**/*.js", "assets/web/*.html")
    for path in ROOT.glob(pattern)
)
NAMED = set(re.findall(rf"""["'`]((?:{FILES})-(?:[\w.-]|\$?\{{[^{{}}]*\}})+)["'`]""", SOURCE))


def test_every_file_parses_and_holds_only_its_own_ids_once():
    found = [(f, e.id.name) for f, e in entries() if isinstance(e, ast.Message)]
    assert [e.content for _, e in entries() if isinstance(e, ast.Junk)] == []
    assert [id for file, id in found if not id.startswith(f"{file.stem}-")] == []
    assert [id for id, count in Counter(id for _, id in found).items() if count > 1] == []


def test_every_message_that_the_code_names_exists():
    known = messages()
    for id, _, attribute in (key.partition(".") for key in NAMED if "{" not in key):
        assert id in known or ids_under(id), id
        assert not attribute or attribute in [one.id.name for one in known[id].attributes], id
    assert {*Refusal} <= ids_under("table-refusal")
    assert {*get_args(Practice)} == ids_under("table-practice")


def test_every_message_is_named_by_the_code_or_by_another_message():
    shapes = [re.sub(r"\$?\{[^{}]*\}", "[\\\\w-]+", key).partition(".")[0] for key in NAMED]
    named = re.compile(rf"(?:{'|'.join(shapes)})(-\w+)?")
    texts = "".join(file.read_text("utf-8") for file in {file for file, _ in entries()})
    referred_to = set(re.findall(r"[{(] ?([a-z]+-[\w-]+)", texts))
    nouns = ("places-", "effects-")
    unused = [id for id in messages() if not (named.fullmatch(id) or id.startswith(nouns))]
    assert set(unused) - referred_to == set()


def test_lists_numbers_and_facts_follow_the_language():
    assert listed(["Ann", "Bo", "Cy"]) == "Ann, Bo and Cy"
    assert say("common-cards", count=1) == "1 card"
    assert say("common-cards", count=1200) == "1,200 cards"
    with speaking(PSEUDO):
        assert say("common-number", number=1200) == "1.200"


def test_a_name_stays_text_in_a_message():
    assert say("table-waiting", name="{ $x } <b>") == "{ $x } <b> is playing."


@pytest.mark.parametrize(
    ("wanted", "spoken"), [(None, "en"), ("xx", "en"), (" EN_us ", "en"), (f"{PSEUDO}-GR", PSEUDO)]
)
def test_an_unknown_language_is_english(wanted, spoken):
    assert closest_language(wanted) == spoken


def test_no_cache_is_shared_between_languages():
    remembered = per_language(4)(lambda: say("menu-play"))
    english = remembered()
    with speaking(PSEUDO):
        assert remembered() != english
    assert remembered() == english == "Play"
