"""What every scene has: widgets, a focus, and a few hooks for the app to call."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from ...engine import Rules
from ..drawing.canvas import Canvas, Point
from ..drawing.recording import Recording
from ..widgets import Button, Label, Look, TextField, Widget
from ..widgets.text_field import MAX_LENGTH

if TYPE_CHECKING:
    from ..app import App

LEFT, RIGHT = 60, 1220
WIDTH = RIGHT - LEFT
_PLAIN = Look()


class Scene:
    overlay = False
    """Whether the scene under it shows through."""
    default_id = ""
    """The main button: where the focus starts, and what Enter presses from a field."""
    rules_in_force: Rules | None = None

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self._by_id: dict[str, Widget] = {}
        self._painted: dict[str, Recording] = {}
        self.focus_id: str | None = None
        """Where the player has moved the focus. None leaves it on the natural next step."""

    @property
    def title(self) -> str:
        """Where the player is, for the window's title."""
        return ""

    # Widgets and focus

    def build(self) -> Iterable[Widget]:
        """The widgets for things as they stand, in focus order."""
        raise NotImplementedError

    def rebuild(self) -> None:
        self.widgets = list(self.build())
        self._by_id = {widget.id: widget for widget in self.widgets}
        self._painted = {id: self._painted.get(id) or Recording() for id in self._by_id}

    def find(self, id: str | None) -> Widget | None:
        return self._by_id.get(id or "")

    @property
    def focused(self) -> Widget | None:
        for id in (self.focus_id, self.default_id):
            if (widget := self.find(id)) and widget.focusable:
                return widget
        return next((widget for widget in self.widgets if widget.focusable), None)

    # Time and drawing

    def entered(self) -> None:
        """It has come to the top of the stack."""

    def left(self) -> None:
        """It is on top no longer."""

    def settle(self) -> None:
        """Show things as they stand, with no opening animation."""

    def update(self, seconds: float) -> bool:
        """Take one fixed step, and say whether anything is moving."""
        return False

    def work(self) -> bool:
        """Do a millisecond or so of a long job, and say whether there was any to do."""
        return False

    def paint(self, canvas: Canvas, blend: float, looks: Mapping[str, Look]) -> None:
        self.draw_under(canvas)
        for above in (False, True):
            for widget in self.widgets:
                if widget.above == above:
                    look = looks.get(widget.id, _PLAIN)
                    paint = partial(widget.paint, canvas, look)
                    appearance = look, widget.appearance
                    self._painted[widget.id].draw(canvas, appearance, paint, widget.may_lag)
            (self.draw_over if above else self.draw_cards)(canvas, blend)

    def draw_under(self, canvas: Canvas) -> None:
        pass

    def draw_cards(self, canvas: Canvas, blend: float) -> None:
        pass

    def draw_over(self, canvas: Canvas, blend: float) -> None:
        pass

    # Input that no widget took

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        """Keys that have no button."""
        return {}

    def back(self) -> None:
        self.app.pop()

    def cut_flourish(self) -> bool:
        """End a flourish, if one is running. The key or click that did so then does no more."""
        return False

    def pasted(self, text: str) -> None:
        field = self.focused
        if isinstance(field, TextField) and field.on_edit:
            text = "".join(filter(str.isprintable, " ".join(text.split())))
            if len(text) > MAX_LENGTH:
                self.app.notify(f"That is over {MAX_LENGTH} characters, too long for this field.")
            elif text:
                field.on_edit(text)
                field.caret.position = field.caret.anchor = len(text)

    def scrolled(self, lines: int) -> None:
        pass

    def pointer_moved(self, pointer: Point | None) -> None:
        pass

    def pointer_pressed(self, pointer: Point) -> None:
        pass

    def pointer_released(self, pointer: Point) -> None:
        pass

    # Shared furniture

    def page_header(self, heading: str) -> Iterator[Widget]:
        """Listed last, so that Tab reaches the page's own controls first."""
        yield Label("heading", FRect(LEFT + 150, 26, 560, 62), heading, size=40, face="serif")
        yield Button("back", FRect(LEFT, 34, 128, 46), "Back", self.back, keys=("esc",))


def row(left: float, top: float, width: float, height: float, count: int) -> list[FRect]:
    """`count` equal rectangles side by side."""
    gap = 14
    each = (width - gap * (count - 1)) / count
    return [FRect(left + n * (each + gap), top, each, height) for n in range(count)]
