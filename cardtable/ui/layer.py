"""One screen's widgets: routes the pointer and the keys to them, and keeps the focus."""

import math
from collections.abc import Iterable

import pygame
from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import (
    ARROWS,
    DRAG_DISTANCE,
    Cancelled,
    Composing,
    Input,
    Key,
    Motion,
    Press,
    Release,
    Typed,
    Wheel,
)
from cardtable.ui.pill import Pill
from cardtable.ui.scroll import Scroll
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import GAP, INK, IVORY, SMALL
from cardtable.ui.widgets import Widget

_SCROLL_STEP = 56


class Layer:
    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.scroll = Scroll()
        self.focus = ""
        """The name of the widget that takes the keys."""
        self.shows_focus = False
        self._pointer: Point = (-1, -1)
        self._press: Press | None = None
        self._pressed: Widget | None = None
        self._scrolling = False

    @property
    def focused(self) -> Widget | None:
        return self.find(self.focus)

    @property
    def typing_in(self) -> TextField | None:
        return focused if isinstance(focused := self.focused, TextField) else None

    def find(self, name: str) -> Widget | None:
        return next((widget for widget in self._usable() if name and widget.name == name), None)

    def replace(self, widgets: Iterable[Widget]) -> None:
        earlier, self.widgets = self.typing_in, list(widgets)
        if earlier and (field := self.typing_in):
            field.succeed(earlier)
        if self._pressed:
            self._pressed = self.find(self._pressed.name)

    def ensure_focus(self) -> None:
        if self.focused is None:
            self._step_focus(1)

    def forget_pointer(self) -> None:
        self._pointer, self._press, self._pressed = (-1, -1), None, None

    def handle(self, event: Input) -> bool:
        """True if a widget used the event."""
        match event:
            case Press():
                return self._go_down(event)
            case Motion(at):
                return self._move(at)
            case Release(at):
                return self._come_up(at)
            case Cancelled():
                self.forget_pointer()
            case Composing(text) if field := self.typing_in:
                field.composing = text
            case Wheel(notches):
                self.scroll.move_by(-notches * _SCROLL_STEP)
            case Typed(text) if self.focused:
                self.focused.type(text)
            case Key():
                return self._key(event)
        return False

    def draw(self, canvas: Canvas) -> None:
        hovered, focused = self._at(self._pointer), self.focused
        for widget in self.widgets:
            widget.hovered = widget is hovered
            widget.pressed = widget is hovered is self._pressed
            widget.focused = widget is focused
            if widget.clip is None:
                self._draw_widget(canvas, widget)
            elif widget.clip.colliderect(widget.rect):
                with canvas.clipped(widget.clip):
                    self._draw_widget(canvas, widget)
        named = focused if self.shows_focus and focused else hovered
        if named and named.tip:
            _draw_tip(canvas, named)

    def _draw_widget(self, canvas: Canvas, widget: Widget) -> None:
        widget.draw(canvas)
        if widget.focused and self.shows_focus:
            widget.draw_focus(canvas)

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.interactive and widget.enabled]

    def _at(self, point: Point) -> Widget | None:
        return next((widget for widget in reversed(self._usable()) if widget.contains(point)), None)

    def _go_down(self, press: Press) -> bool:
        self._pointer, self._press, self._scrolling = press.at, press, False
        widget = self._pressed = self._at(press.at)
        if (widget and widget.takes_text) or (self.focused and self.focused.takes_text):
            self.focus = widget.name if widget and widget.takes_text else ""
        if widget:
            widget.press(press)
        return widget is not None

    def _move(self, point: Point) -> bool:
        last, self._pointer = self._pointer, point
        if self._pressed and self._pressed.follows_drag:
            self._pressed.drag(point)
        elif self._press and self.scroll.travel and self.scroll.area.collidepoint(self._press.at):
            self._scrolling |= math.dist(point, self._press.at) > DRAG_DISTANCE
            if self._scrolling:
                self._pressed = None
                self.scroll.move_by(last[1] - point[1])
        return self._pressed is not None

    def _come_up(self, point: Point) -> bool:
        press, widget = self._press, self._pressed
        self._press = self._pressed = None
        if press and widget and widget.contains(point):
            widget.tap(press)
        return widget is not None

    def _key(self, key: Key) -> bool:
        if self.focused and self.focused.key(key):
            return True
        page = self.scroll.area.height - _SCROLL_STEP
        jumps = {
            pygame.K_PAGEUP: -page,
            pygame.K_PAGEDOWN: page,
            pygame.K_HOME: -math.inf,
            pygame.K_END: math.inf,
        }
        if key.code in jumps and self.scroll.travel:
            self.scroll.move_by(jumps[key.code])
        elif key.code == pygame.K_TAB:
            self._step_focus(-1 if key.shift else 1)
        elif key.code in ARROWS:
            self._steer(ARROWS[key.code])
        else:
            return False
        return True

    def _stops(self) -> list[Widget]:
        return [widget for widget in self._usable() if widget is not self.scroll]

    def _step_focus(self, step: int) -> None:
        stops, focused = self._stops(), self.focused
        start = stops.index(focused) if focused in stops else min(0, -step)
        self._focus_on(stops[(start + step) % len(stops)])

    def _steer(self, direction: tuple[int, int]) -> None:
        """Moves the focus to the nearest widget that way. Where only text lies that way, scrolls instead."""
        stops, focused, scroll = self._stops(), self.focused, self.scroll
        ahead = [
            each for each in stops if focused and _distance(focused.rect, each.rect, direction) < math.inf
        ]
        in_page = ahead if focused and focused.clip else stops
        if scroll.can_move(direction[1]) and not any(widget.clip for widget in in_page):
            scroll.move_by(direction[1] * _SCROLL_STEP)
        elif focused is None:
            self._step_focus(1)
        elif ahead:
            # A scrolled-away widget may lie behind a fixed one, so stay in the same column while possible.
            self._focus_on(
                min(ahead, key=lambda w: (w.clip != focused.clip, _distance(focused.rect, w.rect, direction)))
            )

    def _focus_on(self, widget: Widget) -> None:
        self.focus = widget.name
        self.scroll.reveal(widget)


def _distance(start: FRect, end: FRect, direction: tuple[int, int]) -> float:
    """How far `end` lies in `direction`, counting a step to the side as much worse."""
    gap_x = max(end.left - start.right, start.left - end.right)
    gap_y = max(end.top - start.bottom, start.top - end.bottom)
    ahead = (end.centerx - start.centerx) * direction[0] + (end.centery - start.centery) * direction[1]
    along, across = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
    if ahead <= 0 or along < -1:
        return math.inf
    return along + (8 if direction[0] else 0.2) * max(0, across) + math.dist(start.center, end.center) / 100


def _draw_tip(canvas: Canvas, widget: Widget) -> None:
    below = widget.rect.centery < canvas.rect.centery
    reach = widget.rect.height / 2 + 2.5 * GAP
    centre = widget.rect.centerx, widget.rect.centery + (reach if below else -reach)
    Pill(widget.tip, style=SMALL, fill=IVORY, ink=INK).draw(canvas, centre)
