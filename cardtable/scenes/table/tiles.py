"""The buttons that answer a question about a move."""

from dataclasses import dataclass, field

from pygame import FRect

from cardtable.games.turn import Choice
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CLEAR,
    FADED,
    GAP,
    HAIRLINE,
    INK,
    IVORY,
    LEAD,
    MINT,
    MIST,
    OLD_BRASS,
    PANEL,
    SMALL,
    TIGHT,
)


@dataclass(eq=False)
class Tile(Button):
    choice: Choice = field(kw_only=True)
    advised: bool = False

    def draw_advice(self, canvas: Canvas) -> None:
        if self.advised:
            canvas.panel(self.rect.inflate(3, 3), CLEAR, MINT, self.corner + 1, line=3)
            token = FRect(0, 0, 18, 18).move_to(center=self.rect.inflate(-6, -6).topright)
            canvas.panel(token, MINT, INK, 9)
            canvas.icon("hint", token.center, 13, INK)


class SignTile(Tile):
    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        choice, room = self.choice, rect.width - GAP
        canvas.text(
            choice.sign or choice.label, (rect.centerx, rect.top + 33), self.style, ink, "center", room
        )
        canvas.text(choice.caption, (rect.centerx, rect.bottom - 16), SMALL, MIST, "center", room)
        self.draw_advice(canvas)


class CardTile(Tile):
    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            canvas.halo(self.rect.inflate(6, 6), (*BRASS, 220), blur=8)
        canvas.card(self.choice.card, self.rect.center, self.rect.height)
        self.draw_advice(canvas)


class PackTile(Tile):
    """One card of the whole pack. It is underlined if it has a power."""

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.move(0, 1.5) if self.pressed else self.rect
        if not self.enabled:
            canvas.panel(rect, PANEL, HAIRLINE, self.corner)
            canvas.text(self.label[:-1], rect.center, SMALL, FADED, "center")
            return
        canvas.panel(rect, BRIGHT_BRASS if self.hovered else IVORY, OLD_BRASS, self.corner)
        canvas.text(self.label, rect.center, LEAD, INK, "center", rect.width - TIGHT)
        if self.choice.caption:
            canvas.panel(FRect(rect.centerx - 9, rect.bottom - 7, 18, 3), OLD_BRASS, radius=1.5)
        self.draw_advice(canvas)
