"""Notices that show over any screen, one at a time, until they are tapped or have had time to be read."""

from collections import deque

from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import BODY, GAP, INK, IVORY, OLD_BRASS, PAD, TIGHT, WIDE

_SECONDS, _SECONDS_A_LETTER = 3.0, 0.05
_ICON_ROOM, _WIDEST = 40, 420


class Toasts:
    def __init__(self) -> None:
        self.messages: deque[str] = deque()
        self.dismissed = 0
        self._age = 0.0
        self.rect = FRect()

    def add(self, message: str) -> None:
        if message not in self.messages:
            self.messages.append(message)

    def dismiss_at(self, point: Point) -> bool:
        hit = bool(self.messages) and self.rect.collidepoint(point)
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

    def draw(self, canvas: Canvas, room: FRect | None) -> None:
        """At the top, or else across `room` in letters as large as one line of it holds."""
        if not self.messages:
            return
        message, style = self.messages[0], BODY
        widest = room.width - 2 * _ICON_ROOM if room else _WIDEST
        if room:
            fitting = min(room.height / 2, BODY.size * (widest - PAD) / canvas.text_width(message))
            style = BODY._replace(size=max(BODY.size, int(fitting)))
        width = min(canvas.text_width(message, style), widest)
        rect = FRect(0, 0, width + 2 * _ICON_ROOM, canvas.text_height(message, width, style) + WIDE)
        if room:
            rect = rect.move_to(width=room.width).move_to(midbottom=room.move(0, TIGHT).midbottom)
        else:
            rect.midtop = canvas.rect.centerx, PAD
        self.rect = rect
        canvas.halo(rect.move(0, 4), (0, 0, 0, 150))
        canvas.panel(rect, IVORY, OLD_BRASS)
        canvas.icon("info", (rect.left + _ICON_ROOM / 2, rect.centery), 20, INK)
        canvas.icon("close", (rect.right - 2.2 * GAP, rect.centery), 14, INK)
        canvas.paragraph(message, rect.inflate(width - rect.width, -WIDE), style, INK)

    def _next(self) -> None:
        self.messages.popleft()
        self._age, self.rect = 0.0, FRect()
