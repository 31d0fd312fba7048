"""Where Tab and the arrows take the focus. One order covers controls and cards alike."""

from collections.abc import Sequence

from .base import Widget


def next_in_order(widgets: Sequence[Widget], current: Widget | None, step: int) -> Widget | None:
    ordered = list(widgets)[::step]
    start = ordered.index(current) + 1 if current in ordered else 0
    return next((w for w in ordered[start:] + ordered[:start] if w.in_tab_order), None)


def nearest(
    widgets: Sequence[Widget], current: Widget | None, direction: tuple[int, int]
) -> Widget | None:
    """The closest control that way, favoring those straight ahead."""
    if current is None:
        return next_in_order(widgets, None, 1)
    here, (right, down) = current.rect, direction
    distances = {}
    for widget in widgets:
        there = widget.rect
        if right:
            ahead = there.left - here.right if right > 0 else here.left - there.right
            aside = max(0, there.top - here.bottom, here.top - there.bottom)
        else:
            ahead = there.top - here.bottom if down > 0 else here.top - there.bottom
            aside = max(0, there.left - here.right, here.left - there.right)
        if widget.focusable and widget.interactive and ahead > -1:
            drift = abs(there.centerx - here.centerx) + abs(there.centery - here.centery)
            distances[widget] = ahead + 4 * aside + drift / 50
    return min(distances, key=distances.__getitem__, default=None)
