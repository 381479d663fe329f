"""A pile spread out to be looked through."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

import pygame
from pygame import FRect

from cardtable.language import say
from cardtable.model.pile import hand_name
from cardtable.scenes.stage.scene import MARGIN, Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table import spreads
from cardtable.scenes.table.board import AnyBoard
from cardtable.scenes.table.layout import Browsable
from cardtable.scenes.table.sprite import Pose
from cardtable.scenes.table.table import Table
from cardtable.ui.boxes import Stack, centred_row
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.controls import Button
from cardtable.ui.inputs import ARROWS, Input, Key
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import CONTROL, GAP, HEADING, MIST, PAD, SMALL, WIDE
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

_CARD_HEIGHT, _STEP, _DROP = 120, 0.32, 0.42
_NARROWEST, _WIDEST = 380, 900


class Browser(Scene):
    veil = 0.5

    def __init__(self, stage: Stage, board: AnyBoard, piles: Sequence[Browsable], shown: int) -> None:
        super().__init__(stage)
        self.piles, self.shown = piles, shown
        self._cards = [[sprite.card for sprite in board.piles[each.pile]] for each in piles]
        self.layer.focus = "close"

    @property
    def cards(self) -> list[int]:
        return self._cards[self.shown]

    def build(self) -> Iterable[Widget]:
        screen, card_width = self.canvas.rect, _CARD_HEIGHT * ASPECT
        # Sized for the largest pile, so that the buttons stay still from one to the next.
        most, room = max(map(len, self._cards)), min(_WIDEST, screen.width - 2 * (MARGIN + WIDE))
        across = min(most, int((room / card_width - 1) / _STEP) + 1)
        width = min(room, max(_NARROWEST, card_width * (1 + 0.6 * (across - 1))))
        height = _CARD_HEIGHT * (1 + _DROP * (math.ceil(most / across) - 1))
        inner = FRect(0, 0, width, 52 + height + CONTROL + GAP + PAD).move_to(center=screen.center)
        stack, pile = Stack(inner), self.piles[self.shown]
        yield Panel(inner.inflate(2 * WIDE, 2 * PAD))
        yield Label(stack.take(30, 0), pile.title, HEADING, align="center")
        yield Label(stack.take(22), pile.caption, SMALL, MIST, "center")
        yield Drawing(stack.take(height, PAD), partial(self._draw_cards, across))
        before, close, after = centred_row(stack.take(CONTROL), (CONTROL, 130, CONTROL))
        yield Button(close, say("Close"), self.back, primary=True, name="close")
        if len(self.piles) > 1:
            yield Button(before, "", partial(self._turn, -1), "left", name="previous")
            yield Button(after, "", partial(self._turn, 1), "right", name="next")

    def _draw_cards(self, across: int, canvas: Canvas, rect: FRect) -> None:
        middle = Pose(rect.centerx, rect.top + _CARD_HEIGHT / 2, _CARD_HEIGHT)
        poses = spreads.row(middle, min(across, len(self.cards)), rect.width, 0.6)
        for number, card in enumerate(self.cards):
            pose = poses[number % across].moved(0, number // across * _DROP * _CARD_HEIGHT)
            canvas.card(card, pose.centre, pose.height)

    def _turn(self, step: int) -> None:
        self.shown = (self.shown + step) % len(self.piles)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.code in ARROWS:
            self._turn(ARROWS[event.code][0])
        elif isinstance(event, Key) and event.code == pygame.K_v:
            self.back()
        else:
            super().handle(event)


def browse(table: Table, at: Point | None = None) -> None:
    """Opens the cards at a point or, with none given, the first that may be looked through."""
    board, piles = table.board, table.layout.browsable() if table.board.browsing else []
    if board.all_up:
        for seat, room in board.geometry.seats.items():
            piles.append(
                Browsable(board.names[seat], table.layout.holding(seat).text, hand_name(seat), room.box)
            )
    piles = [each for each in piles if board.piles[each.pile]]
    touched = [number for number, each in enumerate(piles) if at is None or each.reach.collidepoint(at)]
    if touched:
        table.choosing.put(lambda stage: Browser(stage, board, piles, touched[0]))
