"""The line in the middle of the table that says what is asked, and the buttons that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from pygame import FRect

from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CORAL,
    GAP,
    GLASS,
    HAIRLINE,
    IVORY,
    LEAD,
    MINT,
    MIST,
    PAD,
    PANEL,
    WINE,
    Style,
)
from cardtable.ui.widgets import Widget

_ICON_ROOM = 28
_NARROWEST_BUTTON = 110


class Tone(Enum):
    """The fill, the border and the colour of the lead-in."""

    QUIET = (GLASS, HAIRLINE, MIST)
    ASKING = (PANEL, BRASS, BRIGHT_BRASS)
    REFUSING = (WINE, CORAL, IVORY)
    ADVISING = (PANEL, MINT, MINT)
    CORRECTING = (PANEL, CORAL, CORAL)


class Prompt(NamedTuple):
    lead: str
    text: str = ""
    tone: Tone = Tone.QUIET
    icon: str = ""
    style: Style = BODY


@dataclass(eq=False)
class PromptBar(Widget):
    prompt: Prompt
    words_width: float
    lead_style: Style
    radius: float

    @staticmethod
    def lead_room(canvas: Canvas, prompt: Prompt, style: Style) -> float:
        lead = canvas.text_width(prompt.lead, style) + (1.5 * GAP if prompt.text else 0) if prompt.lead else 0
        return lead + (_ICON_ROOM if prompt.icon else 0)

    def draw(self, canvas: Canvas) -> None:
        prompt, rect = self.prompt, self.rect
        fill, border, accent = prompt.tone.value
        canvas.panel(rect, fill, border, self.radius, line=1 if prompt.tone is Tone.QUIET else 1.5)
        inner = rect.inflate(self.words_width - rect.width - 2 * PAD, 0)
        if prompt.icon:
            canvas.icon(prompt.icon, (inner.left + 10, inner.centery), 20, accent)
        if prompt.lead:
            indent = _ICON_ROOM if prompt.icon else 0
            canvas.text(
                prompt.lead,
                (inner.left + indent, inner.centery),
                self.lead_style,
                accent,
                width=inner.width - indent,
            )
        if prompt.text:
            width = inner.width - self.lead_room(canvas, prompt, self.lead_style)
            height = canvas.text_height(prompt.text, width, prompt.style)
            canvas.paragraph(
                prompt.text,
                FRect(inner.right - width, inner.centery - height / 2, width, height),
                prompt.style,
            )


def _even_lines(canvas: Canvas, prompt: Prompt, width: float) -> tuple[str, ...]:
    """As few lines as `width` allows, with no last word left on its own."""
    lines = canvas.wrap(prompt.text, width, prompt.style)
    narrower = (canvas.wrap(prompt.text, width * share, prompt.style) for share in (0.6, 0.7, 0.8, 0.9))
    return next((even for even in narrower if len(even) == len(lines)), lines)


def action_row(canvas: Canvas, geometry: Geometry, actions: Sequence[Answer]) -> tuple[FRect, list[Button]]:
    """The room that the buttons leave. The first is at the row's end, so that no wording moves it."""
    row = geometry.prompt.copy()
    buttons = []
    for action in actions:
        width = max(_NARROWEST_BUTTON, Button.width_for(canvas, action.label, action.icon))
        buttons.append(action.button(row.move_to(width=width, right=row.right), primary=action is actions[0]))
        row.width -= width + GAP
    return row, buttons


def prompt_row(
    canvas: Canvas, geometry: Geometry, prompt: Prompt, actions: Sequence[Answer]
) -> Iterable[Widget]:
    row, buttons = action_row(canvas, geometry, actions)
    prompt, lead_style = prompt._replace(style=geometry.lettered(prompt.style)), geometry.lettered(LEAD)
    fixed = PromptBar.lead_room(canvas, prompt, lead_style) + 2 * PAD
    lines = _even_lines(canvas, prompt, max(PAD, row.width - fixed))
    words_width = min(row.width, fixed + max(canvas.text_width(line, prompt.style) for line in lines) + 1)
    bar = row if actions else row.inflate(words_width - row.width, 0)
    # A third line or more goes upwards, away from the player's cards.
    height = max(bar.height, len(lines) * canvas.line_height(prompt.style) + GAP)
    bottom = bar.bottom + min((height - bar.height) / 2, 5)
    yield PromptBar(
        FRect(bar.left, bottom - height, bar.width, height), prompt, words_width, lead_style, row.height / 2
    )
    yield from buttons
