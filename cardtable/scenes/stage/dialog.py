"""A question over the screen, answered with one of a few buttons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
from cardtable.ui.controls import Button
from cardtable.ui.theme import BODY, CONTROL, GAP, HEADING, MIST, PAD, WIDE
from cardtable.ui.widgets import Action, Label, Panel, Widget

_STACKED_WIDTH, _USUAL_WIDTH = 280, 400
_WIDEST_LINE = 560
"""The dialog widens up to this, rather than leave a word or two on a second line."""


@dataclass(frozen=True)
class Answer:
    label: str
    action: Action = lambda: None
    """In a dialog, it runs once the dialog has closed."""
    icon: str = ""
    name: str = field(kw_only=True)
    """Its button's id."""

    def button(self, rect: FRect, *, primary: bool) -> Button:
        return Button(rect, self.label, self.action, self.icon, primary, name=self.name)


CANCEL = Answer(say("Cancel"), name="cancel")


class Dialog(Scene):
    """The first answer is the one that Enter gives. Esc closes the dialog and does nothing."""

    veil = 0.42

    def __init__(
        self, stage: Stage, title: str, text: str, answers: Sequence[Answer], *, stacked: bool = False
    ) -> None:
        super().__init__(stage)
        self.title, self.text, self.answers, self.stacked = title, text, answers, stacked
        self.layer.focus = answers[0].name

    def build(self) -> Iterable[Widget]:
        canvas = self.canvas
        widths = [Button.width_for(canvas, answer.label, answer.icon) + GAP for answer in self.answers]
        one_line = max(canvas.text_width(self.text), canvas.text_width(self.title, HEADING)) + GAP
        text_width = max(_USUAL_WIDTH, one_line) if one_line <= _WIDEST_LINE else _USUAL_WIDTH
        in_a_row = sum(widths) + GAP * len(widths)
        stacked = self.stacked or in_a_row > canvas.rect.width - 4 * WIDE
        least = (
            (_STACKED_WIDTH, *widths) if self.stacked else (text_width, *(widths if stacked else [in_a_row]))
        )
        width = max(*least, canvas.text_width(self.title, HEADING))
        text_height = canvas.text_height(self.text, width) if self.text else 0
        rows = len(self.answers) if stacked else 1
        height = 30 + GAP + text_height + PAD + rows * (CONTROL + GAP) - GAP
        inner = FRect(0, 0, width, height).move_to(center=canvas.rect.center)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * WIDE, 2 * WIDE))
        yield Label(stack.take(30), self.title, HEADING, align="center")
        yield Label(stack.take(text_height, PAD), self.text, BODY, MIST, "center", wrap=True)
        cells = (
            [stack.take(CONTROL) for _ in range(rows)] if stacked else columns(stack.take(CONTROL), widths)
        )
        for cell, answer in zip(cells, self.answers, strict=True):
            closing = replace(answer, action=partial(self.answer, answer))
            yield closing.button(cell, primary=answer is self.answers[0])

    def answer(self, answer: Answer) -> None:
        self.stage.pop()
        answer.action()
