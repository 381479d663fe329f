"""The controls either side of the hand: sorting on the left, picking up or drawing on the right."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect

from cardtable.scenes.scene import MARGIN
from cardtable.scenes.table.geometry import CORNER_WIDTH
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import CAPTION, MINT, TIGHT
from cardtable.ui.widgets import Widget

_HEIGHT, _SWITCH_HEIGHT = 62, 30


@dataclass(eq=False)
class IconTile(Button):
    """A large icon above its label."""

    advised: bool = False

    def draw(self, canvas: Canvas) -> None:
        if self.advised:
            canvas.halo(self.rect.inflate(10, 10), (*MINT, 230), blur=8)
        rect, ink = self.draw_face(canvas)
        canvas.icon(self.icon, (rect.centerx, rect.top + 23), 28, ink)
        canvas.text(
            self.label, (rect.centerx, rect.bottom - 14), CAPTION, ink, "center", rect.width - 2 * TIGHT
        )


def corner_controls(table: AnyTable) -> Iterable[Widget]:
    area, settings = table.geometry.area, table.preferences.settings
    left = FRect(area.left + MARGIN, area.bottom - MARGIN - _HEIGHT, CORNER_WIDTH, _HEIGHT)
    icon = "sort-down" if settings.sort_descending else "sort-up"
    yield IconTile(left, "Sort", table.sort, icon, double_action=table.reverse_sort, enabled=bool(table.hand))
    yield Choice(
        FRect(left.left, left.top - TIGHT - _SWITCH_HEIGHT, CORNER_WIDTH, _SWITCH_HEIGHT),
        (("rank", "Rank"), ("suit", "Suit")),
        settings.sort_by,
        lambda sort_by: table.sort(sort_by=sort_by),
        CAPTION,
        name="Sort by",
    )
    if table.fallback_icon:
        yield IconTile(
            left.move_to(right=area.right - MARGIN),
            table.wording.fallback_label(table.state if table.accepting else table.rules.blank()),
            table.fall_back,
            table.fallback_icon,
            primary=table.fallback is not None and not table.can_play,
            advised=table.advice is not None and table.advice == table.fallback,
            name="Pick up",
            enabled=table.fallback is not None,
        )
