"""The frame of every titled screen: a way back, a title, and a panel whose contents scroll."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.language import say
from cardtable.scenes.parts.ornament import flourish
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import CONTROL, GAP, HAIRLINE, OLD_BRASS, PAD, PANEL, TITLE, WIDE
from cardtable.ui.widgets import Drawing, Label, Widget

_CORNER, _BLUR = 14, 16
_FLOURISH = 90


class Page(Scene):
    title = ""
    widest = 820.0
    header_height = footer_height = 0.0

    @property
    def inner_width(self) -> float:
        return min(self.widest, self.canvas.rect.width - 2 * MARGIN - PAD) - 2 * WIDE

    def header(self, rect: FRect) -> Iterable[Widget]:
        """The widgets that stay at the head of the panel."""
        return ()

    def content(self, stack: Stack) -> Iterable[Widget]:
        """The widgets that scroll, in rows taken from `stack`."""
        raise NotImplementedError

    def footer(self, rect: FRect) -> Iterable[Widget]:
        """The widgets that stay at the foot of the panel."""
        return ()

    def refresh(self) -> None:
        super().refresh()
        if self.stage.using_keys:
            self.layer.ensure_focus()

    def build(self) -> Iterable[Widget]:
        screen = self.canvas.rect
        top = MARGIN + CONTROL + GAP
        width = self.inner_width + 2 * WIDE
        panel = FRect(screen.centerx - width / 2, top, width, screen.bottom - top - MARGIN - GAP)
        foot = self.footer_height + PAD + GAP if self.footer_height else 0
        head = self.header_height + PAD if self.header_height else 0
        area = FRect(
            panel.left + GAP, panel.top + GAP + head, width - GAP - 2, panel.height - 2 * GAP - head - foot
        )
        inner = panel.inflate(-2 * WIDE, -2 * PAD)
        yield Drawing(panel, _draw_panel)
        yield from self._heading(FRect(panel.left + 60, MARGIN, width - 120, CONTROL))
        yield from self.header(inner.move_to(height=self.header_height))
        yield from self.layer.scroll.hold(area, list(self.content(Stack(inner.move(0, head).clip(area)))))
        if foot:
            line = FRect(panel.left + 1, area.bottom, width - 2, 1)
            yield Drawing(line, lambda canvas, rect: canvas.panel(rect, HAIRLINE))
        yield from self.footer(
            FRect(inner.left, inner.bottom - self.footer_height, inner.width, self.footer_height)
        )
        yield self.corner_button(0, "back", say("Back (Esc)"), self.back, name="back")

    def _heading(self, rect: FRect) -> Iterable[Widget]:
        yield Label(rect, self.title, TITLE, align="center")
        words = rect.move_to(width=self.canvas.text_width(self.title, TITLE) + 2 * PAD).move_to(
            center=rect.center
        )
        if words.width + 2 * _FLOURISH < rect.width:
            yield Drawing(words, lambda canvas, place: flourish(canvas, place, _FLOURISH))


def _draw_panel(canvas: Canvas, rect: FRect) -> None:
    canvas.sheet(rect, PANEL, OLD_BRASS, _CORNER, shadow=_BLUR)
