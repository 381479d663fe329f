"""A small form over the screen that it belongs to."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.language import say
from cardtable.scenes.parts.form import Form
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.ui.boxes import Stack
from cardtable.ui.controls import Button
from cardtable.ui.inputs import Input, Press
from cardtable.ui.theme import CONTROL, GAP, HEADING, PAD, WIDE
from cardtable.ui.widgets import Label, Panel, Widget


class Popover(Scene):
    """Its cross, Esc and a tap outside it all close it."""

    veil = 0.42
    title = ""
    width = 520.0
    _panel = FRect()

    def fill(self, form: Form) -> None:
        raise NotImplementedError

    def build(self) -> Iterable[Widget]:
        screen = self.canvas.rect
        form = Form(self.canvas, Stack(FRect(screen.centerx - self.width / 2, 0, self.width, 0)))
        self.fill(form)
        head = PAD + CONTROL
        height = min(head + GAP + form.stack.y + PAD, screen.height - 2 * MARGIN)
        panel = self._panel = FRect(0, 0, self.width + 2 * WIDE, height).move_to(center=screen.center)
        area = FRect(panel.left + GAP, panel.top + head, panel.width - GAP - 2, height - head - GAP)
        for widget in form.widgets:
            widget.rect = widget.rect.move(0, area.top + GAP)
        cross = FRect(panel.right - WIDE - 32, panel.top + PAD, 32, 32)
        yield Panel(panel)
        yield Label(
            FRect(form.stack.left, cross.top, self.width - CONTROL, cross.height), self.title, HEADING
        )
        yield from self.layer.scroll.hold(area, form.widgets)
        yield Button(cross, "", self.back, "close", tip=say("Close (Esc)"), name="close")

    def refresh(self) -> None:
        super().refresh()
        self.layer.ensure_focus()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and not self._panel.collidepoint(event.at):
            speaker = self.layer.widgets[-1]
            if not speaker.contains(event.at):
                self.back()
                return
        super().handle(event)
