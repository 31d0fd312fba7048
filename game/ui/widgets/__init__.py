"""What scenes are made of. A scene lists its widgets anew whenever something changes."""

from .base import Look, Widget
from .buttons import Button
from .choices import ON_OFF, PLAYERS, Choice, Slider
from .labels import Drawing, Label, Panel
from .text_field import TextField

__all__ = [
    "ON_OFF",
    "PLAYERS",
    "Button",
    "Choice",
    "Drawing",
    "Label",
    "Look",
    "Panel",
    "Slider",
    "TextField",
    "Widget",
]
