"""The drawings in `assets/art/places`.

A prop's origin is where it stands or hangs, and its `viewBox` fits it tightly, since empty pixels
take time too. A `<circle class="bulb">` is taken out of the drawing, to be lit by the painting.
"""

import re
from functools import cache

from ...resources import ASSETS


class Prop:
    def __init__(self, text: str) -> None:
        head, _, drawing = text[: text.rindex("</svg>")].partition(">")
        self.left, self.top, self.width, self.height = map(float, head.split('"')[-2].split())
        self.drawing, *bulbs = drawing.split('<circle class="bulb"')
        values = (re.findall('"(.*?)"', bulb) for bulb in bulbs)
        self.bulbs = [(float(x), float(y), float(r), color) for x, y, r, color in values]


@cache
def prop(name: str) -> Prop:
    return Prop((ASSETS / "art" / "places" / f"{name}.svg").read_text(encoding="utf-8"))
