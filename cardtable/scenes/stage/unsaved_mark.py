"""The mark that stands on every screen while something could not be saved."""

from pygame import FRect

from cardtable.language import say
from cardtable.scenes.stage.scene import MARGIN
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import CAPTION, CORAL, GAP, INK, TIGHT

_WORDS = say("Not saved")
_ICON = 13


def draw_unsaved_mark(canvas: Canvas) -> None:
    """A tab in the top margin, where it covers nothing."""
    width = canvas.text_width(_WORDS, CAPTION) + _ICON + TIGHT + 3 * GAP
    tab = FRect(canvas.rect.centerx - width / 2, 0, width, MARGIN)
    canvas.panel(tab.union(tab.move(0, -GAP)), CORAL, radius=GAP)
    left = tab.left + 1.5 * GAP
    canvas.icon("warning", (left + _ICON / 2, tab.centery - 1), _ICON, INK)
    canvas.text(_WORDS, (left + _ICON + TIGHT, tab.centery - 1), CAPTION, INK)
