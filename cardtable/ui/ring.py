"""The gilt ring round the middle of a felt: a double line with studs between. Lengths are in pixels."""

import math
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from cardtable.ui import shapes
from cardtable.ui.theme import Colour

_BAND = 10
_GILT = (226, 186, 104, 70)


@lru_cache(maxsize=1)
def ring_pieces(size: shapes.Size, scale: float) -> list[tuple[Surface, Rect]]:
    """Images and their places, which leave out the empty middle. One quarter is drawn, and mirrored."""
    line, band = max(1, round(scale)), round(_BAND * scale)

    half = size[0] // 2, size[1] // 2
    radius = min(half)

    def outline(inset: float, colour: Colour, width: float, *, studs: bool = False) -> str:
        bend = radius - inset
        path = f"M{inset} {half[1]} V{radius} A{bend} {bend} 0 0 1 {radius} {inset} H{half[0]}"
        length = sum(half) - 2 * radius + bend * math.pi / 2
        # A whole number of studs, so that the quarters meet evenly.
        step = length / max(1, round(length / (band * 1.3)))
        dashes = f'stroke-linecap="round" stroke-dasharray="0.1 {step - 0.1}" stroke-dashoffset="{step / 2}"'
        stroke = f'{shapes.paint("stroke", colour)} stroke-width="{width}" {dashes if studs else ""}'
        return f'<path d="{path}" fill="none" {stroke}/>'

    body = (
        outline(line + band / 2, (0, 0, 0, 26), band)
        + outline(line, _GILT, 1.5 * line)
        + outline(line + band, _GILT, line)
        + outline(line + band / 2, _GILT, 2.4 * scale, studs=True)
    )
    quarter = shapes.vector(half, body)
    depth = band + 3 * line
    parts = [
        Rect(0, 0, radius, radius),
        Rect(radius, 0, half[0] - radius, depth),
        Rect(0, radius, depth, half[1] - radius),
    ]
    pieces = []
    for part, right, down in product(
        filter(None, map(quarter.get_rect().clip, parts)), (False, True), (False, True)
    ):
        x, y = 2 * half[0] - part.right if right else part.x, 2 * half[1] - part.bottom if down else part.y
        pieces.append((pygame.transform.flip(quarter.subsurface(part), right, down), part.move_to(x=x, y=y)))
    return pieces
