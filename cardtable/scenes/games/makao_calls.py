"""Makao's two questions before a play: which suit or rank to call, and "Macao!"."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardtable.games.makao.rules import MISSED_CALL_PENALTY
from cardtable.model.card import ACE, QUEEN, SUIT_NAMES, SUIT_SYMBOLS, Card, rank_name, rank_of, suit_of
from cardtable.model.move import Move
from cardtable.scenes.scene import Scene
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.geometry import Geometry
from cardtable.ui.boxes import Stack, columns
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
    PAD,
    SMALL,
    TITLE,
    Style,
)
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

STRICT_SECONDS = 3.0


class _Question(Scene):
    """A panel over the piles that leaves the hand in sight."""

    veil = 0.7

    def __init__(self, stage: Stage, geometry: Geometry, move: Move, then: Callable[[Move], None]) -> None:
        super().__init__(stage)
        self.move, self.then = move, then
        self._height_share = geometry.middle.centery / geometry.area.height

    def panel(self, width: float, height: float) -> FRect:
        screen = self.canvas.rect
        return FRect(0, 0, width, height).move_to(center=(screen.centerx, screen.height * self._height_share))

    def answer(self, move: Move) -> None:
        self.stage.pop()
        self.then(move)


@dataclass(eq=False)
class _CallTile(Button):
    caption: str = ""

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        room = rect.width - GAP
        canvas.text(self.label, (rect.centerx, rect.top + 33), self.style, ink, "center", room)
        canvas.text(self.caption, (rect.centerx, rect.bottom - 16), SMALL, MIST, "center", room)


class CallPicker(_Question):
    def __init__(
        self,
        stage: Stage,
        geometry: Geometry,
        move: Move,
        calls: Sequence[int],
        left: Sequence[Card],
        then: Callable[[Move], None],
    ) -> None:
        """`left` is the hand that the play leaves, so that each call can say how many cards suit it."""
        super().__init__(stage, geometry, move, then)
        self.of_suit = rank_of(move.cards[0]) == ACE
        kinds = [suit_of(card) if self.of_suit else rank_of(card) for card in left]
        self.held = {call: kinds.count(call) for call in calls}
        self.layer.focus = self._name(max(calls, key=lambda call: self.held[call]))

    def _name(self, call: int) -> str:
        return SUIT_NAMES[call] if self.of_suit else rank_name(call) if call else "None"

    def _face(self, call: int) -> tuple[str, Style, str]:
        held = f"{self.held[call]} held" if self.held[call] else "–"
        if self.of_suit:
            return SUIT_SYMBOLS[call], MARQUEE, f"{SUIT_NAMES[call]} · {held}".removesuffix(" · –")
        return ("Q" if call == QUEEN else self._name(call), TITLE, held) if call else ("None", HEADING, "")

    def build(self) -> Iterable[Widget]:
        inner = self.panel(len(self.held) * (138 if self.of_suit else 78), 30 + 88 + CONTROL + 2 * GAP)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * PAD, 2 * PAD))
        yield Label(
            stack.take(30), "Call a suit" if self.of_suit else "Demand a rank", HEADING, align="center"
        )
        for cell, call in zip(columns(stack.take(88), [1] * len(self.held)), self.held, strict=True):
            label, style, caption = self._face(call)
            pick = partial(self.answer, self.move._replace(choice=call))
            yield _CallTile(cell, label, pick, style=style, caption=caption, name=self._name(call))
        yield Button(stack.take(CONTROL).inflate(130 - inner.width, 0), "Cancel", self.back)


class MacaoButton(_Question):
    def __init__(self, stage: Stage, geometry: Geometry, move: Move, then: Callable[[Move], None]) -> None:
        super().__init__(stage, geometry, move, then)
        self.strict = stage.preferences.settings.macao_call == "strict"
        self.seconds_left = STRICT_SECONDS
        self.layer.focus = "Macao!"

    def build(self) -> Iterable[Widget]:
        inner = self.panel(330, 24 + 92 + CONTROL + 2 * GAP)
        stack = Stack(inner)
        yield Panel(inner.inflate(2 * PAD, 2 * PAD))
        yield Label(stack.take(24), "This play leaves you one card.", BODY, MIST, "center")
        call = partial(self.answer, self.move._replace(announced=True))
        yield Button(stack.take(92), "Macao!", call, primary=True, style=TITLE)
        foot = stack.take(CONTROL)
        yield (
            Drawing(foot, self._draw_clock)
            if self.strict
            else Button(foot.inflate(-200, 0), "Cancel", self.back)
        )

    def _draw_clock(self, canvas: Canvas, rect: FRect) -> None:
        warning = f"Call within {math.ceil(self.seconds_left)} s or take {MISSED_CALL_PENALTY} cards"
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
