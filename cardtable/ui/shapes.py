"""Smooth shapes and icons as surfaces. Lengths here are in pixels."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from cardtable.model.assets import ASSETS
from cardtable.ui.theme import Colour

Size = tuple[int, int]


def blank(size: Size, colour: Colour = (0, 0, 0)) -> Surface:
    """A transparent surface. Its hidden colour shows wherever it is later blurred or scaled."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour[:3], 0))
    return surface


def rounded(size: Size, radius: int, fill: Colour, border: Colour | None = None, width: int = 1) -> Surface:
    radius = max(1, min(radius, size[0] // 2, size[1] // 2))
    return _stretched(rounded_tile(radius, fill, border, width), size)


def halo(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """A blurred rounded rectangle, larger than `size` by `blur` on every side: a shadow or a glow."""
    return _stretched(halo_tile(radius, blur, colour), (size[0] + 2 * blur, size[1] + 2 * blur))


def shaded(surface: Surface, foot: int) -> Surface:
    """Darkens a surface towards its foot, as if lit from above."""
    ramp = Surface((1, 2))
    ramp.fill((255, 255, 255))
    ramp.set_at((0, 1), (foot, foot, foot))
    surface.blit(pygame.transform.smoothscale(ramp, surface.size), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def icon(name: str, size: int, colour: Colour) -> Surface:
    image = pygame.image.load_sized_svg(ASSETS / "icons" / f"{name}.svg", (size, size)).convert_alpha()
    image.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def vector(size: Size, body: str) -> Surface:
    """Renders SVG elements, because pygame's own drawing has jagged edges."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "shape.svg").convert_alpha()


def paint(attribute: str, colour: Colour | None) -> str:
    """A colour as SVG attributes."""
    if colour is None:
        return f'{attribute}="none"'
    red, green, blue, alpha = (*colour, 255)[:4]
    return f'{attribute}="#{red:02x}{green:02x}{blue:02x}" {attribute}-opacity="{alpha / 255:.3f}"'


@lru_cache(maxsize=128)
def rounded_tile(radius: int, fill: Colour, border: Colour | None, width: int) -> Surface:
    side, inset = 2 * radius + 3, width / 2 if border else 0
    span = side - 2 * inset
    box = f'x="{inset}" y="{inset}" width="{span}" height="{span}" rx="{radius - inset}"'
    colours = f"{paint('fill', fill)} {paint('stroke', border)}"
    return vector((side, side), f'<rect {box} {colours} stroke-width="{width}"/>')


@lru_cache(maxsize=32)
def halo_tile(radius: int, blur: int, colour: Colour) -> Surface:
    core = 2 * (radius + blur) + 3
    tile = blank((core + 2 * blur, core + 2 * blur), colour)
    pygame.draw.rect(tile, colour, (blur, blur, core, core), border_radius=radius)
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(1, blur // 2))
    return tile


def edges(tile: Surface, area: Rect) -> list[tuple[Rect, Rect]]:
    """The corners and edges of a tile, each with its place round `area`."""
    return [
        (source, target.move(area.topleft))
        for source, target in _slices(tile, area.size)
        if source.size != (1, 1)
    ]


def piece(tile: Surface, source: Rect, size: Size) -> Surface:
    return pygame.transform.scale(tile.subsurface(source), size)


def _stretched(tile: Surface, size: Size) -> Surface:
    result = Surface(size, pygame.SRCALPHA)
    for source, target in _slices(tile, size):
        pygame.transform.scale(tile.subsurface(source), target.size, result.subsurface(target))
    return result


def _slices(tile: Surface, size: Size) -> list[tuple[Rect, Rect]]:
    """Where the parts of a tile go to fill `size`: corners stay whole, the middle row and column repeat."""

    def bands(tile_side: int, side: int) -> list[tuple[int, int, int, int]]:
        corner = min(tile_side // 2, side // 2)
        middle = (tile_side // 2, 1, corner, side - 2 * corner)
        return [(0, corner, 0, corner), middle, (tile_side - corner, corner, side - corner, corner)]

    return [
        (Rect(from_x, from_y, from_width, from_height), Rect(x, y, width, height))
        for from_x, from_width, x, width in bands(tile.width, size[0])
        for from_y, from_height, y, height in bands(tile.height, size[1])
        if width and height
    ]
