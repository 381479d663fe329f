"""The controls either side of the hand: sorting on the left, and the moves without cards on the right."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.games.turn import Button as OfferButton
from cardtable.language import say, say_in
from cardtable.scenes.stage.scene import MARGIN
from cardtable.scenes.table.geometry import CORNER_WIDTH
from cardtable.scenes.table.table import Table
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice
from cardtable.ui.theme import CAPTION, MINT, TIGHT
from cardtable.ui.widgets import Action, Widget

_HEIGHT, _SWITCH_HEIGHT, _SORT_ICON = 62, 30, 42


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


def beside_sort(table: Table) -> FRect:
    """Room for one more icon by the hand."""
    area = table.geometry.area
    corner = area.left + MARGIN + CORNER_WIDTH, area.bottom - MARGIN
    return FRect(0, 0, _SORT_ICON, _SORT_ICON).move_to(bottomright=corner)


def corner_controls(table: Table) -> Iterable[Widget]:
    right = right_corner(table)
    yield from _sorting(table, right.move_to(left=table.geometry.area.left + MARGIN))
    yield from _moves(table, right)


def _above(rect: FRect) -> FRect:
    return FRect(rect.left, rect.top - TIGHT - _SWITCH_HEIGHT, rect.width, _SWITCH_HEIGHT)


def _sorting(table: Table, rect: FRect) -> Iterable[Widget]:
    hands, settings = table.hands, table.preferences.settings
    icon = "sort-down" if settings.sort_descending else "sort-up"
    yield Button(
        FRect(0, 0, _SORT_ICON, _SORT_ICON).move_to(bottomleft=rect.bottomleft),
        "",
        hands.sort,
        icon,
        tip=say("Sort (S). Tap twice to reverse"),
        double_action=hands.reverse_sort,
        name="sort",
        enabled=bool(table.hand),
    )
    yield Choice(
        _above(rect.move_to(top=rect.bottom - _SORT_ICON)),
        (("rank", say_in("sort by", "Rank")), ("suit", say_in("sort by", "Suit"))),
        None if table.hand and hands.arranged else settings.sort_by,
        lambda sort_by: hands.sort(sort_by=sort_by),
        CAPTION,
        name="sort by",
    )


def _moves(table: Table, rect: FRect) -> Iterable[Widget]:
    choosing, advice = table.choosing, table.advice
    turn = choosing.turn

    def button(each: OfferButton, rect: FRect) -> Widget:
        enabled = bool((choosing.accepting or choosing.interrupters) and turn.behind(each.move))
        return CornerButton(
            rect,
            each.label,
            partial(table.gestures.press, each.move),
            each.icon if each.main else "",
            primary=each.main and enabled and not turn.plays,
            advised=enabled and advice is not None and advice.verb == each.move.verb,
            name=each.id,
            tip=each.tip,
            enabled=enabled,
        )

    yield from (button(each, rect) for each in turn.buttons if each.main)
    if call := turn.switch:
        rect = _above(rect)
        yield CornerButton(
            rect,
            call.word,
            choosing.switch_call,
            primary=choosing.calling,
            advised=advice is not None and advice.announced,
            name=call.id,
            tip=call.tip,
            enabled=bool(table.hand),
        )
    for each in turn.buttons:
        if not each.main:
            rect = _above(rect)
            yield button(each, rect)


def corner_keys(table: Table) -> dict[int, Action]:
    turn = table.choosing.turn
    keys: dict[int, Action] = {
        ord(each.key): partial(table.gestures.press, each.move) for each in turn.buttons if each.key
    }
    if turn.switch and turn.switch.key and table.hand:
        keys[ord(turn.switch.key)] = table.choosing.switch_call
    return keys
