"""Tells a screen reader about the controls on screen, through accesskit.

A control's name is all that is ever sent, so what a scene doesn't show can't be read out.
"""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any, Literal, NamedTuple

import pygame

from ...text import say

try:
    import accesskit
except ImportError:  # it has no build for some systems, and the game doesn't need it
    accesskit = None

Role = Literal["label", "button", "radio_button", "combo_box", "slider", "text_input"]

_WINDOW = 0


class Control(NamedTuple):
    id: str
    role: Role
    name: str
    box: pygame.Rect
    key: str
    enabled: bool
    focusable: bool
    selected: bool
    live: bool
    scale: tuple[int, int, int] | None = None
    """A slider's position, end and step."""


class ReaderRequest(NamedTuple):
    id: str
    kind: Literal["focus", "press", "set"]
    value: int = 0


class ScreenReader:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._status = {"active": False}
        self._requests: list[Any] = []
        self._numbers: dict[str, int] = {}
        self._controls: dict[int, Control] = {}
        self._new_numbers = count(_WINDOW + 1)
        self._told: object = None
        self._adapter: Any = self._attach() if accesskit else None

    def _attach(self) -> Any:
        # These callbacks run on accesskit's thread. Any Python code in them can deadlock with
        # the main thread, so each is a bound built-in.
        activated = partial(self._status.__setitem__, "active", True)
        deactivated = partial(self._status.__setitem__, "active", False)
        if hasattr(accesskit, "unix"):
            return accesskit.unix.Adapter(activated, self._requests.append, deactivated)
        handle = self._window.handle
        if not handle:
            return None
        if hasattr(accesskit, "windows"):
            return accesskit.windows.SubclassingAdapter(handle, activated, self._requests.append)
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        attach = accesskit.macos.SubclassingAdapter.for_window
        return attach(handle, activated, self._requests.append)

    @property
    def active(self) -> bool:
        return self._status["active"]

    @property
    def behind(self) -> bool:
        """Whether a screen reader has just begun to listen, and has yet to be told anything."""
        if not self.active:
            self._told = None
        return self.active and self._told is None

    def take_request(self) -> ReaderRequest | None:
        request = self._requests.pop(0) if self._requests else None
        if not request or not (control := self._controls.get(request.target)):
            return None
        actions, (position, _, step) = accesskit.Action, control.scale or (0, 0, 0)
        if request.action == actions.SET_VALUE and control.scale:
            return ReaderRequest(control.id, "set", round(float(request.data[1])))
        if request.action in (actions.INCREMENT, actions.DECREMENT):
            up = request.action == actions.INCREMENT
            return ReaderRequest(control.id, "set", position + (step if up else -step))
        return ReaderRequest(control.id, "press" if request.action == actions.CLICK else "focus")

    def describe(self, controls: Sequence[Control], focus: str | None, has_focus: bool) -> None:
        told = (self._window.title, controls, focus, has_focus)
        if told == self._told:
            return
        self._told = told

        # A number is never used again, so a late request can't land on another card.
        self._numbers = {c.id: self._numbers.get(c.id) or next(self._new_numbers) for c in controls}
        self._controls = {self._numbers[control.id]: control for control in controls}
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(self._window.title)
        root.set_children(list(self._controls))
        update = accesskit.TreeUpdate(self._numbers.get(focus or "", _WINDOW))
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.append((_WINDOW, root))
        for number, control in self._controls.items():
            update.nodes.append((number, _node(control)))

        pending = [self._adapter.update_if_active(lambda: update)]
        if hasattr(accesskit, "unix"):
            self._adapter.update_window_focus_state(has_focus)
        elif hasattr(accesskit, "macos"):
            pending.append(self._adapter.update_view_focus_state(has_focus))
        for events in filter(None, pending):
            events.raise_events()


def _node(control: Control) -> Any:
    node, actions = accesskit.Node(getattr(accesskit.Role, control.role.upper())), accesskit.Action
    node.set_bounds(accesskit.Rect(*control.box.topleft, *control.box.bottomright))
    if control.role == "label":
        node.set_value(control.name)  # a label's name is read from its value
    else:
        node.set_label(control.name)
        node.add_action(actions.CLICK)
    if control.role == "radio_button":
        node.set_toggled(accesskit.Toggled.TRUE if control.selected else accesskit.Toggled.FALSE)
    if control.scale:
        node.set_numeric_value(control.scale[0])
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(control.scale[1])
        node.set_numeric_value_step(control.scale[2])
        for action in (actions.INCREMENT, actions.DECREMENT, actions.SET_VALUE):
            node.add_action(action)
    if control.live:
        node.set_live(accesskit.Live.POLITE)
    if control.key:
        node.set_keyboard_shortcut(control.key)
        node.set_description(
            say("widgets-key", key=control.key)
        )  # two of the three adapters read only this
    if not control.enabled:
        node.set_disabled()
    if control.focusable:
        node.add_action(actions.FOCUS)
    return node
