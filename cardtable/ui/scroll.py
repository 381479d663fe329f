"""A window on to a tall column of widgets."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import Press
from cardtable.ui.theme import BRASS, GAP, HAIRLINE, PAD
from cardtable.ui.widgets import Widget

BAR_ROOM = 18


class Scroll(Widget):
    """Outlives rebuilds, so that a page keeps its place. As a widget it is the scroll bar."""

    follows_drag = True

    def __init__(self) -> None:
        super().__init__(FRect(), name="scroll bar")
        self.area = FRect()
        self.offset = 0.0
        self.travel = 0.0
        self._content: Sequence[Widget] = ()

    def hold(self, area: FRect, content: Sequence[Widget]) -> list[Widget]:
        """Shows `content`, laid out from the top of `area` down, and returns the widgets to add."""
        self.area, self._content = area, content
        self.rect = FRect(area.right - BAR_ROOM, area.top, BAR_ROOM, area.height)
        bottom = max((widget.rect.bottom for widget in content), default=area.top)
        self.travel = bottom + GAP - area.bottom if bottom > area.bottom else 0.0
        self.interactive = self.travel > 0
        for widget in content:
            widget.clip = area
        offset, self.offset = self.offset, 0.0
        self.move_by(offset)
        return [*content, self]

    def can_move(self, direction: int) -> bool:
        return self.offset < self.travel if direction > 0 else direction < 0 < self.offset

    def move_by(self, distance: float) -> None:
        offset = pygame.math.clamp(self.offset + distance, 0, self.travel)
        for widget in self._content:
            widget.rect = widget.rect.move(0, self.offset - offset)
        self.offset = offset

    def reveal(self, widget: Widget) -> None:
        if widget in self._content:
            margin = 3 * PAD
            self.move_by(max(0, widget.rect.bottom + margin - self.area.bottom))
            self.move_by(min(0, widget.rect.top - margin - self.area.top))

    def draw(self, canvas: Canvas) -> None:
        if self.travel:
            track = self.rect.inflate(6 - BAR_ROOM, -2 * GAP)
            length = max(30, track.height * self.area.height / (self.area.height + self.travel))
            top = track.top + (track.height - length) * self.offset / self.travel
            canvas.panel(track, HAIRLINE, radius=3)
            canvas.panel(FRect(track.left, top, track.width, length), BRASS, radius=3)

    def press(self, press: Press) -> None:
        self.drag(press.at)

    def drag(self, point: Point) -> None:
        share = (point[1] - self.rect.top - 2 * PAD) / (self.rect.height - 4 * PAD)
        self.move_by(share * self.travel - self.offset)
