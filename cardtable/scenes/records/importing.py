"""The wait while an older version's finished games are brought into the database."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.language import say
from cardtable.scenes.parts.figures import whole
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.upgrade import Upgrade
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, BRASS, GAP, HAIRLINE, HEADING, MIST, PAD, SMALL, WIDE
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

_WIDTH, _BAR = 480, 10
_SECONDS_A_FRAME = 0.08


class ImportScene(Scene):
    veil = 0.42

    def __init__(self, stage: Stage, old: Upgrade) -> None:
        super().__init__(stage)
        self.old = old

    def build(self) -> Iterable[Widget]:
        text = say(
            "This happens once, and your old files stay as they are. If you quit, it goes on next time."
        )
        text_height = self.canvas.text_height(text, _WIDTH)
        height = 30 + GAP + text_height + PAD + _BAR + GAP + WIDE
        inner = FRect(0, 0, _WIDTH, height).move_to(center=self.canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * WIDE, 2 * WIDE))
        yield Label(stack.take(30), say("Bringing your games over"), HEADING, align="center")
        yield Label(stack.take(text_height, PAD), text, BODY, MIST, "center", wrap=True)
        yield Drawing(stack.take(_BAR), self._draw_bar)
        count = say("Files read: {done} of {total}", done=whole(self.old.done), total=whole(self.old.total))
        yield Label(stack.take(WIDE), count, SMALL, MIST, "center")

    def update(self, seconds: float) -> bool:
        if self.old.work(_SECONDS_A_FRAME):
            self.refresh()
        else:
            self.stage.pop()
        return True

    def back(self) -> None:
        """There is no way back: statistics that lacked some games would look as if they had been lost."""

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, HAIRLINE, radius=_BAR / 2)
        filled = max(_BAR, round(rect.width * self.old.done / self.old.total))
        canvas.panel(rect.move_to(width=filled), BRASS, radius=_BAR / 2)
