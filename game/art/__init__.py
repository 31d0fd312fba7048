"""Cards, portraits and icons, drawn from vectors at the exact size asked for. Needs no window.

Every function returns a fresh surface with straight alpha, no margin and no shadow.
"""

from .backs import card_back
from .card_template import CARD_CORNER, CARD_RATIO, INDEX_WIDTH
from .faces import card_face
from .icon import app_icon
from .marks import MARK_NAMES, Marks, mark_icon
from .png import as_jpeg, as_png
from .portraits import CHARACTERS, EMBLEMS, MOODS, portrait
from .style import BACKS, DeckStyle, suit_color, suit_text_color
from .symbols import action_icon, suit_icon

__all__ = [
    "BACKS",
    "CARD_CORNER",
    "CARD_RATIO",
    "CHARACTERS",
    "EMBLEMS",
    "INDEX_WIDTH",
    "MARK_NAMES",
    "MOODS",
    "DeckStyle",
    "Marks",
    "action_icon",
    "app_icon",
    "as_jpeg",
    "as_png",
    "card_back",
    "card_face",
    "mark_icon",
    "portrait",
    "suit_color",
    "suit_icon",
    "suit_text_color",
]
