"""Draws a table, back to front. What has not changed since the last frame is only repeated."""

from functools import partial
from itertools import chain

from pygame import FRect

from cardtable.model.card import is_known
from cardtable.model.pile import is_hand
from cardtable.scenes.table.notes import draw_card_memory, draw_recent_log
from cardtable.scenes.table.plates import draw_plate
from cardtable.scenes.table.sprite import Sprite
from cardtable.scenes.table.table import Table
from cardtable.scenes.table.tags import Tag, fitted
from cardtable.ui.canvas import Canvas
from cardtable.ui.sheet import CORNER
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CLEAR,
    INK,
    IVORY,
    MINT,
    PAD,
    SMALL,
    STRONG,
    WALNUT,
    Colour,
    Style,
)

_NOTE_FILL = (16, 14, 18, 240)
_SMALLEST_MARKED = 62
"""The height of a card below which a token would be a blot."""


class Painter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._power_icons = table.game.power_icons(table.rules)
        self._dimmed: set[Sprite] = set()
        self._marked_piles: set[str] = set()
        self._back = ""
        self._prepared = object()

    def prepare(self, back: str) -> None:
        """Something has changed besides where cards are."""
        table = self._table
        self._dimmed, self._back, self._prepared = set(table.gestures.dimmed()), back, object()
        marked = chain(*table.gestures.rows, table.choosing.advised, self._dimmed)
        self._marked_piles = {sprite.pile for sprite in marked}

    def badges(self, canvas: Canvas) -> list[tuple[Tag, FRect]]:
        board = self._table.board
        badges = board.wording.badges(board.state) if board.view.to_act is not None else []
        return fitted(
            canvas,
            [Tag.of(badge, board.geometry.lettered(STRONG)) for badge in badges],
            board.geometry.badges,
            centred=True,
        )

    def draw_resting(self, canvas: Canvas, cursor: Sprite | None, touches: object) -> None:
        """Everything that lies on the table. `touches` changes when the player may have touched a card."""
        canvas.kept("ground", self._prepared, partial(self._draw_ground, canvas))
        waiting = []
        for name, sprites in self._table.piles.items():
            if all(sprite.at_rest for sprite in sprites):
                marks = (self._prepared, touches, cursor) if name in self._marked_piles else self._back
                state = marks, [(sprite.card, sprite.placement) for sprite in sprites]
                canvas.kept(("pile", name), state, partial(self._draw_pile, canvas, sprites, cursor))
            else:
                self._draw_pile(canvas, sprites, cursor)
                waiting += [sprite for sprite in sprites if sprite.waiting]
        # Of cards waiting to leave a heap, the top one leaves first.
        for sprite in waiting:
            sprite.draw(canvas, self._back)
        canvas.kept("labels", self._prepared, partial(self._draw_labels, canvas))

    def draw_airborne(self, canvas: Canvas, cursor: Sprite | None) -> None:
        """Everything that passes over the prompt and the buttons."""
        table, choosing = self._table, self._table.choosing
        flying = [each for pile in table.piles.values() for each in pile if each.flying and not each.waiting]
        for sprite in (*flying, *choosing.carried):
            sprite.draw(canvas, self._back)
        if bundle := table.animator.bundle:
            bundle.draw(canvas, self._back)
        table.announcer.draw(canvas, still=table.preferences.settings.reduced_motion)
        pointed = cursor or choosing.hovered or (choosing.selection[-1] if choosing.selection else None)
        if pointed and is_known(pointed.card) and not (choosing.carried or table.busy or choosing.refusal):
            canvas.kept("note", (self._prepared, pointed), partial(self._draw_note, canvas, pointed))

    def _draw_ground(self, canvas: Canvas) -> None:
        table, geometry = self._table, self._table.geometry
        table.layout.draw_ground(canvas, table.choosing)
        draw_recent_log(canvas, geometry.left_note, table.log)
        recalls = table.preferences.settings.card_memory or table.board.recalls
        if recalls and table.layout.discards and not table.board.all_up:
            draw_card_memory(canvas, geometry.right_note, table.board, table.layout.discards)

    def _draw_labels(self, canvas: Canvas) -> None:
        self._table.layout.draw_labels(canvas)
        for tag, rect in self.badges(canvas):
            tag.draw(canvas, rect)
        for seat in range(len(self._table.seats)):
            draw_plate(canvas, self._table.board, seat, self._table.layout.holding(seat))

    def _draw_pile(self, canvas: Canvas, sprites: list[Sprite], cursor: Sprite | None) -> None:
        table, choosing = self._table, self._table.choosing
        in_hand = sprites is table.hand
        for sprite in sprites:
            if sprite.flying or sprite.placement.buried or sprite in choosing.carried:
                continue
            if sprite in choosing.selection:
                self._draw_picked(canvas, sprite, BRIGHT_BRASS, choosing.selection)
            elif sprite in choosing.advised:
                self._draw_picked(canvas, sprite, MINT, [])
            else:
                sprite.draw(canvas, self._back, dim=sprite in self._dimmed)
                if in_hand and sprite.shows_face and (icon := self._power_icons.get(sprite.card)):
                    _draw_token(canvas, sprite, WALNUT, BRIGHT_BRASS, icon)
            if in_hand and sprite in choosing.new:
                _draw_new(canvas, sprite)
            if sprite is cursor:
                rect, radius = sprite.pose.rect, sprite.pose.height * CORNER
                canvas.panel(rect.inflate(12, 12), CLEAR, INK, radius + 6, line=6)
                canvas.panel(rect.inflate(10, 10), CLEAR, IVORY, radius + 5, line=3)

    def _draw_picked(self, canvas: Canvas, sprite: Sprite, colour: Colour, order: list[Sprite]) -> None:
        """A selected card shows its place in the order of play, and an advised one a lamp."""
        rect, radius = sprite.pose.rect, sprite.pose.height * CORNER
        canvas.halo(rect.inflate(8, 8), (*colour[:3], 230), blur=8, radius=radius)
        sprite.draw(canvas, self._back)
        canvas.panel(rect.inflate(4, 4), CLEAR, colour, radius + 2, line=3)
        _draw_token(canvas, sprite, colour, INK, order.index(sprite) + 1 if order else "hint")

    def _draw_note(self, canvas: Canvas, sprite: Sprite) -> None:
        """Says what a special card does, low enough to hide no index."""
        if note := self._table.wording.card_note(sprite.card):
            hand = self._table.geometry.hand
            tag = Tag(note, "", _NOTE_FILL, IVORY, BRASS, SMALL)
            rect = tag.rect(canvas, canvas.line_height(SMALL) + 6, hand.width)
            rect.center = sprite.rect.centerx, (hand if is_hand(sprite.pile) else sprite.rect).bottom - PAD
            tag.draw(canvas, rect.move_to(centerx=rect.clamp(hand).centerx))


def _draw_token(canvas: Canvas, sprite: Sprite, fill: Colour, ink: Colour, mark: str | int) -> None:
    """An icon or a number under the index, the one part of a card that always shows."""
    rect = sprite.pose.rect
    size = min(24, max(rect.height, _SMALLEST_MARKED) * 0.155)
    token = FRect(rect.left + rect.width * 0.125 - size / 2, rect.top + rect.height * 0.3, size, size)
    canvas.panel(token, fill, INK, size / 2)
    if isinstance(mark, int):
        canvas.text(str(mark), token.center, Style(STRONG.font, round(size * 0.8)), ink, "center", size)
    else:
        canvas.icon(mark, token.center, size * 0.7, ink)


def _draw_new(canvas: Canvas, sprite: Sprite) -> None:
    rect = sprite.pose.rect
    canvas.panel(rect.inflate(3, 3), CLEAR, IVORY, rect.height * CORNER + 1.5, line=2)
    token = FRect(0, 0, 20, 20).move_to(midbottom=(rect.left + rect.width * 0.125, rect.top + 4))
    canvas.panel(token, BRIGHT_BRASS, INK, 10)
    canvas.icon("plus", token.center, 14, INK)
