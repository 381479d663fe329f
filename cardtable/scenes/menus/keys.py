"""The list of keys."""

from functools import partial

from pygame import FRect

from cardtable.scenes.menus.form import Form, FormPage
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, CAPTION, FADED, GAP, INK, IVORY, MIST, PAD, SMALL, TIGHT
from cardtable.ui.widgets import Drawing, Label

EVERYWHERE = (
    ("Tab", "Move the focus; with Shift, backwards"),
    ("← → ↑ ↓", "Move the focus, or change a choice"),
    ("Enter or Space", "Press the focused button"),
    ("Esc", "Go back"),
    ("PgUp PgDn", "Scroll"),
    ("M", "Turn the sound off or on"),
    ("F1", "Show the rules of the game"),
    ("F2", "Show this page"),
    ("F11", "Enter or leave full screen"),
)
AT_THE_TABLE = (
    ("← →", "Move along the cards"),
    ("↑ ↓", "Change row: hand, upcards, lanes"),
    ("Space", "Select a card"),
    ("Enter", "Play; also Ready, Done and Macao!"),
    ("Shift + ← →", "Move a card within your hand"),
    ("S", "Sort; with Shift, the other way"),
    ("P", "Pick up or draw"),
    ("1 2 3", "Play to a lane"),
    ("H", "Ask for a hint"),
    ("L", "Open the log"),
    ("Ctrl + Z", "Undo"),
    ("Esc", "Clear the selection, then open the menu"),
)
IN_A_REPLAY = (
    ("← →", "Step back or forward"),
    ("Home End", "Jump to the start or the end"),
    ("Space", "Play or pause"),
    ("N", "Go to the next mistake"),
)

_JOINERS = ("+", "or")
_CAP_HEIGHT = 26
_CAPS_WIDTH = 156


class KeysPage(FormPage):
    title = "Keys"

    def fill(self, left: Form, right: Form) -> None:
        for form, heading, icon, keys in (
            (left, "Everywhere", "keyboard", EVERYWHERE),
            (right, "At the table", "spade", AT_THE_TABLE),
            (left, "In a replay", "replay", IN_A_REPLAY),
        ):
            form.heading(heading, icon)
            for caps, meaning in keys:
                row = form.stack.take(_CAP_HEIGHT)
                words = FRect(row.left + _CAPS_WIDTH, row.top, row.width - _CAPS_WIDTH, row.height)
                form.add(Drawing(row, partial(_draw_caps, caps)), Label(words, meaning, BODY))


def _draw_caps(caps: str, canvas: Canvas, rect: FRect) -> None:
    x = rect.left
    for word in caps.split():
        if word in _JOINERS:
            width = canvas.text_width(word, SMALL) + TIGHT
            canvas.text(word, (x + width / 2, rect.centery), SMALL, MIST, "center")
        else:
            width = max(_CAP_HEIGHT + 2, canvas.text_width(word, CAPTION) + PAD)
            face = FRect(x, rect.top, width, rect.height - 3)
            canvas.panel(face.move_to(height=rect.height), FADED, radius=GAP - 2)
            canvas.panel(face, IVORY, radius=GAP - 2, lit=True)
            canvas.text(word, face.center, CAPTION, INK, "center")
        x += width + TIGHT
