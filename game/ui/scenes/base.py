"""What every scene has: widgets, a focus, and a few hooks for the app to call."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping

import pygame
from pygame import FRect

from ...engine import Rules
from ...play.profile.settings import Settings
from ...play.profile.statistics import Statistics
from ...text import say
from ..drawing.backdrops import Backdrop
from ..drawing.canvas import PAGE, Canvas, Point
from ..drawing.layout import row
from ..drawing.motion import Pace
from ..input.commands import Command
from ..widgets import Button, Widget, WidgetState, heading
from .context import Context

HEADER = FRect(60, 34, 1160, 46)
BODY_AREA = FRect(60, 104, 1160, 668)
"""Of a page, under its header."""

Shortcuts = dict[Command, Callable[[], object]]


class Scene:
    overlay = False
    """Whether the scene under it shows through."""
    default_id = ""
    """The main button: where the focus starts, and what Enter presses from a field."""
    rules_in_force: Rules | None = None
    music: str | None = None
    """None keeps that of the scene under it."""
    tense = False
    """Whether the music tightens."""
    shows_awards = True
    """Whether an achievement may be announced over it."""
    must_be_read = False
    """Whether it shows a result or asks for a lasting choice, and so can't be tapped through."""
    question: Hashable = None
    """Changes when it asks something else, which must be read in its turn."""

    def __init__(self, context: Context) -> None:
        self.context, self.go, self.profile = context, context.go, context.profile
        self.session = context.session
        self.widgets: list[Widget] = []
        self.stale = False
        """Set when `update` or `work` changes something, to have the widgets listed anew."""
        self.focus_id: str | None = None
        """Where the player has moved the focus. None leaves it on the natural next step."""

    @property
    def title(self) -> str:
        """Where the player is, for the window's title."""
        return ""

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop(self.settings.place)

    @property
    def canvas(self) -> Canvas:
        return self.context.canvas

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def statistics(self) -> Statistics:
        return self.profile.statistics.value

    @property
    def pace(self) -> Pace:
        return Pace.of(self.settings)

    def change(self, settings: Settings) -> None:
        self.profile.settings = settings

    def refuse(self, reason: str) -> None:
        self.context.sounds.play("refusal")
        self.context.notices.show(reason)

    def copy(self, text: str, copied: str, no_clipboard: str) -> bool:
        """Put `text` on the clipboard, and show one notice or the other."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.context.notices.show(no_clipboard)
            return False
        self.context.notices.show(copied)
        return True

    # Widgets and focus

    def build(self) -> Iterable[Widget]:
        """The widgets for things as they stand, in focus order."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.catch_up()
        self.stale = False
        self.widgets = list(self.build())
        self.widgets_listed()

    def catch_up(self) -> None:
        """Take in whatever has changed, before the widgets are listed."""

    def widgets_listed(self) -> None:
        """For what depends on them, or on the focus."""

    def find(self, id: str | None) -> Widget | None:
        return next((widget for widget in self.widgets if widget.id == id), None)

    @property
    def focused(self) -> Widget | None:
        choices = self.find(self.focus_id), self.find(self.default_id), *self.widgets
        return next((widget for widget in choices if widget and widget.focusable), None)

    def page_header(self, title: str, width: float = 560) -> Iterator[Widget]:
        """Listed last, so that Tab reaches the page's own controls first."""
        back = Button("back", FRect(), say("widgets-back"), self.back, commands=(Command.BACK,))
        back.rect, words = row(HEADER, max(128, back.natural_width(self.canvas)), width, gap=22)
        yield heading("heading", words.inflate(0, 16), title, 40)
        yield back

    @property
    def notice_area(self) -> FRect:
        """A notice hangs from the top of this."""
        return FRect(PAGE.centerx - 455, self.canvas.bounds.top + 14, 910, 200)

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

    @property
    def outlook(self) -> object:
        """Whenever this changes, there is other art to paint ahead."""
        return None

    def art_to_paint_ahead(self) -> Iterator[object]:
        """Paints an image for each item taken, on the painter's thread."""
        return iter(())

    def paint(self, canvas: Canvas, blend: float, states: Mapping[str, WidgetState]) -> None:
        self.draw_under(canvas)
        for above in (False, True):
            for widget in self.widgets:
                if widget.above == above:
                    widget.paint(canvas, states.get(widget.id, WidgetState()))
            (self.draw_over if above else self.draw_cards)(canvas, blend)

    def draw_under(self, canvas: Canvas) -> None: ...
    def draw_cards(self, canvas: Canvas, blend: float) -> None: ...
    def draw_over(self, canvas: Canvas, blend: float) -> None: ...

    # Input that no widget took

    def shortcuts(self) -> Shortcuts:
        """Commands that have no button."""
        return {}

    def back(self) -> None:
        self.go.back()

    def skip_animation(self) -> bool:
        """Called before each key or click. True means that skipping was all that it does."""
        return False

    def pasted(self, text: str) -> bool:
        """Whether the scene took the text. If not, it goes into the field that has the focus."""
        return False

    def scrolled(self, lines: int) -> None: ...
    def pointer_moved(self, pointer: Point | None) -> None: ...
    def pointer_pressed(self, pointer: Point) -> None: ...
    def pointer_released(self, pointer: Point | None) -> None:
        """None if the press was cut short, by the loss of the focus."""
