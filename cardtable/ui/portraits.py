"""A portrait at any size, round and in a brass ring. Lengths are in pixels."""

import pygame
from pygame import Surface

from cardtable.model.assets import ASSETS
from cardtable.ui import shapes
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, INK, OLD_BRASS, Colour

_LEAST_RING = 1.3
_RING_SHARE = 0.028
_SMALL, _SMALL_CROP = 48, 0.14


def portrait_image(name: str, size: shapes.Size) -> Surface:
    """Each has a small file of its own, so that only those on show are read, and none is kept."""
    side = min(size)
    picture = pygame.image.load(ASSETS / "portraits" / f"{name}.png").convert()
    if side < _SMALL:
        # A small one spends its few pixels on the face.
        picture = picture.subsurface(picture.get_rect().scale_by(1 - _SMALL_CROP))
    image = pygame.transform.smoothscale(picture, (side, side)).convert_alpha()
    image.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    ring = max(_LEAST_RING, side * _RING_SHARE)
    disc = f'<circle cx="{side / 2}" cy="{side / 2}" r="{(side - ring) / 2}" fill="#fff"/>'
    image.blit(shapes.vector((side, side), disc), special_flags=pygame.BLEND_RGBA_MULT)
    hoops = (
        _hoop(side, ring, ring * 0.6, (*INK[:3], 150)),
        _hoop(side, 0, ring, OLD_BRASS),
        _hoop(side, ring * 0.1, ring * 0.7, BRASS),
        _hoop(side, ring * 0.25, ring * 0.25, BRIGHT_BRASS),
    )
    image.blit(shapes.vector((side, side), "".join(hoops)))
    return image


def _hoop(side: int, inset: float, width: float, colour: Colour) -> str:
    place = f'cx="{side / 2}" cy="{side / 2}" r="{(side - width) / 2 - inset}"'
    return f'<circle {place} fill="none" {shapes.paint("stroke", colour)} stroke-width="{width}"/>'
