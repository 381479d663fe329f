"""The evening's score, as it stands between two games."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from cardtable.model.evening import Standing, points_text
from cardtable.modes.night import wording
from cardtable.modes.night.night import Night
from cardtable.scenes.night.parts import bold, colour_of, draw_face, serif
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, GAP, IVORY, MINT, MIST, PAD, PANEL, RAISED, TIGHT, mix
from cardtable.ui.widgets import Drawing, Widget

_TALLEST, _USUAL, _LOWEST = 76, 44, 20
_NARROWEST, _SHORTEST_BAR = 235, 80
_NAME = 8
"""The room for a name, in its letters' heights."""


def scores(night: Night, standings: Sequence[Standing], rect: FRect) -> Iterable[Widget]:
    """In as few columns as keep the rows tall enough to read from a sofa."""
    count = len(standings)
    comfortable = min(math.ceil(count * _USUAL / rect.height), int(rect.width // _NARROWEST))
    across = max(1, comfortable, math.ceil(count * _LOWEST / rect.height))
    down = math.ceil(count / across)
    tall = min(_TALLEST, rect.height / max(1, down))
    best = max(each.halves for each in night.party.standings) or 1
    cells = columns(rect.move_to(height=tall - TIGHT, top=rect.centery - down * tall / 2), [1] * across, PAD)
    for number, standing in enumerate(standings):
        row = cells[number // down].move(0, number % down * tall)
        yield Drawing(row, partial(_draw_row, night, standing, standing.halves / best))


def _draw_row(night: Night, standing: Standing, share: float, canvas: Canvas, rect: FRect) -> None:
    member, tall = night.party.member(standing.member), rect.height
    size, leads = min(30, max(13, tall * 0.56), rect.width / 14), standing.place == 1 and share > 0
    canvas.panel(rect, mix(PANEL, RAISED, 0.55), BRASS if leads else None)
    x, y = rect.left + size * 0.9, rect.centery
    canvas.text(str(standing.place), (x, y), serif(size), BRIGHT_BRASS if leads else MIST, "center")
    face = min(tall - 6, size * 2.2)
    draw_face(canvas, member, (x + size * 0.8 + face / 2, y), face, dim=member.left)
    left, right = x + size * 0.8 + face + GAP, rect.right - size * 0.5
    canvas.text(points_text(standing.halves), (right, y), serif(size * 1.15), BRIGHT_BRASS, "midright")
    right -= size * 2.3
    if rect.width >= _NARROWEST - PAD:
        canvas.text(wording.gained(standing), (right, y), bold(size * 0.8), MINT, "midright")
        right -= size * 1.9
    if member.ready:
        canvas.icon("check", (right - size / 2, y), size, MINT)
    if (room := right - size * 1.4 - left - size * _NAME) > _SHORTEST_BAR:
        right = left + size * _NAME - GAP
        if share:
            bar = FRect(right + GAP, y - size * 0.3, max(size * 0.6, room * share), size * 0.6)
            canvas.panel(bar, colour_of(member), radius=bar.height / 2, lit=True)
    elif member.ready:
        right -= size * 1.2
    canvas.text(member.name, (left, y), bold(size), MIST if member.left else IVORY, width=right - left)
