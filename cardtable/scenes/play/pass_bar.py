"""The bar over a hand that is down: whose turn it is, what they missed, and what they can do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.language import joined, say, say_count
from cardtable.model.player import Player
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CONTROL,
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

_WIDEST, _HEIGHT, _LOWEST, _PEEK = 720, 116, 98, 24
_NAME, _SHOW, _SECOND_ROW, _PORTRAIT = 30, 42, 34, 64
_SHOW_LABEL = say("Show my cards")


@dataclass(frozen=True)
class PassBar:
    player: Player
    recap: Sequence[str]
    show: Action
    unseen_move: Answer | None
    """The draw, pick-up or wait, which can be made without looking."""
    take_back: Action | None
    pointer: Point
    """Where the last turn was ended. A second click there must do nothing, so the buttons keep clear."""

    def widgets(self, canvas: Canvas, geometry: Geometry) -> Iterable[Widget]:
        hand = geometry.hand
        # It leaves the corner buttons alone. A tall hand's backs show above it, but never a mere sliver of
        # them. Over a short hand it is as low as it can be, to leave the upcards in sight.
        height = max(hand.height + GAP, _LOWEST) if hand.height + GAP < _HEIGHT + _PEEK else _HEIGHT
        bar = FRect(0, 0, min(_WIDEST, hand.width + GAP), height)
        bar.midbottom = hand.centerx, hand.bottom + TIGHT
        inner = bar.inflate(-2 * PAD, -2 * GAP)
        width = min(Button.width_for(canvas, _SHOW_LABEL, "eye", LEAD), inner.width * 0.4)
        buttons = inner.move_to(width=width, right=inner.right)
        words = inner.move_to(width=inner.width - width - PAD)
        if buttons.inflate(2 * PAD, 2 * PAD).collidepoint(self.pointer):
            buttons.left, words.right = inner.left, inner.right
        yield Panel(bar, border=BRASS)
        yield from self._words(canvas, words)
        yield from self._buttons(buttons)

    def _words(self, canvas: Canvas, room: FRect) -> Iterable[Widget]:
        if self.player.portrait:
            yield Drawing(room.move_to(width=_PORTRAIT), partial(draw_portrait, portrait_of(self.player)))
            room = room.move_to(left=room.left + _PORTRAIT + GAP, width=room.width - _PORTRAIT - GAP)
        story, style = _story(canvas, self.recap, room.move_to(height=room.height - _NAME))
        height = canvas.text_height(story, room.width, style)
        words = Stack(room.move_to(height=_NAME + height, centery=room.centery))
        yield Label(
            words.take(_NAME, 0), say("{name}, your turn", name=self.player.name), HEADING, BRIGHT_BRASS
        )
        yield Label(words.take(height), story, style, IVORY if self.recap else MIST, wrap=True)

    def _buttons(self, room: FRect) -> Iterable[Widget]:
        height = _SHOW + (_SECOND_ROW + TIGHT if self.unseen_move or self.take_back else 0)
        stack = Stack(room.move_to(height=height, centery=room.centery))
        yield Button(stack.take(_SHOW, TIGHT), _SHOW_LABEL, self.show, "eye", True, LEAD, name="show")
        row = stack.take(_SECOND_ROW)
        if self.take_back:
            words = say("Take the move back")
            if self.unseen_move:
                square = row.move_to(width=CONTROL, right=row.right)
                row.width -= CONTROL + TIGHT
                yield Button(square, "", self.take_back, "undo", tip=words, name="take back")
            else:
                yield Button(row, words, self.take_back, "undo", name="take back")
        if self.unseen_move:
            yield self.unseen_move.button(row, primary=False)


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
