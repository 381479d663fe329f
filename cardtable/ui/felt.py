"""The table itself: woven cloth under a pool of light, inside a dark rim. Lengths are in pixels."""

import math
import random
from functools import cache
from itertools import chain, product
from operator import add
from threading import Thread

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
_QUICK_BACKDROP = 1_100_000
"""The most pixels of backdrop that are drawn without a sketch."""
_SKETCH_WIDTH = 400
_GRAIN = 4
_RING_BAND = 10
_GILT = (226, 186, 104, 70)


class TableTops:
    """Keeps the table top in use. A large backdrop is slow to draw, so a sketch stands in at first."""

    def __init__(self) -> None:
        self._design: object = None
        self._image: Surface | None = None
        self._painting: tuple[Thread, list[Surface]] | None = None

    def get(self, size: shapes.Size, cloth: Cloth, scale: float, ring: Rect | None) -> Surface:
        design = size, cloth, None if isinstance(cloth, str) else ring
        if self._image is None or design != self._design:
            self._design, self._painting = design, None
            if isinstance(cloth, str) and size[0] * size[1] > _QUICK_BACKDROP:
                self._image = self._sketch(size, cloth, scale)
            else:
                self._image = table_top(size, cloth, scale, ring)
        return self._image

    def collect(self, *, wait: bool) -> bool:
        """Takes up a finished backdrop in place of its sketch. True if there was one."""
        if self._painting is None or (self._painting[0].is_alive() and not wait):
            return False
        (thread, done), self._painting = self._painting, None
        thread.join()
        self._image = done[0] if done else self._image
        return True

    def _sketch(self, size: shapes.Size, name: str, scale: float) -> Surface:
        done: list[Surface] = []
        thread = Thread(target=lambda: done.append(table_top(size, name, scale)), name="backdrop")
        small = _backdrop((_SKETCH_WIDTH, _SKETCH_WIDTH * size[1] // size[0]), name)
        sketch = _enlarged(small, size)
        _add_rim(sketch, scale)
        self._painting = thread, done
        thread.start()
        return sketch


def table_top(size: shapes.Size, cloth: Cloth, scale: float, ring: Rect | None = None) -> Surface:
    """`ring` is where a gilt line runs round the middle of a felt."""
    surface = _backdrop(size, cloth) if isinstance(cloth, str) else _felt(size, cloth, scale)
    if ring and not isinstance(cloth, str):
        _add_ring(surface, ring, scale)
    _add_rim(surface, scale)
    return surface


def _felt(size: shapes.Size, colour: Colour, scale: float) -> Surface:
    width, height = _LIGHT_SIZE
    light = Surface(_LIGHT_SIZE, depth=32)
    for x in range(width):
        for y in range(height):
            distance = math.hypot((x + 1) / width - 0.5, ((y + 1) / height - 0.48) * 0.85)
            level = 0.36 + 0.72 * math.exp(-((distance / 0.46) ** 2))
            light.set_at((x, y), [min(255, round(channel * level)) for channel in colour[:3]])
    surface = _enlarged(light, size)
    weave = pygame.transform.scale_by(_weave(), max(1, round(scale / 1.5))).convert()
    for x in range(0, size[0], weave.width):
        for y in range(0, size[1], weave.height):
            surface.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return surface


def _enlarged(small: Surface, size: shapes.Size) -> Surface:
    """Smoothing every pixel is slow, and nobody can see steps this fine."""
    smooth = pygame.transform.smoothscale(small, (size[0] // _GRAIN + 1, size[1] // _GRAIN + 1))
    rows = pygame.transform.scale(smooth, (size[0], smooth.height))
    surface = Surface(size, depth=32)
    surface.blits([(rows, (0, y), (0, y // _GRAIN, size[0], 1)) for y in range(size[1])], doreturn=False)
    return surface


@cache
def _weave() -> Surface:
    """Threads crossing over and under, with a little lint. It also hides the bands in the light."""
    lint = random.Random(0).randbytes(_WEAVE_SIDE**2)
    threads = [
        [3 * ((y if (x // 2 + y // 2) % 2 else x) % 2) for x in range(4)] * (_WEAVE_SIDE // 4)
        for y in range(4)
    ]
    levels = bytes(
        map(add, chain(*threads * (_WEAVE_SIDE // 4)), lint.translate(bytes(n % 5 for n in range(256))))
    )
    weave = pygame.image.frombytes(levels, (_WEAVE_SIDE, _WEAVE_SIDE), "P")
    weave.set_palette([(level, level, level) for level in range(8)])
    return weave


def _backdrop(size: shapes.Size, name: str) -> Surface:
    cover = max(size[0] / 16, size[1] / 9)
    wanted = (math.ceil(cover * 16) + 1, math.ceil(cover * 9) + 1)
    picture = pygame.image.load_sized_svg(ASSETS / "backdrops" / f"{name}.svg", wanted)
    surface = Surface(size, depth=32)
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface


def _add_ring(surface: Surface, ring: Rect, scale: float) -> None:
    """A double line with a row of studs between, as on a card room's table."""
    line, band = max(1, round(scale)), round(_RING_BAND * scale)

    half = ring.width // 2, ring.height // 2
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
    for right, down in product((False, True), repeat=2):
        corner = ring.left + right * half[0], ring.top + down * half[1]
        surface.blit(pygame.transform.flip(quarter, right, down), corner)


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
    for source, target in shapes.edges(tile, surface.get_rect()):
        surface.blit(shapes.piece(tile, source, target.size), target)
