"""Draws a table, back to front."""

from pygame import FRect

from cardtable.model.card import is_known
from cardtable.model.pile import is_hand
from cardtable.scenes.table.animator import layer_of
from cardtable.scenes.table.notes import draw_card_memory, draw_recent_log
from cardtable.scenes.table.plates import draw_plates
from cardtable.scenes.table.sprite import Pose, Sprite
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.canvas import Canvas
from cardtable.ui.pill import Pill
from cardtable.ui.sheet import CORNER
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CLEAR,
    HAIRLINE,
    INK,
    IVORY,
    MINT,
    PAD,
    SMALL,
    SMOKE,
)

_FADED_MARK = (251, 246, 233, 60)


def draw_spot(canvas: Canvas, pose: Pose, icon: str = "", *, inviting: bool = False) -> None:
    """The outline of a pile's place on the cloth."""
    rect, radius = pose.rect.inflate(8, 8), pose.height * CORNER + 4
    if inviting:
        canvas.halo(rect.inflate(10, 10), (*BRASS, 150), blur=14, radius=radius)
    canvas.panel(rect, SMOKE, BRASS if inviting else HAIRLINE, radius, line=1.5)
    if icon:
        canvas.icon(icon, pose.centre, pose.width * 0.42, _FADED_MARK)


def draw_count(canvas: Canvas, pose: Pose, name: str, count: int) -> None:
    Pill(f"{name} {count}", fill=(16, 14, 18, 225), border=HAIRLINE).draw(
        canvas, (pose.x, pose.rect.bottom + 5)
    )


def draw_resting(canvas: Canvas, table: AnyTable, cursor: Sprite | None) -> None:
    """Everything that lies on the table. The prompt and the buttons go over this."""
    geometry = table.geometry
    table.draw_ground(canvas)
    draw_recent_log(canvas, geometry.left_note, table.log)
    if table.preferences.settings.card_memory and not table.open_hands:
        draw_card_memory(canvas, geometry.right_note, table)
    for name in sorted(table.piles, key=layer_of):
        for sprite in table.piles[name]:
            if not sprite.flying and sprite not in table.carried:
                _draw_marked(canvas, table, sprite, focused=sprite is cursor)
    # Of cards waiting to leave a heap, the top one leaves first.
    for sprite in table.animator.sprites():
        if sprite.waiting:
            sprite.draw(canvas)
    table.draw_badges(canvas)
    draw_plates(canvas, table)


def draw_airborne(canvas: Canvas, table: AnyTable, cursor: Sprite | None) -> None:
    """Everything that passes over the prompt and the buttons."""
    for sprite in table.animator.sprites():
        if sprite.flying and not sprite.waiting:
            sprite.draw(canvas)
    for sprite in table.carried:
        sprite.draw(canvas)
    table.sparks.draw(canvas)
    table.shouts.draw(canvas, table.geometry, still=table.preferences.settings.reduced_motion)
    pointed = cursor or table.hovered or (table.selection[-1] if table.selection else None)
    if pointed and is_known(pointed.card) and not (table.carried or table.busy or table.refusal):
        _draw_note(canvas, table, pointed)


def _draw_marked(canvas: Canvas, table: AnyTable, sprite: Sprite, *, focused: bool) -> None:
    """A card, with whatever marks it as selected, advised or under the keyboard's cursor."""
    selected = sprite in table.selection
    advised = table.advises(sprite)
    if not (selected or advised or focused):
        sprite.draw(canvas, dim=table.dims(sprite))
        return
    rect, radius = sprite.pose.rect, sprite.pose.height * CORNER
    colour = BRIGHT_BRASS if selected else MINT
    if selected or advised:
        canvas.halo(rect.inflate(8, 8), (*colour, 230), blur=8, radius=radius)
    sprite.draw(canvas, dim=table.dims(sprite))
    if selected or advised:
        canvas.panel(rect.inflate(4, 4), CLEAR, colour, radius + 2, line=3)
        # Under the index, the one part of a card that always shows.
        size = min(22, rect.width * 0.27)
        token = FRect(rect.left + rect.width * 0.12 - size / 2, rect.top + rect.height * 0.3, size, size)
        canvas.panel(token, colour, INK, size / 2)
        canvas.icon("check" if selected else "hint", token.center, size * 0.7, INK)
    if focused:
        canvas.panel(rect.inflate(12, 12), CLEAR, INK, radius + 6, line=6)
        canvas.panel(rect.inflate(10, 10), CLEAR, IVORY, radius + 5, line=3)


def _draw_note(canvas: Canvas, table: AnyTable, sprite: Sprite) -> None:
    """Says what a special card does, low enough to hide no index."""
    if note := table.wording.card_note(sprite.card):
        y = table.geometry.hand.bottom - PAD if is_hand(sprite.pile) else sprite.rect.bottom - PAD
        Pill(note, style=SMALL, fill=(16, 14, 18, 240), border=BRASS).draw(canvas, (sprite.rect.centerx, y))
