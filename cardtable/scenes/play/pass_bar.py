"""The bar over a hand that is down: whose turn it is, what they missed, and the button that shows it."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from cardtable.language import joined, say, say_count
from cardtable.scenes.scene import MARGIN
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import BODY, BRASS, BRIGHT_BRASS, GAP, HEADING, IVORY, LEAD, MIST, PAD, SMALL, TIGHT
from cardtable.ui.widgets import Action, Label, Panel, Widget

SHOW = "show"
_WIDEST, _BUTTONS, _HEIGHTS = 860, 210, (112, 150)


def pass_bar(
    canvas: Canvas,
    geometry: Geometry,
    name: str,
    recap: Sequence[str],
    show: Action,
    take_back: Action | None,
) -> Iterable[Widget]:
    hand = geometry.hand
    height = min(max(hand.height, _HEIGHTS[0]), _HEIGHTS[1])
    bar = FRect(0, 0, min(_WIDEST, geometry.area.width - 2 * MARGIN), height)
    bar.midtop = hand.centerx, max(hand.top - TIGHT, hand.bottom - height - TIGHT)
    bar.bottom = min(bar.bottom, geometry.area.bottom - MARGIN)
    inner = bar.inflate(-2 * PAD, -2 * GAP)
    yield Panel(bar, border=BRASS)

    words = Stack(FRect(inner.topleft, (inner.width - _BUTTONS - PAD, inner.height)))
    yield Label(words.take(28, 2), say("{name}, your turn", name=name), HEADING, BRIGHT_BRASS)
    story = words.take(words.room)
    if not recap:
        yield Label(story, say("Everybody else, look away from the hand."), BODY, MIST, wrap=True)
    elif canvas.text_height(joined(recap), story.width) <= story.height:
        yield Label(story, joined(recap), BODY, IVORY, wrap=True)
    else:
        yield Label(story, _latest_that_fit(canvas, recap, story), SMALL, IVORY, wrap=True)

    height = 52 + (34 + GAP if take_back else 0)
    buttons = Stack(FRect(0, 0, _BUTTONS, height).move_to(midright=inner.midright))
    yield Button(buttons.take(52), say("Show my cards"), show, "eye", primary=True, style=LEAD, name=SHOW)
    if take_back:
        yield Button(buttons.take(34), say("Take the move back"), take_back, "undo", name="take back")


def _latest_that_fit(canvas: Canvas, recap: Sequence[str], room: FRect) -> str:
    for left_out in range(len(recap)):
        earlier = say_count("({count} more in the log)", "({count} more in the log)", left_out)
        text = joined([earlier if left_out else "", *recap[left_out:]])
        if canvas.text_height(text, room.width, SMALL) <= room.height:
            break
    return text
