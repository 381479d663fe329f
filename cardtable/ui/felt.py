"""The table itself: woven cloth under a pool of light, inside a dark rim. Lengths are in pixels."""

import math
import random
from functools import cache

import pygame
from pygame import Rect, Surface

from cardtable.model.assets import ASSETS
from cardtable.ui import shapes
from cardtable.ui.theme import CLEAR, OLD_BRASS, RIM, WALNUT, Colour

Cloth = Colour | str
"""A felt's colour, or the name of a painted backdrop."""

_LIGHT_SIZE = (48, 32)
_WEAVE_SIDE = 96
_CORNER = 30
_RING_BAND = 10
_GILT = (226, 186, 104, 70)


def table_top(size: shapes.Size, cloth: Cloth, scale: float, ring: Rect | None = None) -> Surface:
    """`ring` is where a gilt line runs round the middle of a felt."""
    surface = _backdrop(size, cloth) if isinstance(cloth, str) else _felt(size, cloth, scale)
    if ring and not isinstance(cloth, str):
        _add_ring(surface, ring, scale)
    _add_rim(surface, scale)
    return surface


def _felt(size: shapes.Size, colour: Colour, scale: float) -> Surface:
    width, height = _LIGHT_SIZE
    light = Surface(_LIGHT_SIZE).convert()
    for x in range(width):
        for y in range(height):
            distance = math.hypot((x + 1) / width - 0.5, ((y + 1) / height - 0.48) * 0.85)
            level = 0.36 + 0.72 * math.exp(-((distance / 0.46) ** 2))
            light.set_at((x, y), [min(255, round(channel * level)) for channel in colour[:3]])
    surface = pygame.transform.smoothscale(light, size)
    weave = pygame.transform.scale_by(_weave(), max(1, round(scale / 1.5))).convert()
    for x in range(0, size[0], weave.width):
        for y in range(0, size[1], weave.height):
            surface.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return surface


@cache
def _weave() -> Surface:
    """Threads crossing over and under, with a little lint. It also hides the bands in the light."""
    lint = random.Random(0)
    levels = (
        (3 if (y if (x // 2 + y // 2) % 2 else x) % 2 else 0) + int(lint.random() * 5)
        for y in range(_WEAVE_SIDE)
        for x in range(_WEAVE_SIDE)
    )
    pixels = bytes(level for level in levels for _ in range(3))
    return pygame.image.frombytes(pixels, (_WEAVE_SIDE, _WEAVE_SIDE), "RGB")


def _backdrop(size: shapes.Size, name: str) -> Surface:
    cover = max(size[0] / 16, size[1] / 9)
    wanted = (math.ceil(cover * 16) + 1, math.ceil(cover * 9) + 1)
    picture = pygame.image.load_sized_svg(ASSETS / "backdrops" / f"{name}.svg", wanted)
    surface = Surface(size).convert()
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface


def _add_ring(surface: Surface, ring: Rect, scale: float) -> None:
    """A double line with a row of studs between, as on a card room's table."""
    line, band = max(1, round(scale)), round(_RING_BAND * scale)

    def outline(inset: float, colour: Colour, width: float, dashes: str = "") -> str:
        box = f'x="{inset}" y="{inset}" width="{ring.width - 2 * inset}" height="{ring.height - 2 * inset}"'
        stroke = f'{shapes.paint("stroke", colour)} stroke-width="{width}" {dashes}'
        return f'<rect {box} rx="{min(ring.size) / 2 - inset}" fill="none" {stroke}/>'

    studs = f'stroke-linecap="round" stroke-dasharray="0.1 {band * 1.3}"'
    body = (
        outline(line + band / 2, (0, 0, 0, 26), band)
        + outline(line, _GILT, 1.5 * line)
        + outline(line + band, _GILT, line)
        + outline(line + band / 2, _GILT, 2.4 * scale, studs)
    )
    surface.blit(shapes.vector(ring.size, body), ring)


def _add_rim(surface: Surface, scale: float) -> None:
    """Nested outlines: the rail's shadow on the cloth, the rounded rail, then its brass inlay."""
    rim, line = round(RIM * scale), max(1, round(scale))
    radius = round(_CORNER * scale)
    side = 2 * (rim + radius) + 3
    tile = shapes.blank((side, side))
    hole = Rect(rim, rim, side - 2 * rim, side - 2 * rim)

    def outline(grow: int, colour: Colour, width: int) -> None:
        ring = hole.inflate(2 * grow, 2 * grow)
        tile.blit(shapes.rounded(ring.size, radius + grow, CLEAR, colour, width), ring)

    for step in range(1, 7):
        outline(0, (0, 0, 0, 16), 2 * step * line)
    outline(3 * rim, (20, 12, 10), 3 * rim)
    outline(rim * 3 // 4, WALNUT, rim * 3 // 4)
    outline(rim // 2, (58, 37, 27), rim // 3)
    outline(line, OLD_BRASS, line + 1)
    shapes.frame(surface, tile, surface.get_rect())
