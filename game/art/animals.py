"""The computers' characters: what sets each apart, and where its features go on its head."""

from typing import Literal, NamedTuple

from .svg import Point

OUTLINE = "#26152F"


class Ears(NamedTuple):
    root: Point
    swing: float
    """How freely they move, where 1 is a fox."""


class Eyes(NamedTuple):
    middle: Point
    """Of the one on the right."""
    scale: float
    iris: str
    lid: str
    brow: str
    droop: float = 0
    """How far the lids hang when the animal is calm, from 0 (open) to 1 (shut)."""
    slant: float = 0
    """How far the brows dip toward the nose when it is calm."""
    lash: str = OUTLINE
    """The line of a shut eye, which has to show on the fur round it."""
    feline: bool = False
    bulging: bool = False
    """On top of the head, where the brows leave it and need an outline."""


class Mouth(NamedTuple):
    y: float
    scale: float = 1
    kind: Literal["muzzle", "beak", "wide"] = "muzzle"
    teeth: Literal["none", "buck", "fangs"] = "none"
    rest: Literal["smile", "smirk", "frown"] = "smile"


class Animal(NamedTuple):
    disc: tuple[str, str]
    """The colors at the center and at the rim."""
    ears: Ears | None
    eyes: Eyes
    mouth: Mouth
    crown: Point
    """Where the middle of a crown goes, on its hat."""
    back: bool = False
    """Whether a tail or a prop shows behind its shoulder."""


ANIMALS = {
    "hare": Animal(
        ("#FFE4E6", "#F2A3B4"),
        Ears((22, -36), 1.5),
        Eyes((24, -6), 1.08, "#9A5A22", "#C4935F", "#6A4638", slant=-2),
        Mouth(31, 0.95, teeth="buck"),
        crown=(6, -70),
    ),
    "fox": Animal(
        ("#FFEFC9", "#F6C877"),
        Ears((38, -32), 1),
        Eyes((28, -6), 1, "#3F9A52", "#D65A22", "#5A2320", droop=0.3, slant=1),
        Mouth(35, teeth="fangs", rest="smirk"),
        crown=(-11, -80),
        back=True,
    ),
    "owl": Animal(
        ("#DDEFFB", "#92C2E8"),
        Ears((48, -36), 0.9),
        Eyes((29, 2), 1.25, "#F2A122", "#A08CD8", "#3A2C78", droop=0.16, slant=2),
        Mouth(38, kind="beak"),
        crown=(0, -88),
    ),
    "bear": Animal(
        ("#E2F4D3", "#97CC94"),
        Ears((47, -34), 0.55),
        Eyes((29, -7), 0.92, "#7A4418", "#C4854F", "#4A2618", droop=0.46, slant=-4),
        Mouth(33),
        crown=(7, -80),
        back=True,
    ),
    "otter": Animal(
        ("#A5EEE6", "#2FB3BE"),
        Ears((60, -24), 1.2),
        Eyes((30, -9), 0.98, "#5E3A22", "#A87248", "#3A2018", slant=-1),
        Mouth(30, 1.1),
        crown=(8, -80),
        back=True,
    ),
    "frog": Animal(
        ("#D9C6FA", "#8F6CD9"),
        None,
        Eyes((38, -28), 1.25, "#E09A1E", "#4FA63E", "#3F9A44", 0.26, -4, bulging=True),
        Mouth(22, kind="wide"),
        crown=(-4, -80),
        back=True,
    ),
    "cat": Animal(
        ("#C2478A", "#6E1B55"),
        Ears((40, -30), 0.9),
        Eyes((27, -1), 1.08, "#58BE6A", "#A884D6", "#5A4478", droop=0.44, feline=True),
        Mouth(33, 0.8, teeth="fangs"),
        crown=(-6, -72),
        back=True,
    ),
    "badger": Animal(
        ("#FFB787", "#DD5A38"),
        Ears((50, -30), 0.8),
        Eyes((30, -6), 0.9, "#C8862C", "#7C7A98", "#D5D2E0", 0.32, 7, lash="#FFFFFF"),
        Mouth(42, 0.85, rest="frown"),
        crown=(5, -88),
    ),
}
