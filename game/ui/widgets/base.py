"""One thing on screen: where it is, what it is called, and what pressing it does."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

from pygame import FRect

from ...text import labeled
from ..drawing.canvas import Canvas, Point
from ..drawing.lettering import printable
from ..drawing.theme import CLEAR, GOLD, Color
from ..input.commands import Command
from ..input.screen_reader import Control, Role

__all__ = ["Role", "Widget", "WidgetState"]


class WidgetState(NamedTuple):
    focused: bool = False
    held: bool = False
    pointer: Point | None = None
    """Where the pointer is, if it is over the widget."""


@dataclass(eq=False, repr=False)
class Widget:
    id: str
    """The same from one listing to the next, which is how the focus keeps its place."""
    rect: FRect
    name: str
    """What a screen reader says."""
    on_press: Callable[[], object] | None = None
    commands: tuple[Command, ...] = ()
    """Those that press it, wherever the focus is."""
    _: KW_ONLY
    enabled: bool = True
    on_refused: Callable[[], object] | None = None
    """Answers a press while it is disabled."""
    on_hold: Callable[[], object] | None = None
    """Is called again and again while its key or the pointer is held on it."""
    selected: bool = False
    tab_stop: bool = False
    """Puts a label in the focus order, for a screen reader to stop at."""
    live: bool = False
    """Whether a screen reader should announce its changes."""
    above: bool = False
    """Whether it is painted over the scene's cards."""
    silent: bool = False
    """Whether what it does has a sound of its own."""

    quick_group: str = ""
    """Controls of a group take quick taps one after another. Others ignore a second tap."""

    role: ClassVar[Role] = "button"
    clickable: ClassVar[bool] = True
    """False where the scene follows the pointer itself."""
    passes_enter: ClassVar[bool] = False
    """Whether Enter goes to the scene's main button instead."""

    @property
    def value(self) -> str:
        return ""

    @property
    def interactive(self) -> bool:
        return self.role != "label"

    @property
    def focusable(self) -> bool:
        return self.enabled and (self.interactive or self.tab_stop)

    @property
    def in_tab_order(self) -> bool:
        return self.focusable

    def press(self, pointer: Point | None) -> None:
        if self.on_press:
            self.on_press()

    def drag(self, pointer: Point) -> bool:
        """Follow the pointer while held. Returns whether that changed anything."""
        return False

    def take_command(self, command: Command) -> bool:
        """Use a command while focused. Returns whether it did."""
        return False

    def as_control(self, canvas: Canvas) -> Control:
        """For a screen reader."""
        name = printable(labeled(self.name, self.value))
        key, box = self.commands[0].label if self.commands else "", canvas.box(self.rect)
        flags = self.enabled, self.focusable, self.selected, self.live
        return Control(self.id, self.role, name, box, key, *flags)

    def paint(self, canvas: Canvas, state: WidgetState) -> None:
        """Draws nothing: a bare widget only names something that the scene draws."""

    def paint_focus(
        self, canvas: Canvas, state: WidgetState, radius: float = 12, color: Color = GOLD
    ) -> None:
        if state.focused:
            canvas.plate(self.rect.inflate(10, 10), CLEAR, radius + 5, color, 2.5)
