"""The list of keys."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from cardtable.language import say, say_in
from cardtable.scenes.parts.form import Form, FormPage
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, CAPTION, FADED, GAP, INK, IVORY, MIST, PAD, SMALL, TIGHT
from cardtable.ui.widgets import Drawing, Label

_AND, _OR, _SPACE = "+", say_in("between two keys", "or"), say_in("the key", "Space")

EVERYWHERE = (
    (("Tab",), say("Move the focus; with Shift, backwards")),
    (("←", "→", "↑", "↓"), say("Move the focus, or change a choice")),
    (("Enter", _OR, _SPACE), say("Press the focused button")),
    (("Esc",), say("Go back")),
    (("PgUp", "PgDn"), say("Scroll")),
    (("M",), say("Turn the sound off or on")),
    (("F1",), say("Show the rules of the game")),
    (("F2",), say("Show this page")),
    (("F11", _OR, "Alt", _AND, "Enter"), say("Enter or leave full screen")),
)
AT_THE_TABLE = (
    (("←", "→"), say("Move along the cards")),
    (("↑", "↓"), say("Change row: hand, upcards, lanes")),
    ((_SPACE,), say("Select a card")),
    (("Enter",), say("Play, or press the bright button")),
    (("Shift", _AND, "←", "→"), say("Move a card within your hand")),
    (("Shift", _AND, say_in("the mouse’s", "Click")), say("Play every card of that rank")),
    (("S",), say("Sort; with Shift, the other way")),
    (("P",), say("Pick up or draw")),
    (("1", "2", "3"), say("Play to a lane")),
    (("C",), say("Take a chance, or “Stop makao!”")),
    (("K",), say("Call “Makao!” with your next play")),
    (("V",), say("Look through the pile")),
    (("H",), say("Hint; again for the next; Enter plays it")),
    (("W",), say("Show me: play the hint out")),
    (("L",), say("Open the log")),
    (("N",), say("A new deal, when you play alone")),
    (("Ctrl", _AND, "Z"), say("Undo")),
    (("Esc",), say("Clear the selection, then open the menu")),
)
IN_A_REPLAY = (
    (("←", "→"), say("Step back or forward")),
    (("Home", "End"), say("Jump to the start or the end")),
    ((_SPACE,), say("Play or pause")),
    (("↑", "↓"), say("Play faster or slower")),
    (("V",), say("Look through the hands")),
    (("W",), say("Show me: play both moves out")),
    (("N",), say("Go to the next mistake")),
    (("S",), say("Show the coach’s summary")),
)

_CAP_HEIGHT = 26
_CAPS_WIDTH = 190


class KeysPage(FormPage):
    title = say("Keys")

    def fill(self, left: Form, right: Form) -> None:
        for form, heading, icon, keys in (
            (left, say("Everywhere"), "keyboard", EVERYWHERE),
            (right, say("At the table"), "spade", AT_THE_TABLE),
            (left, say("In a replay"), "replay", IN_A_REPLAY),
        ):
            form.heading(heading, icon)
            for caps, meaning in keys:
                width = form.stack.width - _CAPS_WIDTH
                spare = max(0, _CAP_HEIGHT - self.canvas.line_height())
                row = form.stack.take(self.canvas.text_height(meaning, width) + spare)
                words = row.move_to(width=width).move_to(right=row.right).inflate(0, -spare)
                form.add(Drawing(row.move_to(height=_CAP_HEIGHT), partial(_draw_caps, caps)))
                form.add(Label(words, meaning, BODY, wrap=True))


def _draw_caps(caps: Sequence[str], canvas: Canvas, rect: FRect) -> None:
    x = rect.left
    for word in caps:
        if word in (_AND, _OR):
            width = canvas.text_width(word, SMALL) + TIGHT
            canvas.text(word, (x + width / 2, rect.centery), SMALL, MIST, "center")
        else:
            width = max(_CAP_HEIGHT + 2, canvas.text_width(word, CAPTION) + PAD)
            face = FRect(x, rect.top, width, rect.height - 3)
            canvas.panel(face.move_to(height=rect.height), FADED, radius=GAP - 2)
            canvas.panel(face, IVORY, radius=GAP - 2, lit=True)
            canvas.text(word, face.center, CAPTION, INK, "center")
        x += width + TIGHT
