"""The controls either side of the hand: sorting on the left, and the moves without cards on the right."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect

from cardtable.language import say, say_in
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.geometry import CORNER_WIDTH
from cardtable.scenes.table.table import Table
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import CAPTION, MINT, TIGHT
from cardtable.ui.widgets import Widget

_HEIGHT, _SWITCH_HEIGHT = 62, 30


@dataclass(eq=False)
class CornerButton(Button):
    """Any icon goes above the label."""

    advised: bool = False

    def draw(self, canvas: Canvas) -> None:
        if self.advised:
            canvas.halo(self.rect.inflate(10, 10), (*MINT, 230), blur=8)
        rect, ink = self.draw_face(canvas)
        if self.icon:
            canvas.icon(self.icon, (rect.centerx, rect.top + 23), 28, ink)
        y = rect.bottom - 14 if self.icon else rect.centery
        canvas.text(self.label, (rect.centerx, y), CAPTION, ink, "center", rect.width - 2 * TIGHT)


def right_corner(table: Table) -> FRect:
    area = table.geometry.area
    return FRect(area.right - MARGIN - CORNER_WIDTH, area.bottom - MARGIN - _HEIGHT, CORNER_WIDTH, _HEIGHT)


def corner_controls(table: Table) -> Iterable[Widget]:
    right = right_corner(table)
    yield from _sorting(table, right.move_to(left=table.geometry.area.left + MARGIN))
    yield from _moves(table, right)


def _above(rect: FRect) -> FRect:
    return FRect(rect.left, rect.top - TIGHT - _SWITCH_HEIGHT, rect.width, _SWITCH_HEIGHT)


def _sorting(table: Table, rect: FRect) -> Iterable[Widget]:
    hands, settings = table.hands, table.preferences.settings
    icon = "sort-down" if settings.sort_descending else "sort-up"
    yield CornerButton(
        rect,
        say("Sort"),
        hands.sort,
        icon,
        double_action=hands.reverse_sort,
        name="sort",
        enabled=bool(table.hand),
    )
    yield Choice(
        _above(rect),
        (("rank", say_in("sort by", "Rank")), ("suit", say_in("sort by", "Suit"))),
        None if table.hand and hands.arranged else settings.sort_by,
        lambda sort_by: hands.sort(sort_by=sort_by),
        CAPTION,
        name="sort by",
    )


def _moves(table: Table, rect: FRect) -> Iterable[Widget]:
    gestures, fallback, advice = table.gestures, table.choosing.fallback, table.advice
    if gestures.fallback_icon:
        yield CornerButton(
            rect,
            table.wording.fallback_label(table.board.state if table.accepting else table.rules.blank()),
            gestures.fall_back,
            gestures.fallback_icon,
            primary=fallback is not None and not table.choosing.plays,
            advised=advice is not None and fallback is not None and advice.verb == fallback.verb,
            name="pick up",
            enabled=fallback is not None,
        )
    for side in gestures.side_buttons():
        rect = _above(rect)
        yield CornerButton(
            rect,
            side.label,
            side.action,
            primary=side.lit,
            advised=side.advised,
            name=side.name,
            tip=side.tip,
            enabled=side.enabled,
        )
