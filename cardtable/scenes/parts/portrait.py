"""The round picture of whoever sits in a seat."""

from functools import partial

from pygame import FRect

from cardtable.model.player import HUMAN, LEVELS, PHONE, Player
from cardtable.model.portraits import PORTRAITS
from cardtable.scenes.parts.ornament import lozenge
from cardtable.ui.canvas import Canvas
from cardtable.ui.portraits import portrait_image
from cardtable.ui.theme import BRASS, CLEAR, CLUB_FELT, INK, IVORY, OLD_BRASS, WINE, mix

_PEOPLE = {HUMAN: "person", PHONE: "phone"}


def icon_of(kind: str) -> str:
    return _PEOPLE.get(kind, "computer")


def portrait_of(player: Player) -> str:
    """A saved game may name a portrait that this version lacks."""
    return player.portrait if player.portrait in PORTRAITS else player.kind


def draw_portrait(name: str, canvas: Canvas, rect: FRect) -> None:
    """One of `PORTRAITS`, or the medallion of a kind of player, as large as fits in `rect`."""
    size = min(rect.size)
    disc = FRect(0, 0, size, size).move_to(center=rect.center)
    if name in PORTRAITS:
        canvas.picture(("portrait", name), disc, partial(portrait_image, name))
    else:
        _draw_medallion(name, canvas, disc)


def _draw_medallion(kind: str, canvas: Canvas, disc: FRect) -> None:
    """A computer's has a mark for each step of its level."""
    size = disc.width
    ground = WINE if kind in _PEOPLE else mix(CLUB_FELT, IVORY, 0.08)
    canvas.panel(disc, ground, BRASS, size / 2, line=1.5, lit=True)
    canvas.panel(disc.inflate(-7, -7), CLEAR, mix(OLD_BRASS, INK, 0.2), size / 2 - 3.5)
    steps = LEVELS.index(kind) + 1 if kind in LEVELS else 0
    canvas.icon(icon_of(kind), (disc.centerx, disc.centery - (0.08 * size if steps else 0)), size * 0.46)
    for step in range(steps):
        lozenge(
            canvas,
            (disc.centerx + (step - (steps - 1) / 2) * size * 0.12, disc.top + size * 0.75),
            size * 0.045,
        )
