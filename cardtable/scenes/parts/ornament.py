"""Brass ornament and fans of cards, shared by the lobby and the menus."""

import math
from collections.abc import Sequence

from pygame import FRect

from cardtable.model.card import Card
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import BRASS, CLEAR, GAP, INK, OLD_BRASS, PAD, Colour

_PIVOT = 1.25
"""How far below a card's centre a fan is held, in card heights."""


def lozenge(canvas: Canvas, centre: Point, size: float, colour: Colour = BRASS) -> None:
    x, y = centre
    canvas.curve([(x - size, y), (x, y - size), (x + size, y), (x, y + size)], colour, 0.5, fill=colour)


def divider(canvas: Canvas, rect: FRect, colour: Colour = OLD_BRASS) -> None:
    """A fine line across the middle of `rect`, broken by a lozenge."""
    arm = FRect(rect.left, rect.centery - 0.5, rect.width / 2 - 9, 1)
    canvas.rule(arm, colour)
    canvas.rule(arm.move_to(right=rect.right), colour)
    lozenge(canvas, rect.center, 3.5)


def flourish(canvas: Canvas, rect: FRect, length: float) -> None:
    """Three lines that taper away from each side of `rect`."""
    for x, side in ((rect.left, -1), (rect.right, 1)):
        for drop, share in ((-5, 0.5), (0, 1), (5, 0.5)):
            left, right = sorted((x, x + side * length * share))
            canvas.rule(FRect(left, rect.centery + drop, right - left, 1), BRASS if share == 1 else OLD_BRASS)
        lozenge(canvas, (x + side * length, rect.centery + 0.5), 3.5)


def mark_chosen(canvas: Canvas, picture: FRect) -> None:
    """A brass frame and a tick, for the chosen one of several pictures."""
    canvas.panel(picture.inflate(GAP, GAP), CLEAR, BRASS, line=2)
    badge = FRect(0, 0, PAD + 2, PAD + 2).move_to(center=picture.move(-2, 2).topright)
    canvas.panel(badge, BRASS)
    canvas.icon("check", badge.center, 12, INK)


def stepped(rect: FRect, step: float) -> list[Point]:
    """The outline of `rect`, with a square notch out of each corner."""
    points: list[Point] = []
    for (x, y), across, down in (
        (rect.topleft, 1, 1),
        (rect.topright, -1, 1),
        (rect.bottomright, -1, -1),
        (rect.bottomleft, 1, -1),
    ):
        notch = [(x, y + down * step), (x + across * step, y + down * step), (x + across * step, y)]
        points += notch if across == down else reversed(notch)
    return points


def fan(canvas: Canvas, cards: Sequence[Card], centre: Point, height: float, spread: float = 11) -> None:
    """Cards as a hand holds them, `spread` degrees apart."""
    for number, card in enumerate(cards):
        angle = (number - (len(cards) - 1) / 2) * spread
        across, up = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        at = centre[0] + _PIVOT * height * across, centre[1] + _PIVOT * height * (1 - up)
        canvas.card(card, at, height, -angle, crisp=True)
