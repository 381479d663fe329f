"""Samples of the card backs and felts."""

from pygame import FRect

from cardtable.model.card import UNSEEN
from cardtable.model.club import Finery
from cardtable.ui.canvas import Canvas
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import OLD_BRASS, TIGHT


def sample_place(rect: FRect) -> FRect:
    """The largest card that fits."""
    height = min(rect.height, rect.width / ASPECT)
    return FRect(0, 0, height * ASPECT, height).move_to(center=rect.center)


def draw_finery(finery: Finery, canvas: Canvas, place: FRect) -> None:
    if finery.colour:
        canvas.panel(place, finery.colour, OLD_BRASS, TIGHT, lit=True)
    else:
        canvas.card(UNSEEN, place.center, place.height, back=finery.id)
