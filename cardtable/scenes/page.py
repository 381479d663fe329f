"""The frame of every titled screen: a way back, a title, and a panel whose contents scroll."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.scenes.scene import MARGIN, Scene
from cardtable.ui.boxes import Stack
from cardtable.ui.theme import CONTROL, GAP, HAIRLINE, PAD, TITLE, WIDE
from cardtable.ui.widgets import Drawing, Label, Panel, Widget


class Page(Scene):
    title = ""
    widest = 820.0
    footer_height = 0.0

    def content(self, stack: Stack) -> Iterable[Widget]:
        """The widgets that scroll, in rows taken from `stack`."""
        raise NotImplementedError

    def footer(self, rect: FRect) -> Iterable[Widget]:
        """The widgets that stay at the foot of the panel."""
        return ()

    def build(self) -> Iterable[Widget]:
        screen = self.canvas.rect
        top = MARGIN + CONTROL + GAP
        width = min(self.widest, screen.width - 2 * MARGIN - PAD)
        panel = FRect(screen.centerx - width / 2, top, width, screen.bottom - top - MARGIN - GAP)
        foot = self.footer_height + PAD + GAP if self.footer_height else 0
        area = FRect(panel.left + GAP, panel.top + GAP, width - GAP - 2, panel.height - 2 * GAP - foot)
        inner = panel.inflate(-2 * WIDE, -2 * PAD)
        yield Label(FRect(panel.left + 60, MARGIN, width - 120, CONTROL), self.title, TITLE, align="center")
        yield Panel(panel)
        yield from self.layer.scroll.hold(area, list(self.content(Stack(inner.clip(area)))))
        if foot:
            line = FRect(panel.left + 1, area.bottom, width - 2, 1)
            yield Drawing(line, lambda canvas, rect: canvas.panel(rect, HAIRLINE))
        yield from self.footer(
            FRect(inner.left, inner.bottom - self.footer_height, inner.width, self.footer_height)
        )
        yield self.corner_button(0, "back", "Back (Esc)", self.back, name="Back")
