"""A question that completes a move, on a panel over the piles that leaves the hand in sight."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from cardtable.model.move import Move
from cardtable.scenes.stage.dialog import CANCEL
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import CLEAR, CONTROL, INK, MINT, PAD
from cardtable.ui.widgets import Panel, Widget


class Asking(NamedTuple):
    geometry: Geometry
    move: Move
    """As far as it is known."""
    advice: Move | None
    then: Callable[[Move], None]


@dataclass(eq=False)
class Tile(Button):
    """One of a question's answers."""

    advised: bool = False

    def draw_advice(self, canvas: Canvas) -> None:
        if self.advised:
            canvas.panel(self.rect.inflate(3, 3), CLEAR, MINT, self.corner + 1, line=3)
            token = FRect(0, 0, 18, 18).move_to(center=self.rect.inflate(-6, -6).topright)
            canvas.panel(token, MINT, INK, 9)
            canvas.icon("hint", token.center, 13, INK)


class MoveQuestion(Scene):
    veil = 0.7

    def __init__(self, stage: Stage, asking: Asking) -> None:
        super().__init__(stage)
        self.move, self._then = asking.move, asking.then
        self.advice = asking.advice
        self._height_share = asking.geometry.middle.centery / asking.geometry.area.height

    def frame(self, width: float, height: float) -> tuple[Panel, Stack]:
        screen = self.canvas.rect
        inner = FRect(0, 0, width, height).move_to(
            center=(screen.centerx, screen.height * self._height_share)
        )
        inner.clamp_ip(screen.inflate(0, -2 * (MARGIN + PAD)))
        return Panel(inner.inflate(2 * PAD, 2 * PAD)), Stack(inner)

    def cancel_button(self, stack: Stack) -> Widget:
        return Button(
            stack.take(CONTROL).inflate(130 - stack.width, 0), CANCEL.label, self.back, name=CANCEL.name
        )

    def answer(self, move: Move) -> None:
        self.stage.pop()
        self._then(move)
