"""The lobby's ways to the club's pastimes, and the chip on a tile that shows the player's rating."""

from dataclasses import dataclass, field

from pygame import FRect

from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, CAPTION, GAP, INK, MIST, SMALL, TIGHT, WINE, Style, mix

_NOTE = Style(SMALL.font, 13)
_LONG_NAME = Style(CAPTION.font, 13)
_CHIP_HEIGHT = 28


@dataclass(eq=False)
class Plaque(Button):
    """A picture or an icon, a name, and a quiet note of how things stand."""

    note: str = field(kw_only=True)
    portrait: str = field(default="", kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        side = rect.height - 3 * TIGHT
        disc = FRect(rect.left + 1.5 * TIGHT, rect.centery - side / 2, side, side)
        if self.portrait:
            draw_portrait(self.portrait, canvas, disc)
        else:
            canvas.panel(disc, mix(WINE, INK, 0.2), BRASS, side / 2, line=1.5, lit=True)
            canvas.icon(self.icon, disc.center, side * 0.54, BRIGHT_BRASS)
        left = disc.right + GAP - 1
        width = rect.right - left - TIGHT
        style = self.style if canvas.text_width(self.label, self.style) <= width else _LONG_NAME
        canvas.text(self.label, (left, rect.centery + 2), style, ink, "bottomleft", width)
        canvas.text(self.note, (left, rect.centery + 1), _NOTE, MIST, "topleft", width)


@dataclass(eq=False)
class RatingChip(Button):
    corner = _CHIP_HEIGHT / 2

    @staticmethod
    def size_for(canvas: Canvas, rating: str) -> tuple[float, float]:
        return _CHIP_HEIGHT + canvas.text_width(rating, CAPTION) + GAP + TIGHT, _CHIP_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        rect, _ = self.draw_face(canvas)
        canvas.icon("chart", (rect.left + _CHIP_HEIGHT / 2 + 2, rect.centery), 15, BRASS)
        canvas.text(self.label, (rect.left + _CHIP_HEIGHT + 1, rect.centery), CAPTION, BRIGHT_BRASS)
