"""What a page shows while it has nothing to list."""

from pygame import FRect

from cardtable.model.card import UNSEEN
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.ornament import divider, fan
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, HEADING, MIST, PAD, WIDE
from cardtable.ui.widgets import Drawing, Label

_HEIGHT = 300


def show_empty(form: Form, title: str, text: str) -> None:
    form.stack.y += max(0, form.stack.room - _HEIGHT) / 2
    form.add(
        Drawing(form.stack.take(150, WIDE + PAD), _draw_backs),
        Label(form.stack.take(30), title, HEADING, align="center"),
        Drawing(form.stack.take(PAD).inflate(160 - form.stack.width, 0), divider),
        Label(
            form.stack.take(form.canvas.text_height(text, form.stack.width)),
            text,
            BODY,
            MIST,
            "center",
            wrap=True,
        ),
    )


def _draw_backs(canvas: Canvas, rect: FRect) -> None:
    fan(canvas, [UNSEEN] * 5, rect.center, rect.height * 0.9)
