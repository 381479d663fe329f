"""A short line of text that the player edits, by pointer or by key."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame import FRect

from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import WELL
from cardtable.ui.inputs import ARROWS, Key, Press
from cardtable.ui.line_editor import LineEditor
from cardtable.ui.theme import BODY, BRASS, FADED, GAP, IVORY, MIST, OLD_BRASS
from cardtable.ui.widgets import Action, Widget

_SELECTED = (96, 76, 34)
_PENCIL_ROOM = 26
_ERASING = {pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}


@dataclass(eq=False)
class TextField(Widget):
    text: str
    change: Callable[[str], object]
    placeholder: str = ""
    longest: int = 16
    overflow: Action = lambda: None
    """Called when more is typed than `longest` allows."""

    interactive = True
    takes_text = True
    follows_drag = True

    def __post_init__(self) -> None:
        self.editor = LineEditor(self.text, self.longest)
        self.editor.move(len(self.text))
        self.composing = ""
        """What an input method has so far, which is shown at the caret but is not yet text."""
        self._scrolled = 0.0
        self._edges: dict[int, float] = {}
        """How far along the text each of the caret's stops was last drawn."""

    def succeed(self, earlier: "TextField") -> None:
        """Carries on from the field that stood here before the screen was built again."""
        if earlier.text == self.text:
            self.editor, self.composing = earlier.editor, earlier.composing
            self._scrolled, self._edges = earlier._scrolled, earlier._edges

    @property
    def _room(self) -> FRect:
        rect = self.rect
        return FRect(rect.left + 1.5 * GAP, rect.top, rect.width - 2 * GAP - _PENCIL_ROOM, rect.height)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, WELL, BRASS if self.hovered or self.focused else OLD_BRASS)
        canvas.icon("pencil", (self.rect.right - 16, self.rect.centery), 14, FADED)
        room = self._room
        self._edges = {stop: canvas.text_width(self.text[:stop]) for stop in self.editor.stops()}
        if not self.focused:
            self._scrolled, self.composing = 0, ""
            colour = IVORY if self.text else MIST
            canvas.text(self.text or self.placeholder, room.midleft, BODY, colour, width=room.width)
            return
        if not (self.text or self.composing):
            canvas.text(self.placeholder, room.midleft, BODY, FADED, width=room.width)
        with canvas.clipped(room.inflate(4, 0)):
            self._draw_editing(canvas, room)

    def _draw_editing(self, canvas: Canvas, room: FRect) -> None:
        editor = self.editor
        head, tail = self.text[: editor.caret] + self.composing, self.text[editor.caret :]
        caret, whole = canvas.text_width(head), canvas.text_width(head + tail)
        self._scrolled = max(0, caret - room.width, min(self._scrolled, caret, whole - room.width))
        left, top = room.left - self._scrolled, room.centery - 11
        start, end = (canvas.text_width(self.text[:index]) for index in editor.span)
        if self.composing:
            begun = canvas.text_width(self.text[: editor.caret])
            canvas.rule(FRect(left + begun, top + 21, caret - begun, 1), IVORY)
        elif end > start:
            canvas.rule(FRect(left + start, top, end - start, 22), _SELECTED)
        canvas.text(head + tail, (left, room.centery), BODY, IVORY)
        canvas.rule(FRect(left + caret, top + 1, 1.5, 20), BRASS)

    def press(self, press: Press) -> None:
        self.editor.move(self._stop_at(press.at), selecting=press.shift)
        if press.clicks == 2:
            self.editor.select_word()
        elif press.clicks > 2:
            self.editor.select_all()

    def drag(self, point: Point) -> None:
        self.editor.move(self._stop_at(point), selecting=True)

    def _stop_at(self, point: Point) -> int:
        along = point[0] - self._room.left + self._scrolled
        return min(self._edges, key=lambda stop: abs(self._edges[stop] - along), default=len(self.text))

    def key(self, key: Key) -> bool:
        editor = self.editor
        if self.composing or self._use_clipboard(key):
            return True
        if key.code in _ERASING:
            if not editor.selected:
                editor.move(editor.next_stop(_ERASING[key.code], by_word=key.control), selecting=True)
            self.type("")
        elif key.code in (pygame.K_LEFT, pygame.K_RIGHT):
            return self._step(key)
        elif key.code in (pygame.K_HOME, pygame.K_END):
            editor.move(0 if key.code == pygame.K_HOME else len(self.text), selecting=key.shift)
        elif key.code == pygame.K_a and key.control:
            editor.select_all()
        else:
            # A letter arrives as text too, and must not also act as a shortcut.
            return pygame.K_SPACE <= key.code <= pygame.K_z
        return True

    def _step(self, key: Key) -> bool:
        """False at either end of the text, where a bare arrow moves on to the next widget."""
        editor, direction = self.editor, ARROWS[key.code][0]
        was = editor.span
        if editor.selected and not (key.shift or key.control):
            editor.move(was[direction > 0])
        else:
            editor.move(editor.next_stop(direction, by_word=key.control), selecting=key.shift)
        return key.shift or key.control or editor.span != was

    def _use_clipboard(self, key: Key) -> bool:
        selected = self.editor.selected
        cuts = (key.control and key.code == pygame.K_x) or (key.shift and key.code == pygame.K_DELETE)
        copies = key.control and key.code in (pygame.K_c, pygame.K_INSERT)
        pastes = (key.control and key.code == pygame.K_v) or (key.shift and key.code == pygame.K_INSERT)
        # Another program may be holding the clipboard, or have left something there that is not text.
        with suppress(pygame.error, UnicodeError):
            if selected and (cuts or copies):
                pygame.scrap.put_text(selected)
                if cuts:
                    self.type("")
            elif pastes and (pasted := pygame.scrap.get_text().strip()):
                self.type(pasted)
        return cuts or copies or pastes

    def type(self, text: str) -> None:
        self.composing = ""
        if not self.editor.replace_selection(text):
            self.overflow()
        if self.editor.text != self.text:
            self.text = self.editor.text
            self.change(self.text)
