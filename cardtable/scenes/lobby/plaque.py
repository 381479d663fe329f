"""The lobby's ways to the club's pastimes, and the chip on a tile that shows how far the player has come."""

from dataclasses import dataclass, field

from pygame import FRect

from cardtable.language import say
from cardtable.model.club import Progress
from cardtable.model.regulars import REGULARS
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, CAPTION, GAP, INK, MIST, SMALL, TIGHT, WINE, Style, mix

_NOTE = Style(SMALL.font, 13)
_LONG_NAME = Style(CAPTION.font, 13)
_CHIP_HEIGHT = 32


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
class ProgressChip(Button):
    """The face of the next regular to beat, and how many have been."""

    progress: Progress = field(kw_only=True)

    corner = _CHIP_HEIGHT / 2

    @staticmethod
    def size_for(canvas: Canvas, progress: Progress) -> tuple[float, float]:
        return _CHIP_HEIGHT + canvas.text_width(fraction(progress), CAPTION) + 2 * GAP, _CHIP_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        rect, _ = self.draw_face(canvas)
        face, following = rect.move_to(width=rect.height), self.progress.next
        if following:
            draw_portrait(following.id, canvas, face)
        else:
            canvas.icon("trophy", face.move(TIGHT, 0).center, 18, BRIGHT_BRASS)
        canvas.text(fraction(self.progress), (face.right + 5, rect.centery), CAPTION, BRIGHT_BRASS)


def fraction(progress: Progress) -> str:
    return say("{beaten} of {all}", beaten=len(progress.wins), all=len(REGULARS))
