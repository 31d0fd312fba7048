"""Dividing a rectangle into rows and columns. A size of None is an equal share of what is left.

>>> [cell.width for cell in row(FRect(0, 0, 100, 10), 20, None, None, gap=10)]
[20.0, 30.0, 30.0]
"""

from pygame import FRect

GAP = 14


def row(area: FRect, *widths: float | None, gap: float = GAP) -> list[FRect]:
    """Cells side by side."""
    spare = area.width - gap * (len(widths) - 1) - sum(width or 0 for width in widths)
    left, cells = area.left, []
    for width in widths:
        cells.append(FRect(left, area.top, width or spare / widths.count(None), area.height))
        left = cells[-1].right + gap
    return cells


def column(area: FRect, *heights: float | None, gap: float = GAP) -> list[FRect]:
    """Cells one above another."""
    across = row(FRect(area.top, area.left, area.height, area.width), *heights, gap=gap)
    return [FRect(cell.top, cell.left, cell.height, cell.width) for cell in across]


def equal(count: int) -> list[None]:
    return [None] * count


def grid(area: FRect, rows: int, columns: int, gap: float = GAP) -> list[FRect]:
    """Equal cells, in reading order."""
    lines = column(area, *equal(rows), gap=gap)
    return [*row(line, *equal(columns), gap=gap) for line in lines]
