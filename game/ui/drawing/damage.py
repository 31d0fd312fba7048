"""Which parts of the screen must be painted again."""

from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from itertools import compress, count, filterfalse
from operator import ne

from pygame import Rect

_PATCH_OVERHEAD = 4000
"""The fixed cost of one more patch, as the number of pixels that could be painted in that time."""


def differing[Layer: Hashable](before: Sequence[Layer], after: Sequence[Layer]) -> set[Layer]:
    """The layers that have come, gone, or moved up or down the stack."""
    # The bottom ones seldom change, and comparing them is far quicker than hashing them.
    same = next(
        compress(count(), map(ne, before, after, strict=False)), min(len(before), len(after))
    )
    before, after = before[same:], after[same:]
    changed = set(before).symmetric_difference(after)
    before, after = (list(filterfalse(changed.__contains__, some)) for some in (before, after))
    if before != after:
        for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if kind != "equal":
                changed.update(before[a:b], after[c:d])
    return changed


def merged(rects: Sequence[Rect]) -> list[Rect]:
    """Patches that cover `rects`. Two stay apart, even overlapping, if that is less to paint."""
    patches: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_area, reverse=True):
        for index in reversed(rect.collidelistall(patches)):
            both = rect.union(patches[index])
            if _area(both) <= _area(rect) + _area(patches[index]) + _PATCH_OVERHEAD:
                rect = both
                del patches[index]
        patches.append(rect)
    return patches


def _area(rect: Rect) -> int:
    return rect.w * rect.h
