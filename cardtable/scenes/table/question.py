"""The questions that complete a move, each on a panel over the piles that leaves the hand in sight."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from cardtable.games.turn import Choice, Form
from cardtable.language import say_count
from cardtable.model.card import RANKS, SUITS, card_label, make_card
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.geometry import Geometry
from cardtable.scenes.table.tiles import CardTile, PackTile, SignTile, Tile
from cardtable.ui.boxes import Stack, centred_row, columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import (
    BODY,
    BRASS,
    CONTROL,
    GAP,
    HAIRLINE,
    HEADING,
    MARQUEE,
    MIST,
    PAD,
    SMALL,
    TIGHT,
    TITLE,
)
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

_CARD_HEIGHT = 116
_PACK_WIDTH, _PACK_ROW = 700, 42


class Asking(NamedTuple):
    geometry: Geometry
    choices: Sequence[Choice]
    then: Callable[[Choice | None], None]
    """Is given None when the time runs out."""
    advised: Choice | None = None
    penalty: int = 0
    """The cards that a missed call costs."""


class MoveQuestion(Scene):
    veil = 0.7

    def __init__(self, stage: Stage, asking: Asking) -> None:
        super().__init__(stage)
        self.asking, self.choices, self.question = asking, asking.choices, asking.choices[0].question
        self._height_share = asking.geometry.middle.centery / asking.geometry.area.height
        self.layer.focus = (asking.advised or max(self.choices, key=lambda choice: choice.appeal)).id

    def frame(self, width: float, height: float) -> tuple[Panel, Stack]:
        screen = self.canvas.rect
        inner = FRect(0, 0, width, height).move_to(
            center=(screen.centerx, screen.height * self._height_share)
        )
        inner.clamp_ip(screen.inflate(0, -2 * (MARGIN + PAD)))
        return Panel(inner.inflate(2 * PAD, 2 * PAD)), Stack(inner)

    def title(self, stack: Stack) -> Widget:
        return Label(stack.take(30), self.question.text, HEADING, align="center")

    def tile(self, kind: type[Tile], cell: FRect, choice: Choice) -> Tile:
        pick, advised = partial(self.answer, choice), choice == self.asking.advised
        return kind(cell, choice.label, pick, choice=choice, advised=advised, name=choice.id)

    def cancel_button(self, stack: Stack) -> Widget:
        return Button(
            stack.take(CONTROL).inflate(130 - stack.width, 0), CANCEL.label, self.back, name=CANCEL.name
        )

    def answer(self, choice: Choice | None) -> None:
        self.stage.pop()
        self.asking.then(choice)


class SignPicker(MoveQuestion):
    def build(self) -> Iterable[Widget]:
        width, style = (138, MARQUEE) if self.question.form is Form.SUITS else (78, TITLE)
        count = len(self.choices)
        panel, stack = self.frame(
            min(count * width, self.canvas.rect.width - 4 * PAD), 118 + CONTROL + 2 * GAP
        )
        yield from (panel, self.title(stack))
        for cell, choice in zip(columns(stack.take(88), [1] * count), self.choices, strict=True):
            tile = self.tile(SignTile, cell, choice)
            tile.style = style if choice.sign else HEADING
            yield tile
        yield self.cancel_button(stack)


class CardPicker(MoveQuestion):
    def build(self) -> Iterable[Widget]:
        panel, stack = self.frame(420, 30 + _CARD_HEIGHT + CONTROL + GAP + PAD)
        yield from (panel, self.title(stack))
        cells = centred_row(stack.take(_CARD_HEIGHT, PAD), [_CARD_HEIGHT * ASPECT] * len(self.choices), PAD)
        yield from map(partial(self.tile, CardTile), cells, self.choices)
        yield self.cancel_button(stack)


class PackPicker(MoveQuestion):
    def build(self) -> Iterable[Widget]:
        panel, stack = self.frame(_PACK_WIDTH, 30 + 4 * (_PACK_ROW + TIGHT) + 26 + CONTROL + 2 * GAP)
        yield from (panel, self.title(stack))
        offered = {choice.card: choice for choice in self.choices}
        for suit in SUITS:
            cells = columns(stack.take(_PACK_ROW, TIGHT), [1] * len(RANKS), TIGHT)
            for cell, card in zip(cells, (make_card(rank, suit) for rank in RANKS), strict=True):
                label = card_label(card)
                tile = self.tile(PackTile, cell, offered.get(card) or Choice(self.question, label, label))
                tile.enabled = card in offered
                yield tile
        yield Drawing(stack.take(26), self._draw_note)
        yield self.cancel_button(stack)

    def _draw_note(self, canvas: Canvas, rect: FRect) -> None:
        """What the card under the pointer or the focus does."""
        tiles = [each for each in self.layer.widgets if isinstance(each, Tile)]
        pointed = (each for each in tiles if (each.focused if self.layer.shows_focus else each.hovered))
        note = next((each.choice.caption for each in pointed), "")
        canvas.text(
            note or self.question.detail, rect.center, SMALL, BRASS if note else MIST, "center", rect.width
        )


class CallButton(MoveQuestion):
    def __init__(self, stage: Stage, asking: Asking) -> None:
        super().__init__(stage, asking)
        self.seconds_left: float = self.question.seconds

    def build(self) -> Iterable[Widget]:
        (call,) = self.choices
        panel, stack = self.frame(330, 24 + 92 + CONTROL + 2 * GAP)
        yield from (panel, Label(stack.take(24), self.question.text, BODY, MIST, "center"))
        yield Button(
            stack.take(92), call.label, partial(self.answer, call), primary=True, style=TITLE, name=call.id
        )
        yield (
            Drawing(stack.take(CONTROL), self._draw_clock)
            if self.question.seconds
            else self.cancel_button(stack)
        )

    def _draw_clock(self, canvas: Canvas, rect: FRect) -> None:
        warning = say_count(
            "Call within {seconds} s or take {count} card",
            "Call within {seconds} s or take {count} cards",
            self.asking.penalty,
            seconds=math.ceil(self.seconds_left),
        )
        canvas.text(warning, (rect.centerx, rect.top + 12), BODY, anchor="center", width=rect.width)
        bar = FRect(rect.left, rect.bottom - 6, rect.width, 6)
        canvas.panel(bar, HAIRLINE, radius=3)
        canvas.rule(bar.move_to(width=bar.width * self.seconds_left / self.question.seconds), BRASS)

    def update(self, seconds: float) -> bool:
        if self.question.seconds:
            self.seconds_left -= seconds
            if self.seconds_left <= 0:
                self.answer(None)
        return bool(self.question.seconds)

    def back(self) -> None:
        if not self.question.seconds:
            super().back()


def _in_words(stage: Stage, asking: Asking) -> Scene:
    question = asking.choices[0].question
    answers = [
        Answer(each.label, partial(asking.then, each), each.icon, name=each.id) for each in asking.choices
    ]
    return Dialog(stage, question.text, question.detail, [*answers, CANCEL], stacked=len(answers) > 1)


_FORMS: dict[Form, Callable[[Stage, Asking], Scene]] = {
    Form.WORDS: _in_words,
    Form.SUITS: SignPicker,
    Form.RANKS: SignPicker,
    Form.CARDS: CardPicker,
    Form.PACK: PackPicker,
    Form.CALL: CallButton,
}


def question_scene(stage: Stage, asking: Asking) -> Scene:
    return _FORMS[asking.choices[0].question.form](stage, asking)
