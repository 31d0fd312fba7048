"""Tells a screen reader about the widgets on screen, through accesskit.

A widget's name is all that is ever sent, so what a scene doesn't show can't be read out.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from .drawing.canvas import Canvas
from .widgets import Widget
from .window import GameWindow

try:
    import accesskit
except ImportError:  # it has no build for some systems, and the game doesn't need it
    accesskit = None

_WINDOW = 0
_ROLES = {
    "label": "LABEL",
    "button": "BUTTON",
    "radio": "RADIO_BUTTON",
    "choice": "COMBO_BOX",
    "slider": "SLIDER",
    "text": "TEXT_INPUT",
}


class ScreenReader:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self._status = {"active": False}
        self._requests: list[Any] = []
        self._numbers: dict[str, int] = {}
        self._next_number = _WINDOW + 1
        self._told: object = None
        self._adapter: Any = self._attach() if accesskit else None

    def _attach(self) -> Any:
        # These callbacks run on accesskit's thread. Any Python code in them can deadlock with
        # the main thread, so each is a bound built-in.
        activated = partial(self._status.__setitem__, "active", True)
        deactivated = partial(self._status.__setitem__, "active", False)
        if hasattr(accesskit, "unix"):
            return accesskit.unix.Adapter(activated, self._requests.append, deactivated)
        handle = self._window.native.handle
        if not handle:
            return None
        if hasattr(accesskit, "windows"):
            return accesskit.windows.SubclassingAdapter(handle, activated, self._requests.append)
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        attach = accesskit.macos.SubclassingAdapter.for_window
        return attach(handle, activated, self._requests.append)

    @property
    def behind(self) -> bool:
        """Whether a screen reader has just begun to listen, and has yet to be told anything."""
        if not self._status["active"]:
            self._told = None
            return False
        return self._told is None

    def take_request(self) -> tuple[str, bool] | None:
        """A widget's id, and whether it is to be pressed rather than only focused."""
        while self._requests:
            request = self._requests.pop(0)
            for id, number in self._numbers.items():
                if number == request.target:
                    return id, request.action == accesskit.Action.CLICK
        return None

    def describe(
        self, widgets: Sequence[Widget], focus: Widget | None, canvas: Canvas, has_focus: bool
    ) -> None:
        if not self._status["active"]:
            return
        title = self._window.native.title
        widgets = [widget for widget in widgets if widget.name]  # the rest is decoration
        facts = [
            (w.id, w.name, w.value, w.enabled, w.selected, canvas.box(w.rect)) for w in widgets
        ]
        told = (title, facts, focus and focus.id, has_focus)
        if told == self._told:
            return
        self._told = told

        # A number is never used again, so a late request can't land on another card.
        self._numbers = {w.id: self._numbers.get(w.id) or self._new_number() for w in widgets}
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(title)
        root.set_children(list(self._numbers.values()))
        update = accesskit.TreeUpdate(self._numbers[focus.id] if focus else _WINDOW)
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.append((_WINDOW, root))
        for widget in widgets:
            update.nodes.append((self._numbers[widget.id], _node(widget, canvas)))

        pending = [self._adapter.update_if_active(lambda: update)]
        if hasattr(accesskit, "unix"):
            self._adapter.update_window_focus_state(has_focus)
        elif hasattr(accesskit, "macos"):
            pending.append(self._adapter.update_view_focus_state(has_focus))
        for events in filter(None, pending):
            events.raise_events()

    def _new_number(self) -> int:
        self._next_number += 1
        return self._next_number


def _node(widget: Widget, canvas: Canvas) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, _ROLES[widget.role]))
    box = canvas.box(widget.rect)
    node.set_bounds(accesskit.Rect(box.left, box.top, box.right, box.bottom))
    if widget.role == "label":
        node.set_value(widget.name)  # a label's name is read from its value
    else:
        node.set_label(f"{widget.name}: {widget.value}" if widget.value else widget.name)
    if widget.role == "radio":
        node.set_toggled(accesskit.Toggled.TRUE if widget.selected else accesskit.Toggled.FALSE)
    if widget.live:
        node.set_live(accesskit.Live.POLITE)
    if widget.keys:
        node.set_keyboard_shortcut(widget.keys[0].title())
    if not widget.enabled:
        node.set_disabled()
    if widget.focusable:
        node.add_action(accesskit.Action.FOCUS)
    if widget.interactive:
        node.add_action(accesskit.Action.CLICK)
    return node
