"""The curtain between two people's turns."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect, Surface

from cardtable.scenes.scene import Scene
from cardtable.scenes.stage import Stage
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BODY, BRASS, BRIGHT_BRASS, CAPTION, GAP, LEAD, MARQUEE, MIST, PAD, STORY, WIDE
from cardtable.ui.widgets import Action, Label, Panel, Widget

_DEAF_SECONDS = 0.5
"""A click or an Enter this early was meant for the last turn."""
_RECAP_LINES = 8
_VELVET = (128, 22, 38)


class Curtain(Scene):
    def __init__(self, stage: Stage, name: str, recap: Sequence[str], lift: Action) -> None:
        super().__init__(stage)
        self.name, self.recap, self._lift = name, recap, lift
        self._age = 0.0
        self.layer.focus = "Lift"

    def build(self) -> Iterable[Widget]:
        lines = list(self.recap[-_RECAP_LINES:])
        if len(self.recap) > _RECAP_LINES:
            lines[0] = f"… {len(self.recap) - _RECAP_LINES + 1} earlier lines are in the log"
        line_height = self.canvas.line_height()
        recap_height = 22 + len(lines) * line_height + PAD if lines else 0
        inner = FRect(0, 0, 480, 26 + 70 + PAD + recap_height + 50).move_to(center=self.canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * WIDE + PAD, 2 * WIDE + PAD), border=BRASS)
        yield Label(stack.take(26, 0), "Pass the screen to", STORY, MIST, "center")
        yield Label(stack.take(70, PAD), self.name, MARQUEE, BRIGHT_BRASS, "center")
        if lines:
            yield Label(stack.take(22, 0), "SINCE YOUR LAST TURN", CAPTION, BRASS, "center")
            yield from (Label(stack.take(line_height, 0), line, BODY, align="center") for line in lines)
            stack.take(GAP)
        button = stack.take(50).inflate(-2 * WIDE - 4 * PAD, 0)
        yield Button(button, "Show my cards", self.lift, "eye", primary=True, style=LEAD, name="Lift")
        yield self.corner_button(0, "home", "Lobby (Esc)", self.back, name="Lobby")

    def lift(self) -> None:
        if self._age >= _DEAF_SECONDS:
            self.stage.pop()
            self._lift()

    def back(self) -> None:
        self.stage.home()

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("velvet", canvas.rect, lambda size: _velvet(size, canvas.rect.width))
        self.layer.draw(canvas)


def _velvet(size: tuple[int, int], units_wide: float) -> Surface:
    """Hanging folds under a spotlight, worked out small and smoothed up."""
    width, height = round(units_wide / 4), 12
    cloth = Surface((width, height)).convert()
    for x in range(width):
        for y in range(height):
            fold = abs(math.sin(x * 0.17 + math.sin(x * 0.045) * 1.3 + y * 0.012 * (x / width - 0.5) * 8))
            spot = math.exp(-(((x / width - 0.5) * 2.1) ** 2) - ((y / height - 0.4) * 1.5) ** 2)
            level = (0.4 + 0.6 * fold**0.8) * (0.3 + 0.85 * spot)
            cloth.set_at((x, y), [round(channel * level) for channel in _VELVET])
    return pygame.transform.smoothscale(cloth, size)
