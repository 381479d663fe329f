"""Beside a puzzle: how you stand, and the cards that the player would have counted in the game."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.language import say
from cardtable.model.card import cards_label, is_known
from cardtable.model.pile import hand_name
from cardtable.model.view import View
from cardtable.scenes.stage.scene import MARGIN
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, BRIGHT_BRASS, CAPTION, CONTROL, GAP, IVORY, LEAD, MIST, SMALL, TIGHT
from cardtable.ui.widgets import Label, Panel, Widget

_WIDTH = 3 * CONTROL + 12
"""That of the three buttons in the corner."""
_MOST_LISTED = 8
"""With more, the card memory's grid is easier to read."""


def heading(title: str, standing: str) -> Iterable[Widget]:
    stack = Stack(FRect(MARGIN + _WIDTH + GAP, MARGIN, _WIDTH, CONTROL))
    yield Label(stack.take(CONTROL / 2, 0), title, LEAD, BRIGHT_BRASS)
    yield Label(stack.take(CONTROL / 2), standing, CAPTION, IVORY)


def counted_cards(canvas: Canvas, view: View, title: str, standing: str) -> Iterable[Widget]:
    """The heading is in the panel too, because a rival's hand can grow as wide as the top of the table."""
    held, unseen = sorted(filter(is_known, view.memory.slots[hand_name(1 - view.seat)])), view.memory.pools[0]
    lists = {say("In their hand"): held, say("Unseen cards"): unseen if len(unseen) <= _MOST_LISTED else ()}
    panel = FRect(MARGIN, MARGIN + CONTROL + GAP, _WIDTH, 0)
    stack, labels = Stack(panel.inflate(-2 * GAP, 0).move(0, TIGHT)), []
    lines = [(title, LEAD, BRIGHT_BRASS), (standing, CAPTION, IVORY)]
    for name, cards in lists.items():
        lines += [(name, SMALL, MIST), (cards_label(cards), BODY, IVORY)] if cards else []
    for text, style, colour in lines:
        height = canvas.text_height(text, _WIDTH - 2 * GAP, style)
        labels.append(Label(stack.take(height, 2), text, style, colour, wrap=True))
    yield Panel(panel.move_to(height=labels[-1].rect.bottom + GAP - panel.top))
    yield from labels
