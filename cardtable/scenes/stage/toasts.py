"""Notices that show over any screen, one at a time, until they are tapped or have had time to be read."""

from collections import deque

from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import BODY, GAP, INK, IVORY, OLD_BRASS, PAD, WIDE

_SECONDS, _SECONDS_A_LETTER = 3.0, 0.05
_ICON_ROOM = 40


class Toasts:
    def __init__(self) -> None:
        self.messages: deque[str] = deque()
        self.dismissed = 0
        self._age = 0.0
        self._rect = FRect()

    def add(self, message: str) -> None:
        if message not in self.messages:
            self.messages.append(message)

    def dismiss_at(self, point: Point) -> bool:
        hit = bool(self.messages) and self._rect.collidepoint(point)
        if hit:
            self.dismissed += 1
            self._next()
        return hit

    def update(self, seconds: float) -> bool:
        if not self.messages:
            return False
        new = self._age == 0
        self._age += seconds
        if self._age < _SECONDS + _SECONDS_A_LETTER * len(self.messages[0]):
            return new
        self._next()
        return True

    def draw(self, canvas: Canvas) -> None:
        if not self.messages:
            return
        message = self.messages[0]
        width = min(canvas.text_width(message), 420)
        size = width + 2 * _ICON_ROOM, canvas.text_height(message, width) + WIDE
        rect = self._rect = FRect((0, 0), size).move_to(midtop=(canvas.rect.centerx, PAD))
        canvas.halo(rect.move(0, 4), (0, 0, 0, 150))
        canvas.panel(rect, IVORY, OLD_BRASS)
        canvas.icon("info", (rect.left + _ICON_ROOM / 2, rect.centery), 20, INK)
        canvas.icon("close", (rect.right - 2.2 * GAP, rect.centery), 14, INK)
        canvas.paragraph(message, rect.inflate(-2 * _ICON_ROOM, -WIDE), BODY, INK)

    def _next(self) -> None:
        self.messages.popleft()
        self._age, self._rect = 0.0, FRect()
