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
_SKETCH_WIDTH = 320
_SMOOTHED_ROWS = 360
_BRIGHTEST = 1.08


class TableTops:
    """Keeps the table top in use. A large backdrop is slow to draw, so a sketch stands in at first."""

    def __init__(self) -> None:
        self._design: object = None
        self._image: Surface | None = None
        self._painting: tuple[Thread, list[Surface]] | None = None

    def get(self, size: shapes.Size, cloth: Cloth, scale: float) -> Surface:
        design = size, cloth
        if self._image is None or design != self._design:
            # Fresh memory costs more than painting it, so the old pixels are used under a new identity.
            old = self._image and (self._image.get_parent() or self._image)
            self._image = (
                old.subsurface(old.get_rect()) if old and old.size == size else Surface(size, depth=32)
            )
            self._design, self._painting = design, None
            self._lay(self._image, cloth, scale)
        return self._image

    def collect(self, *, wait: bool) -> bool:
        """Takes up a finished backdrop in place of its sketch. True if there was one."""
        if self._painting is None or (self._painting[0].is_alive() and not wait):
            return False
        (thread, done), self._painting = self._painting, None
        thread.join()
        self._image = done[0] if done else self._image
        return True

    def _lay(self, surface: Surface, cloth: Cloth, scale: float) -> None:
        if not isinstance(cloth, str):
            _lay_felt(surface, cloth, scale)
        elif surface.width * surface.height <= _QUICK_BACKDROP:
            _lay_backdrop(surface, cloth)
        else:
            sketch = Surface((_SKETCH_WIDTH, _SKETCH_WIDTH * surface.height // surface.width), depth=32)
            _lay_backdrop(sketch, cloth)
            _enlarge(sketch, surface)
            done: list[Surface] = []
            thread = Thread(
                target=lambda: done.append(table_top(surface.size, cloth, scale)), name="backdrop"
            )
            self._painting = thread, done
            thread.start()
        _add_rim(surface, scale)


def table_top(size: shapes.Size, cloth: Cloth, scale: float) -> Surface:
    surface = Surface(size, depth=32)
    if isinstance(cloth, str):
        _lay_backdrop(surface, cloth)
    else:
        _lay_felt(surface, cloth, scale)
    _add_rim(surface, scale)
    return surface


def _lay_felt(surface: Surface, colour: Colour, scale: float) -> None:
    light = _pool_of_light().copy()
    light.fill([min(255, round(channel * _BRIGHTEST)) for channel in colour[:3]], None, pygame.BLEND_RGB_MULT)
    _enlarge(light, surface)
    weave = pygame.transform.scale_by(_weave(), max(1, round(scale / 1.5))).convert(surface)
    for corner in product(range(0, surface.width, weave.width), range(0, surface.height, weave.height)):
        surface.blit(weave, corner, special_flags=pygame.BLEND_RGB_ADD)


@cache
def _pool_of_light() -> Surface:
    width, height = _LIGHT_SIZE
    across = [math.exp(-((((x + 1) / width - 0.5) / 0.46) ** 2)) for x in range(width)]
    down = [math.exp(-((((y + 1) / height - 0.48) * 0.85 / 0.46) ** 2)) for y in range(height)]
    levels = bytes([round(255 * (0.36 + 0.72 * y * x) / _BRIGHTEST) for y in down for x in across])
    light = pygame.image.frombytes(levels, _LIGHT_SIZE, "P")
    light.set_palette([(level, level, level) for level in range(256)])
    return light.convert(Surface((1, 1), depth=32))


def _enlarge(small: Surface, surface: Surface) -> None:
    """Smoothing every row is slow, and nobody can see steps this fine."""
    grain = surface.height // _SMOOTHED_ROWS + 1
    smooth = pygame.transform.smoothscale(small, (surface.width // grain + 1, surface.height // grain + 1))
    rows = pygame.transform.scale(smooth, (surface.width, smooth.height))
    copies = [(rows, (0, y), (0, y // grain, rows.width, 1)) for y in range(surface.height)]
    surface.blits(copies, doreturn=False)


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


def _lay_backdrop(surface: Surface, name: str) -> None:
    cover = max(surface.width / 16, surface.height / 9)
    wanted = (math.ceil(cover * 16) + 1, math.ceil(cover * 9) + 1)
    picture = pygame.image.load_sized_svg(ASSETS / "backdrops" / f"{name}.svg", wanted)
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))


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
