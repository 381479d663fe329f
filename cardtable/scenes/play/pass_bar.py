"""The bar over a hand that is down: whose turn it is, what they missed, and the button that shows it."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from cardtable.language import joined, say, say_count
from cardtable.model.player import Player
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    GAP,
    HEADING,
    IVORY,
    LEAD,
    MIST,
    PAD,
    SMALL,
    TIGHT,
    Style,
)
from cardtable.ui.widgets import Action, Drawing, Label, Panel, Widget

_WIDEST, _HEIGHT, _LOWEST, _PEEK = 720, 116, 96, 24
_NAME, _SHOW, _TAKE_BACK, _PORTRAIT = 30, 50, 34, 64


def pass_bar(
    canvas: Canvas,
    geometry: Geometry,
    player: Player,
    recap: Sequence[str],
    show: Action,
    take_back: Action | None,
) -> Iterable[Widget]:
    hand = geometry.hand
    # It leaves the corner buttons alone. A tall hand's backs show above it, but never a mere sliver of them.
    # Over a short hand it is as low as it can be, to leave the upcards in sight.
    least = _SHOW + _TAKE_BACK + 3 * GAP if take_back else _LOWEST
    height = max(hand.height + GAP, least) if hand.height + GAP < _HEIGHT + _PEEK else _HEIGHT
    bar = FRect(0, 0, min(_WIDEST, hand.width + GAP), height)
    bar.midbottom = hand.centerx, hand.bottom + TIGHT
    inner = bar.inflate(-2 * PAD, -2 * GAP)
    yield Panel(bar, border=BRASS)
    if player.portrait:
        yield Drawing(inner.move_to(width=_PORTRAIT), partial(draw_portrait, portrait_of(player)))
        inner = inner.move_to(left=inner.left + _PORTRAIT + GAP, width=inner.width - _PORTRAIT - GAP)

    labels = say("Show my cards"), say("Take the move back")
    width = max(Button.width_for(canvas, labels[0], "eye", LEAD), Button.width_for(canvas, labels[1], "undo"))
    width = min(width, inner.width * 0.4)
    room = FRect(inner.topleft, (inner.width - width - PAD, inner.height - _NAME))
    story, style = _story(canvas, recap, room)
    height = canvas.text_height(story, room.width, style)
    words = Stack(FRect(0, 0, room.width, _NAME + height).move_to(midleft=inner.midleft))
    yield Label(words.take(_NAME, 0), say("{name}, your turn", name=player.name), HEADING, BRIGHT_BRASS)
    yield Label(words.take(height), story, style, IVORY if recap else MIST, wrap=True)

    height = _SHOW + (_TAKE_BACK + GAP if take_back else 0)
    buttons = Stack(FRect(0, 0, width, height).move_to(midright=inner.midright))
    yield Button(buttons.take(_SHOW), labels[0], show, "eye", primary=True, style=LEAD, name="show")
    if take_back:
        yield Button(buttons.take(_TAKE_BACK), labels[1], take_back, "undo", name="take back")


def _story(canvas: Canvas, recap: Sequence[str], room: FRect) -> tuple[str, Style]:
    whole = joined(recap) if recap else say("Everybody else, look away from the hand.")
    if canvas.text_height(whole, room.width) <= room.height or not recap:
        return whole, BODY
    return _latest_that_fit(canvas, recap, room), SMALL


def _latest_that_fit(canvas: Canvas, recap: Sequence[str], room: FRect) -> str:
    for left_out in range(len(recap)):
        earlier = say_count("({count} more in the log)", "({count} more in the log)", left_out)
        text = joined([earlier if left_out else "", *recap[left_out:]])
        if canvas.text_height(text, room.width, SMALL) <= room.height:
            break
    return text
