"""The widgets that a player operates, by pointer or by key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from cardtable.language import say
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.inputs import ARROWS, Key, Press
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    FADED,
    GAP,
    HAIRLINE,
    HOVERED,
    INK,
    IVORY,
    MIST,
    OLD_BRASS,
    PAD,
    PANEL,
    RAISED,
    STRONG,
    Colour,
    Style,
)
from cardtable.ui.widgets import Action, Widget

T = TypeVar("T")
WELL = (12, 11, 14)


@dataclass(eq=False)
class Button(Widget):
    """With an icon and no label, its `tip` says what it does."""

    label: str
    action: Action
    icon: str = ""
    primary: bool = False
    style: Style = STRONG
    double_action: Action | None = None
    name: str = field(kw_only=True)

    interactive = True

    @staticmethod
    def width_for(canvas: Canvas, label: str, icon: str = "", style: Style = STRONG) -> float:
        return canvas.text_width(label, style) + 2 * PAD + (style.size * 1.2 + GAP if icon else 0)

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        if not self.label:
            canvas.icon(self.icon, rect.center, min(rect.size) * 0.56, ink)
            return
        icon_size = self.style.size * 1.2
        icon_room = icon_size + GAP * 0.75 if self.icon else 0
        width = min(canvas.text_width(self.label, self.style), rect.width - icon_room - 1.5 * GAP)
        left = rect.centerx - (width + icon_room) / 2
        if self.icon:
            canvas.icon(self.icon, (left + icon_size / 2, rect.centery), icon_size, ink)
        canvas.text(self.label, (left + icon_room, rect.centery), self.style, ink, width=width)

    def draw_face(self, canvas: Canvas) -> tuple[FRect, Colour]:
        """Draws the bare button, and returns where and in what colour to write on it."""
        if not self.enabled:
            canvas.panel(self.rect, PANEL, HAIRLINE, self.corner)
            return self.rect, FADED
        rect = self.rect.move(0, 1.5) if self.pressed else self.rect
        if not self.pressed:
            canvas.halo(rect.move(0, 2), (0, 0, 0, 110), blur=4, radius=self.corner)
        lit = self.hovered or self.pressed
        if self.primary:
            canvas.panel(rect, BRIGHT_BRASS if lit else BRASS, BRIGHT_BRASS, self.corner, lit=True)
            return rect, INK
        canvas.panel(rect, HOVERED if lit else RAISED, BRASS if lit else OLD_BRASS, self.corner, lit=True)
        return rect, IVORY

    def tap(self, press: Press) -> None:
        (self.double_action if self.double_action and press.clicks == 2 else self.action)()

    def key(self, key: Key) -> bool:
        if key.activates:
            self.action()
        return key.activates


@dataclass(eq=False)
class Toggle(Widget):
    """A switch at the right-hand end of its rectangle, all of which answers to a tap."""

    on: bool
    change: Callable[[bool], object]

    interactive = True

    def draw(self, canvas: Canvas) -> None:
        track = FRect(0, 0, 48, 26).move_to(midright=(self.rect.right - 4, self.rect.centery))
        canvas.panel(track, BRASS if self.on else WELL, BRASS if self.hovered else OLD_BRASS, 13)
        knob = FRect(0, 0, 20, 20).move_to(center=(track.centerx + (11 if self.on else -11), track.centery))
        canvas.panel(knob, INK if self.on else MIST, radius=10)
        word, colour = (say("On"), IVORY) if self.on else (say("Off"), MIST)
        canvas.text(word, (track.left - GAP, track.centery), STRONG, colour, "midright")

    def tap(self, press: Press) -> None:
        self.change(not self.on)

    def key(self, key: Key) -> bool:
        if key.activates:
            self.change(not self.on)
        return key.activates


@dataclass(eq=False)
class Choice(Widget, Generic[T]):
    """One of a few values, side by side. Left, Right and Space change it."""

    choices: Sequence[tuple[T, str]]
    value: T | None
    change: Callable[[T], object]
    style: Style = STRONG
    _label_widths: list[float] = field(default_factory=list, init=False)

    interactive = True

    def measure(self, canvas: Canvas) -> None:
        self._label_widths = [canvas.text_width(label, self.style) for _, label in self.choices]

    def cells(self) -> list[FRect]:
        """One for each choice, wider for longer labels."""
        inner = self.rect.inflate(-6, -6)
        weights = [width + 2 * PAD for width in self._label_widths] or [1.0] * len(self.choices)
        edges = [
            inner.left + inner.width * sum(weights[:end]) / sum(weights) for end in range(len(weights) + 1)
        ]
        return [
            FRect(edges[i], inner.top, edges[i + 1] - edges[i], inner.height) for i in range(len(weights))
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, WELL, BRASS if self.hovered else OLD_BRASS)
        for cell, (value, label) in zip(self.cells(), self.choices, strict=True):
            chosen = value == self.value
            if chosen:
                canvas.panel(cell, BRASS, radius=self.corner - 3, lit=True)
            canvas.text(label, cell.center, self.style, INK if chosen else MIST, "center", cell.width - 6)

    def tap(self, press: Press) -> None:
        index = sum(press.at[0] > cell.right for cell in self.cells()[:-1])
        self.change(self.choices[index][0])

    def key(self, key: Key) -> bool:
        values = [value for value, _ in self.choices]
        index = values.index(self.value) if self.value in values else -1
        target = index + ARROWS.get(key.code, (0, 0))[0]
        if key.activates:
            target = (index + 1) % len(values)
        if target == index or not 0 <= target < len(values):
            return False
        self.change(values[target])
        return True


@dataclass(eq=False)
class Slider(Widget):
    """A value from 0 to 1."""

    value: float
    change: Callable[[float], object]
    step: float = 0.05

    interactive = True
    follows_drag = True

    @property
    def track(self) -> FRect:
        return self.rect.inflate(-24, 6 - self.rect.height)

    def draw(self, canvas: Canvas) -> None:
        track = self.track
        x = track.left + track.width * self.value
        canvas.panel(track, WELL, OLD_BRASS, 3)
        canvas.panel(FRect(track.topleft, (x - track.left, track.height)), BRASS, radius=3)
        knob = FRect(0, 0, 20, 20).move_to(center=(x, track.centery))
        canvas.panel(knob, IVORY if self.hovered else BRIGHT_BRASS, OLD_BRASS, 10, lit=True)

    def press(self, press: Press) -> None:
        self.drag(press.at)

    def drag(self, point: Point) -> None:
        self._set((point[0] - self.track.left) / self.track.width)

    def key(self, key: Key) -> bool:
        direction = ARROWS.get(key.code, (0, 0))[0]
        self._set(self.value + direction * self.step)
        return direction != 0

    def _set(self, value: float) -> None:
        value = pygame.math.clamp(round(round(value / self.step) * self.step, 6), 0, 1)
        if value != self.value:
            self.value = value
            self.change(value)
