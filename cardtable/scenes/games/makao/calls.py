"""Makao's two questions before a play: which suit or rank to call, and "Macao!"."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.games.makao.turns import MISSED_CALL_PENALTY
from cardtable.language import say, say_count, say_in
from cardtable.model.card import ACE, QUEEN, SUIT_NAMES, SUIT_SYMBOLS, Card, rank_of, suit_of
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.question import Asking, MoveQuestion, Tile
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BODY,
    BRASS,
    CONTROL,
    GAP,
    HAIRLINE,
    HEADING,
    MARQUEE,
    MIST,
    SMALL,
    TITLE,
    Style,
)
from cardtable.ui.widgets import Drawing, Label, Widget

STRICT_SECONDS = 3.0


@dataclass(eq=False)
class _CallTile(Tile):
    sign: str = ""
    caption: str = ""

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        room = rect.width - GAP
        canvas.text(self.sign, (rect.centerx, rect.top + 33), self.style, ink, "center", room)
        canvas.text(self.caption, (rect.centerx, rect.bottom - 16), SMALL, MIST, "center", room)
        self.draw_advice(canvas)


class CallPicker(MoveQuestion):
    def __init__(self, stage: Stage, asking: Asking, calls: Sequence[int], left: Sequence[Card]) -> None:
        """`left` is the hand that the play leaves, so that each call can say how many cards suit it."""
        super().__init__(stage, asking)
        self.of_suit = rank_of(self.move.declared or self.move.cards[-1]) == ACE
        kinds = [suit_of(card) if self.of_suit else rank_of(card) for card in left if rank_of(card) <= ACE]
        self.held = {call: kinds.count(call) for call in calls}
        self.layer.focus = f"call {max(calls, key=lambda call: (self._advises(call), self.held[call]))}"

    def _advises(self, call: int) -> bool:
        advice, move = self.advice, self.move
        if advice is None or not advice.cards:
            return False
        same_rank = rank_of(advice.declared or advice.cards[-1]) == rank_of(move.declared or move.cards[-1])
        return same_rank and advice.choice == call

    def _face(self, call: int) -> tuple[str, str, Style, str]:
        """The call's name, its sign and style, and what is written under it."""
        total = self.held[call]
        if self.of_suit:
            name = SUIT_NAMES[call]
            caption = (
                say("{suit} · {total} held", suit=name, total=total) if total else say("{suit:A}", suit=name)
            )
            return name, SUIT_SYMBOLS[call], MARQUEE, caption
        if not call:
            return say_in("demand", "None"), say_in("demand", "None"), HEADING, ""
        sign = "Q" if call == QUEEN else str(call)
        return sign, sign, TITLE, say("{total} held", total=total) if total else "–"

    def build(self) -> Iterable[Widget]:
        panel, stack = self.frame(len(self.held) * (138 if self.of_suit else 78), 30 + 88 + CONTROL + 2 * GAP)
        yield panel
        title = say("Call a suit") if self.of_suit else say("Demand a rank")
        yield Label(stack.take(30), title, HEADING, align="center")
        for cell, call in zip(columns(stack.take(88), [1] * len(self.held)), self.held, strict=True):
            label, sign, style, caption = self._face(call)
            pick = partial(self.answer, self.move._replace(choice=call))
            advised = self._advises(call)
            yield _CallTile(
                cell,
                label,
                pick,
                style=style,
                advised=advised,
                sign=sign,
                caption=caption,
                name=f"call {call}",
            )
        yield self.cancel_button(stack)


class MacaoButton(MoveQuestion):
    def __init__(self, stage: Stage, asking: Asking) -> None:
        super().__init__(stage, asking)
        self.strict = stage.preferences.settings.macao_call == "strict"
        self.seconds_left = STRICT_SECONDS
        self.layer.focus = "macao"

    def build(self) -> Iterable[Widget]:
        panel, stack = self.frame(330, 24 + 92 + CONTROL + 2 * GAP)
        yield panel
        yield Label(stack.take(24), say("This play leaves you one card."), BODY, MIST, "center")
        call = partial(self.answer, self.move._replace(announced=True))
        yield Button(stack.take(92), say("Macao!"), call, primary=True, style=TITLE, name="macao")
        yield Drawing(stack.take(CONTROL), self._draw_clock) if self.strict else self.cancel_button(stack)

    def _draw_clock(self, canvas: Canvas, rect: FRect) -> None:
        warning = say_count(
            "Call within {seconds} s or take {count} card",
            "Call within {seconds} s or take {count} cards",
            MISSED_CALL_PENALTY,
            seconds=math.ceil(self.seconds_left),
        )
        canvas.text(warning, (rect.centerx, rect.top + 12), BODY, anchor="center", width=rect.width)
        bar = FRect(rect.left, rect.bottom - 6, rect.width, 6)
        canvas.panel(bar, HAIRLINE, radius=3)
        canvas.rule(bar.move_to(width=bar.width * self.seconds_left / STRICT_SECONDS), BRASS)

    def update(self, seconds: float) -> bool:
        if self.strict:
            self.seconds_left -= seconds
            if self.seconds_left <= 0:
                self.answer(self.move)
        return self.strict

    def back(self) -> None:
        if not self.strict:
            super().back()
