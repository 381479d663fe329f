"""Cutting rectangles up, for layouts."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.ui.theme import GAP


def columns(rect: FRect, weights: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Side by side across `rect`, with widths in proportion to `weights`."""
    room = rect.width - gap * (len(weights) - 1)
    return centred_row(rect, [room * weight / sum(weights) for weight in weights], gap)


def centred_row(rect: FRect, widths: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Side by side in the middle of `rect`, with these widths."""
    x = rect.centerx - (sum(widths) + gap * (len(widths) - 1)) / 2
    cells = []
    for width in widths:
        cells.append(FRect(x, rect.top, width, rect.height))
        x += width + gap
    return cells


class Stack:
    """Hands out rows from the top of a rectangle down."""

    def __init__(self, rect: FRect) -> None:
        self.left, self.width, self.y = rect.left, rect.width, rect.top
        self._bottom = rect.bottom

    @property
    def room(self) -> float:
        """How much of the rectangle's height is left. Rows may run on past its foot."""
        return self._bottom - self.y

    def take(self, height: float, gap: float = GAP) -> FRect:
        row = FRect(self.left, self.y, self.width, height)
        self.y += height + gap
        return row
