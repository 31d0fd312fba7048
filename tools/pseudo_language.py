"""A made-up language for tests: English, accented and 40% longer.

python -m tools.pseudo_language FOLDER

A plain letter on screen has then bypassed the catalog, and whatever is cut off wouldn't have room
for a real translation.
"""

import math
import re
import sys
from pathlib import Path

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer

from game.resources import ASSETS

PSEUDO = "el"
"""It passes for Greek, so that Babel's months and lists have no plain letters either."""
LONGER_BY = 0.4

_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áþçðéřğħíįķĺŵñóþøŕšţúüŵżýž"
"""Letters of about the same width."""
_ACCENTS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())


def lengthened(text: str) -> str:
    """Each word grows by its share of the letters and spaces, so that it wraps as prose does."""
    owed = 0.0

    def grow(word: re.Match[str]) -> str:
        nonlocal owed
        owed += LONGER_BY * len(word[0])
        extra, letters = math.floor(owed + 0.5), word[0].rstrip(" ")
        owed -= extra
        return letters + (letters.lower() * extra)[:extra] + word[0][len(letters) :]

    return re.sub("[A-Za-z]+ ?", grow, text).translate(_ACCENTS)


class _Pseudo(Transformer):
    def visit_TextElement(self, node: ast.TextElement) -> ast.TextElement:
        return ast.TextElement(lengthened(node.value))

    def visit_StringLiteral(self, node: ast.StringLiteral) -> ast.StringLiteral:
        return ast.StringLiteral(PSEUDO) if node.value == "en_GB" else node


def write(folder: Path) -> None:
    """Into a folder for CRAZY_EIGHTS_TEXT to name."""
    (folder / PSEUDO).mkdir(parents=True, exist_ok=True)
    for file in (ASSETS / "text" / "en").glob("*.ftl"):
        changed = _Pseudo().visit(parse(file.read_text(encoding="utf-8"), with_spans=False))
        (folder / PSEUDO / file.name).write_text(serialize(changed), encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
