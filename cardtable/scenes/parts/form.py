"""A column of headed, labelled rows, from which the menu pages are made."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pygame import FRect

from cardtable.scenes.stage.page import Page
from cardtable.ui.boxes import Stack, centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button, Choice, Toggle
from cardtable.ui.theme import (
    BRASS,
    CONTROL,
    GAP,
    HAIRLINE,
    HEADING,
    IVORY,
    MIST,
    OLD_BRASS,
    PAD,
    PANEL,
    SMALL,
    STRONG,
    TIGHT,
    WIDE,
    Colour,
    Style,
    mix,
)
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

T = TypeVar("T")

SLIM_ROW = CONTROL - GAP
"""The height of a row whose control is a switch or a slider."""
_TOGGLE_WIDTH = 104
_NARROWEST_COLUMN = 480


class Form:
    def __init__(self, canvas: Canvas, stack: Stack) -> None:
        self.canvas, self.stack = canvas, stack
        self.widgets: list[Widget] = []

    def add(self, *widgets: Widget) -> None:
        self.widgets += widgets

    def heading(self, text: str, icon: str) -> None:
        if self.widgets:
            self.stack.y += PAD
        rect = self.stack.take(CONTROL - GAP)
        indent = 30

        def paint(canvas: Canvas, rect: FRect) -> None:
            start = indent + canvas.text_width(text, HEADING) + PAD
            canvas.icon(icon, (rect.left + 10, rect.centery), 20, BRASS)
            canvas.rule(FRect(rect.left + start, rect.centery + 1, rect.width - start, 1), OLD_BRASS)

        words = FRect(rect.left + indent, rect.top, rect.width - indent, rect.height)
        self.add(Drawing(rect, paint), Label(words, text, HEADING, BRASS))

    def note(self, text: str, style: Style = SMALL, colour: Colour = MIST) -> None:
        if not text:
            return
        rect = self.stack.take(self.canvas.text_height(text, self.stack.width, style))
        self.add(Label(rect, text, style, colour, wrap=True))

    def line(self) -> None:
        self.add(Drawing(self.stack.take(1), lambda canvas, rect: canvas.panel(rect, HAIRLINE)))

    def grid(self, count: int, across: int, height: float) -> list[FRect]:
        """`count` cells, in as many rows as they need."""
        rows = [self.stack.take(height) for _ in range(0, count, across)]
        return [cell for row in rows for cell in columns(row, [1] * across)][:count]

    def flow(self, widths: Sequence[float], height: float) -> list[FRect]:
        """Cells of these widths from left to right, on a new row whenever one is full."""
        cells: list[FRect] = []
        for width in widths:
            fits = cells and cells[-1].right + GAP + width <= self.stack.left + self.stack.width
            row = cells[-1].move_to(left=cells[-1].right + GAP) if fits else self.stack.take(height)
            cells.append(row.move_to(width=width))
        return cells

    def row(
        self, label: str, detail: str = "", width: float = 0, height: float = CONTROL, indent: float = 0
    ) -> FRect:
        """Writes a label, and returns the place beside it for a control of this size."""
        room = self.stack.width - indent - width - PAD
        label_height = self.canvas.line_height(STRONG)
        detail_height = self.canvas.text_height(detail, room, SMALL) if detail else 0
        rect = self.stack.take(max(height, label_height + detail_height))
        top = rect.centery - (label_height + detail_height) / 2
        self.add(Label(FRect(rect.left + indent, top, room, label_height), label, STRONG, IVORY))
        if detail:
            place = FRect(rect.left + indent, top + label_height, room, detail_height)
            self.add(Label(place, detail, SMALL, MIST, wrap=True))
        return FRect(0, 0, width, height).move_to(midright=rect.midright)

    def toggle(
        self, label: str, detail: str, on: bool, change: Callable[[bool], object], *, name: str
    ) -> None:
        top = self.stack.y
        switch = self.row(label, detail, _TOGGLE_WIDTH, SLIM_ROW)
        whole_row = switch.union(FRect(self.stack.left, top, 1, self.stack.y - GAP - top))
        self.add(Toggle(whole_row, on, change, name=name))

    def stepper(
        self, label: str, figure: str, less: tuple[str, Action], more: tuple[str, Action], *, name: str
    ) -> None:
        """A figure between a minus and a plus, each given as its tip and its action."""
        width = max(CONTROL, self.canvas.text_width(figure, STRONG)) + 2 * PAD
        minus, middle, plus = centred_row(
            self.row(label, width=width + 2 * CONTROL), (CONTROL, width, CONTROL), 0
        )
        self.add(
            Button(minus, "", less[1], "minus", tip=less[0], name=f"{name} down"),
            Label(middle, figure, STRONG, align="center"),
            Button(plus, "", more[1], "plus", tip=more[0], name=f"{name} up"),
        )

    @contextmanager
    def featured(self) -> Iterator[None]:
        """The rows added meanwhile stand out on a brass-edged plate."""
        outer, first = self.stack, len(self.widgets)
        self.stack = Stack(FRect(outer.left + PAD, outer.y + PAD - TIGHT, outer.width - 2 * PAD, outer.room))
        yield
        plate = outer.take(self.stack.y + TIGHT - outer.y)
        self.stack = outer
        self.widgets.insert(first, Panel(plate, mix(PANEL, BRASS, 0.14), BRASS, shadow=False))

    def choice(
        self,
        label: str,
        detail: str,
        choices: Sequence[tuple[T, str]],
        value: T | None,
        change: Callable[[T], object],
        *,
        name: str,
    ) -> None:
        words = sum(self.canvas.text_width(text, STRONG) + WIDE for _, text in choices)
        width = max(words + PAD, 200)
        if width <= self.stack.width * 0.62:
            place = self.row(label, detail, width)
        else:
            self.row(label, detail, height=0)
            place = self.stack.take(CONTROL)
        self.add(Choice(place, choices, value, change, name=name))


class FormPage(Page):
    """A page of two forms: side by side where there is room, otherwise one below the other."""

    widest = 1120.0

    def fill(self, left: Form, right: Form) -> None:
        raise NotImplementedError

    def content(self, stack: Stack) -> Iterable[Widget]:
        halves = columns(FRect(stack.left, stack.y, stack.width, stack.room), (1, 1), 2 * WIDE)
        if halves[0].width < _NARROWEST_COLUMN:
            form = Form(self.canvas, stack)
            self.fill(form, form)
            return form.widgets
        left, right = (Form(self.canvas, Stack(half)) for half in halves)
        self.fill(left, right)
        return left.widgets + right.widgets
