"""A small picture of the table that is being set up."""

import math
from collections.abc import Sequence

from pygame import FRect

from cardtable.games.game import Game
from cardtable.model.card import UNSEEN, parse_cards
from cardtable.model.player import PEOPLE
from cardtable.scenes.parts.ornament import fan
from cardtable.scenes.parts.portrait import icon_of
from cardtable.ui.canvas import Canvas
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BRASS,
    CAPTION,
    CLEAR,
    GAP,
    INK,
    IVORY,
    OLD_BRASS,
    PAD,
    RAISED,
    WALNUT,
    WIDE,
    mix,
)

LEAST_HEIGHT = 120


def draw_preview(game: Game, kinds: Sequence[str], names: Sequence[str], canvas: Canvas, rect: FRect) -> None:
    """The first seat is at the foot, and the others follow clockwise."""
    table = rect.inflate(min(2.7 * rect.height - rect.width, -4 * WIDE), -WIDE)
    felt, cloth = game.felt, table.inflate(-PAD, -PAD)
    canvas.panel(table, mix(WALNUT, OLD_BRASS, 0.25), OLD_BRASS, table.height / 2, lit=True)
    canvas.panel(cloth, felt, BRASS, cloth.height / 2, lit=True)
    canvas.panel(cloth.inflate(-PAD, -PAD), CLEAR, mix(felt, BRASS, 0.35), cloth.height / 2 - GAP)
    height = table.height * 0.42
    fan(canvas, [UNSEEN, *parse_cards(game.emblem)], (table.centerx, table.centery - height * 0.05), height)
    for seat, (kind, name) in enumerate(zip(kinds, names, strict=True)):
        angle = math.tau * seat / len(kinds)
        fill, ink = (IVORY, INK) if kind in PEOPLE else (RAISED, IVORY)
        start, *rest = canvas.wrap(name.replace(" ", "\N{NO-BREAK SPACE}"), rect.width / 4, CAPTION)
        tag = Pill(
            f"{start}…" if rest else name,
            icon_of(kind),
            fill=fill,
            ink=ink,
            border=OLD_BRASS,
        )
        centre = (
            table.centerx - math.sin(angle) * cloth.width / 2,
            table.centery + math.cos(angle) * cloth.height / 2,
        )
        tag.draw(canvas, FRect((0, 0), tag.size(canvas)).move_to(center=centre).clamp(rect).center)
