"""What scenes are made of. A scene lists its widgets anew whenever something changes."""

from .base import Widget, WidgetState
from .buttons import Button
from .choices import PLAYERS, Choice, Slider, Stepper, on_off
from .labels import Drawing, Hairline, Label, Panel, heading
from .text_field import TextField

__all__ = [
    "PLAYERS",
    "Button",
    "Choice",
    "Drawing",
    "Hairline",
    "Label",
    "Panel",
    "Slider",
    "Stepper",
    "TextField",
    "Widget",
    "WidgetState",
    "heading",
    "on_off",
]
