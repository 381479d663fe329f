"""A few words on a rounded tag: counts, badges, tips and shouts."""

from dataclasses import dataclass

from pygame import FRect

from cardtable.ui.canvas import Anchor, Canvas, Point
from cardtable.ui.theme import CAPTION, GLASS, IVORY, RIM, Colour, Style


@dataclass(frozen=True)
class Pill:
    text: str
    icon: str = ""
    style: Style = CAPTION
    fill: Colour = GLASS
    ink: Colour = IVORY
    border: Colour | None = None

    def size(self, canvas: Canvas) -> tuple[float, float]:
        height = canvas.line_height(self.style) + self.style.size * 0.4
        icon_room = self.style.size * 1.4 if self.icon else 0
        return canvas.text_width(self.text, self.style) + icon_room + height * 0.8, height

    def draw(self, canvas: Canvas, at: Point, anchor: Anchor = "center") -> FRect:
        """Draws the tag, nudged to stay on the screen, and returns where it went."""
        rect = FRect((0, 0), self.size(canvas)).move_to(**{anchor: at}).clamp(canvas.rect.inflate(-RIM, 0))
        canvas.panel(rect, self.fill, self.border, rect.height / 2)
        inset = rect.height * 0.4
        if self.icon:
            size = self.style.size * 1.1
            canvas.icon(self.icon, (rect.left + inset + size / 2, rect.centery), size, self.ink)
        canvas.text(self.text, (rect.right - inset, rect.centery), self.style, self.ink, "midright")
        return rect
