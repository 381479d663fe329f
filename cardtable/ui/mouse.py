"""Turns mouse events into inputs in which every `Press` ends in a `Release` or is `Cancelled`."""

from collections.abc import Callable, Iterator

import pygame

from cardtable.ui.canvas import Point
from cardtable.ui.inputs import Cancelled, Input, Motion, Press, Release, Wheel

_LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)


class Mouse:
    def __init__(self, units: Callable[[Point], Point]) -> None:
        self._units = units
        self._down = False
        self._awaiting_release = False
        """A gesture was cancelled while SDL had the button down."""
        self._release_missed = False
        """The button came up out of SDL's sight, so SDL will leave out the next press."""

    def translate(self, event: pygame.Event) -> Iterator[Input]:
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type in _LEAVING:
            self._awaiting_release |= self._down
            yield from self._cancel()
        elif event.type == pygame.MOUSEMOTION:
            if not getattr(event, "buttons", [True])[0]:
                yield from self._cancel()
            yield Motion(self._units(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and left:
            yield from self._cancel()
            yield self._press(event.pos, getattr(event, "clicks", 1))
        elif event.type == pygame.MOUSEBUTTONUP and left:
            if self._release_missed:
                yield self._press(event.pos)
            if self._down:
                yield Release(self._units(event.pos))
            self._down = self._awaiting_release = False
        elif event.type == pygame.MOUSEWHEEL:
            yield Wheel(event.precise_y)

    def watch(self) -> Iterator[Input]:
        """After a cancelled gesture, asks the desktop about the button, so that the next click counts."""
        if not (self._awaiting_release and pygame.mouse.get_pressed()[0]):
            return
        if not pygame.mouse.get_pressed(desktop=True)[0]:
            self._release_missed |= not pygame.event.peek(pygame.MOUSEBUTTONUP)
        elif self._release_missed and pygame.mouse.get_focused() and pygame.key.get_focused():
            yield self._press(pygame.mouse.get_pos())

    def _press(self, position: Point, clicks: int = 1) -> Press:
        self._down, self._awaiting_release, self._release_missed = True, False, False
        return Press(self._units(position), clicks, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

    def _cancel(self) -> Iterator[Input]:
        if self._down:
            self._down = False
            yield Cancelled()
