"""What the parts of the set-up screen have in common, and the buttons that turn to them."""

from dataclasses import dataclass, field

from cardtable.scenes.parts.form import Form
from cardtable.scenes.setup.draft import Draft
from cardtable.scenes.stage.scene import Scene
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BRASS, GAP, HAIRLINE, IVORY, MIST, OLD_BRASS, PAD, PANEL, SMALL, STRONG, mix


class Tab:
    id = title = icon = ""

    def __init__(self, scene: Scene, draft: Draft) -> None:
        self.stage, self.layer, self.draft = scene.stage, scene.layer, draft

    def summary(self) -> str:
        """What is chosen here, for those who never open the tab."""
        raise NotImplementedError

    def fill(self, form: Form) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class TabButton(Button):
    summary: str = field(kw_only=True)
    chosen: bool = field(kw_only=True)

    @staticmethod
    def height_for(canvas: Canvas) -> float:
        return canvas.line_height(STRONG) + canvas.line_height(SMALL) + 1.5 * GAP

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        if self.chosen:
            canvas.panel(rect, mix(PANEL, BRASS, 0.2), BRASS, line=1.5, lit=True)
            x, y = rect.midbottom
            canvas.curve([(x - 7, y - 1), (x + 7, y - 1), (x, y + 6)], BRASS, 0.5, fill=BRASS)
        else:
            canvas.panel(
                rect,
                mix(PANEL, IVORY, 0.09 if self.hovered else 0.04),
                OLD_BRASS if self.hovered else HAIRLINE,
            )
        left = rect.left + 3 * PAD
        room, middle = rect.right - left - GAP, rect.top + 0.75 * GAP + canvas.line_height(STRONG)
        canvas.icon(self.icon, (rect.left + 1.6 * PAD, rect.centery), 24, BRASS if self.chosen else MIST)
        canvas.text(self.label, (left, middle), STRONG, IVORY, "bottomleft", room)
        canvas.text(self.summary, (left, middle), SMALL, BRASS if self.chosen else MIST, "topleft", room)
