"""Beside a puzzle: how you stand, and the cards that the player would have counted in the game."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.language import say
from cardtable.model.card import cards_label, is_known
from cardtable.model.pile import hand_name
from cardtable.model.view import View
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, BRIGHT_BRASS, GAP, IVORY, LEAD, MIST, SMALL, TIGHT
from cardtable.ui.widgets import Label, Panel, Widget

_MOST_LISTED = 8
"""With more, the card memory's grid is easier to read."""


def notes(canvas: Canvas, room: FRect, title: str, standing: str, view: View) -> Iterable[Widget]:
    lines = [(title, LEAD, BRIGHT_BRASS), (standing, SMALL, MIST)]
    if held := sorted(filter(is_known, view.memory.slots[hand_name(1 - view.seat)])):
        lines += [(say("In their hand"), SMALL, MIST), (cards_label(held), BODY, IVORY)]
    if 0 < len(unseen := view.memory.pools[0]) <= _MOST_LISTED:
        lines += [(say("Unseen cards"), SMALL, MIST), (cards_label(unseen), BODY, IVORY)]
    inner = room.inflate(-2 * GAP, 0).move(0, TIGHT)
    stack = Stack(inner)
    labels = [
        Label(stack.take(canvas.text_height(text, inner.width, style), 2), text, style, colour, wrap=True)
        for text, style, colour in lines
    ]
    yield Panel(room.move_to(height=labels[-1].rect.bottom + GAP - room.top))
    yield from labels
